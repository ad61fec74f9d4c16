using System;

namespace Leeway.Laws
{
    /// <summary>The law of a body that floats: lift from the wet area, and drag on the wet edges.
    /// Forces are for each unit of its mass.</summary>
    /// <remarks>All the drag sums to one damper, which is solved for, so it can never push. A step
    /// that is too long for what happens at the surface is taken as several short ones.</remarks>
    public sealed class FloaterLaw
    {
        const double MaxTravel = 0.05;     // of the body's height, in a step across the surface
        const double PartTravel = 0.03125; // and in each part of a step that is cut
        const double MaxPhase = 0.5;       // rad of its bob, in either
        const int MaxParts = 256;

        public FloaterTuning Tuning;
        public Outline Outline;
        public Pool Pool;
        /// <summary>As a share of the pool's.</summary>
        public double Density;
        /// <summary>Its moment of inertia over its mass; infinite if it cannot turn.</summary>
        public double Gyration;
        public Twist Gravity;
        /// <summary>One of the body's axes, or its opposite.</summary>
        public Twist Bow = new Twist(1, 0);
        public double Throttle;

        /// <summary>The share of the body that is under water as the last step ends.</summary>
        public double Wet { get; private set; }

        /// <summary>Whether it was wet at any time in that step.</summary>
        public bool Touched { get; private set; }

        /// <summary>The x of what was wet last.</summary>
        public double TouchedAt { get; private set; }

        Survey seen;
        Orbit? orbit;
        Twist lift;

        Twist Flow => Pool.Current + (orbit ?? Orbit.Still).Velocity;

        /// <summary>The mass of a unit of the water's area.</summary>
        double Water => 1 / (Density * Outline.Area);

        /// <summary>A step from a pose, whose spin is its angle, with gravity and a
        /// torque.</summary>
        public Outcome Solve(Twist pose, Twist velocity, double torque, double time, double dt)
        {
            var force = new Twist(Gravity.X, Gravity.Y, torque);
            orbit = null;
            Touched = false;

            // A step moves the body, and then changes its velocity by what acts there.
            Look(pose + velocity * dt, velocity, time + dt);
            int parts = PartsNeeded(velocity * dt, dt);
            if (parts == 1) return new Outcome(velocity, Accelerate(velocity, force, dt));

            // In free flight, the velocity that moves a body is that of half a step later.
            double part = dt / parts;
            Twist lead = Acceleration(force) * ((dt - part) / 2), moved = default;
            Look(pose, velocity, time);
            Touched = Wet > 0;
            Twist end = Touched ? velocity : velocity - lead;
            for (int i = 1; i <= parts; i++)
            {
                moved += end * part;
                Look(pose + moved, end, time + i * part);
                end = Accelerate(end, force, part);
            }
            if (!Touched) return new Outcome(velocity, velocity + Acceleration(force) * dt);
            return new Outcome(moved * (1 / dt), Wet > 0 ? end : end + lead);
        }

        Twist Acceleration(Twist force) => force * new Twist(1, 1, 1 / Gyration);

        /// <summary>Finds what is wet at a pose, and its lift.</summary>
        void Look(Twist pose, Twist velocity, double time)
        {
            seen = new Survey(Outline, pose) { Time = time, Along = Tuning.along };
            seen.Heading = Bow.Rotated(pose.Spin);
            Wet = 0;
            Pool.Sound(ref seen);
            if (seen.Crest <= seen.Low.Y) return;
            if (seen.Strips > 0) orbit ??= Orbit.Under(Pool, seen, Tuning.surf);
            seen.Way = velocity - Flow;
            if (Tuning.byBounds)
                seen.AddBox(Pool.WetShareOfBox(seen));
            else
                Pool.Wet(ref seen);
            if (seen.Area <= 1e-13 * Outline.Area) return; // or rounding would pick the centroid
            Wet = Math.Min(seen.Area / Outline.Area, 1);
            TouchedAt = pose.X + seen.Arm.X;

            // The pressure that holds the water up, and moves it, acts on the body in its place.
            Orbit water = orbit ?? Orbit.Still;
            double weight = Math.Abs(Gravity.Y);
            double up = Number.Clamp(water.Acceleration.Y, -weight, weight) - Gravity.Y;
            var each = new Twist(water.Acceleration.X * (1 - seen.Exposure) - Gravity.X, up);
            double downhill = up * Tuning.surf * seen.Exposure * water.SlopeFelt;
            var slide = new Twist(-seen.Sloped.X, 0, seen.Sloped.Y);
            lift = ((each * seen.Area).Through(seen.Arm) + slide * downhill) * Water;
        }

        /// <summary>Judged from the pose that a whole step would reach.</summary>
        int PartsNeeded(Twist moved, double dt)
        {
            double reach = Math.Max(-seen.Low.X, seen.High.X), rise = moved.Y;
            double stray = Math.Abs(moved.Spin) * reach;
            if (Wet > 0) stray += Math.Abs(Gravity.Y + lift.Y) * dt * dt;
            bool crosses = seen.Low.Y - Math.Max(rise, 0) - stray < seen.Crest &&
                           seen.High.Y - Math.Min(rise, 0) + stray > seen.Trough;
            if (!crosses) return 1;
            double travel = (Math.Abs(rise) + stray) / seen.Size.Y;
            double stiffness = Water * Math.Abs(Gravity.Y) * seen.Size.X *
                               Math.Max(1, reach * reach / (3 * Gyration));
            double phase = Math.Sqrt(stiffness) * dt / MaxPhase;
            if (travel <= MaxTravel && phase <= 1) return 1;
            return (int)Math.Min(1 + Math.Max(travel / PartTravel, phase), MaxParts);
        }

        /// <summary>The share of a linear drag to take at the start, for an exact step.</summary>
        static double EarlyShare(double z)
        {
            if (z > 0.25) return 1 / z - 1 / (Math.Exp(z) - 1);
            double a = z * z;
            return 0.5 - z * (1.0 / 12 - a * (1.0 / 720 - a * (1.0 / 30240 - a / 1209600)));
        }

        /// <summary>What the motor would give at rest, or 0 while its propeller is dry.</summary>
        double Thrust()
        {
            FloaterTuning.Outboard motor = Tuning.motor;
            if (Throttle * motor.thrust == 0) return 0;
            var upright = new Survey(Outline, default);
            Twist up = Bow.X != 0 ? new Twist(0, 1) : Bow.Left;
            Twist place = upright.Size * (Bow * motor.aft + up * motor.depth);
            Twist propeller = (upright.Low + upright.High - place) * 0.5;
            if (!Pool.Covers(seen, propeller.Rotated(seen.At.Spin))) return 0;
            return Number.Clamp(Throttle, -1, 1) * (Throttle < 0 ? motor.astern : 1) *
                   motor.thrust / Tuning.hullMass;
        }

        /// <summary>The velocity after all that acts in this long, where it was last
        /// seen.</summary>
        Twist Accelerate(Twist velocity, Twist force, double dt)
        {
            if (Wet == 0) return velocity + Acceleration(force) * dt;
            Touched = true;
            Twist way = velocity - Flow, shaft = seen.Heading;
            double strength = Tuning.linearDrag * Water * seen.Area;
            double moment = double.IsInfinity(Gyration) ? 0 : Gyration;
            Rates linear = Damper.Along(shaft.Through(seen.Arm), strength * Tuning.along) +
                           Damper.Along(shaft.Left.Through(seen.Arm), strength);
            linear.Spin.Spin += Tuning.angularDrag * Wet * moment;
            Rates drag = linear + seen.Pressure * (Water * Tuning.dragCoefficient / 2);

            // A trace of drag along every line outweighs what rounding might turn into a push.
            double trace = 1e-13 * (drag.X.X + drag.Y.Y + drag.Spin.Spin / Gyration);
            drag += Rates.Diagonal(trace, trace, trace * moment);

            double thrust = Thrust(), fading = Math.Abs(thrust) / Tuning.motor.freeSpeed;
            double early = EarlyShare((strength + linear.Spin.Spin / Gyration) * dt);
            Rates late = drag + linear * -early + Damper.Along(shaft, fading);
            force += lift - drag * way + shaft * (thrust - fading * shaft.Dot(way));
            return velocity + Damper.YieldTo(late * dt, Gyration, force * dt);
        }
    }
}
