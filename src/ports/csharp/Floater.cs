using System;

namespace Leeway
{
    public struct FloatingBody
    {
        public Twist Centre, Velocity;
        public double Angle;
        /// <summary>Its moment of inertia over its mass; infinite if it cannot turn.</summary>
        public double Gyration;
        /// <summary>Along y, so it is negative in a world with y up.</summary>
        public double Gravity;
    }

    /// <summary>The law of a body that floats: lift from the wet area, drag on the wet
    /// edges.</summary> <remarks> All the drag sums to one damper, which is solved for, so it can
    /// never push. A step that is too long for what happens at the surface is taken as several
    /// short ones.
    /// </remarks>
    public sealed class Floater
    {
        const double MaxTravel = 1.0 / 16; // of the body's height, in a step across the surface
        const double MaxPhase = 0.5;       // rad of its bob, in a step
        const int MaxParts = 256;
        const double Settled = 2e-4; // of its height, or in rad, that it may move in half a second

        /// <summary>As a share of water's. It decides the draft, whatever the body's
        /// mass.</summary>
        public double Density = 0.5;
        /// <summary>How far its weight hangs below its centre, as a share of its height.</summary>
        public double Ballast;
        public double LinearDrag = 1.2, DragCoefficient = 1, AngularDrag = 2.5, Surf = 1;
        /// <summary>Lifts it by the wet share of its box, so that nothing rights it.</summary>
        public bool ByBounds;

        /// <summary>The share of the body that was under water after the last step.</summary>
        public double Wet { get; private set; }

        readonly Outline outline;
        readonly double height;
        Twist lead;    // what the law's velocity is ahead of the body's
        Twist held;    // the lead of a body that the water holds still
        Twist stay;    // where the body has stayed
        double stayed; // and for how many seconds
        Twist lastEdges, lastWater, lastTrim;

        /// <summary>What stays the same through a step. Forces are for each unit of mass.</summary>
        struct Flight
        {
            public Twist Pull, Flow;
            public double Gyration, Density;
        }

        public Floater(Outline outline)
        {
            Number.CheckPositive(outline.Area, "the area of a floater's shapes");
            this.outline = outline;
            height = new Survey(outline, 0, default(Twist)).Size.Y;
        }

        /// <summary>Has it yet to settle, or is its water moving, or other than when last
        /// asked? Then wake the body.</summary>
        public bool IsStirred(Pool pool)
        {
            var edges = new Twist(pool.Left, pool.Right, pool.Bottom);
            var water = new Twist(pool.Level, pool.Density, Density);
            var trim = new Twist(Ballast, ByBounds ? 1 : 0);
            bool same = Same(edges, lastEdges) && Same(water, lastWater) && Same(trim, lastTrim);
            // A load holds it off its draft, and may go without waking it.
            bool loaded =
                Density < pool.Density && Math.Abs(Wet * pool.Density - Density) > 0.01 * Density;
            lastTrim = trim;
            lastEdges = edges;
            lastWater = water;
            return !same || (Wet > 0 && (loaded || stayed < 0.5 || pool.Surface != null ||
                                         !pool.Current.IsZero));
        }

        /// <summary>Forgets the last step: for a body that sleeps, or that you have
        /// stopped.</summary>
        public void Rest() => lead = Wet > 0? held : default(Twist);

        /// <summary>The velocity to give the body before a step of an engine that adds
        /// gravity.</summary>
        public Twist Step(FloatingBody body, Pool pool, double dt, int subSteps = 1)
        {
            if (dt == 0) return body.Velocity;
            var fall = new Twist(0, body.Gravity * dt);
            Twist early = fall * ((subSteps + 1.0) / (2 * subSteps)); // which moves the body
            if (double.IsInfinity(body.Gyration)) lead.Spin = 0;
            body.Velocity += lead + early;
            double hang = Wet > 0 ? Ballast * height * Math.Abs(body.Gravity) : 0;
            Outcome outcome =
                Solve(body, pool, dt, -hang * Math.Sin(body.Angle + body.Velocity.Spin * dt));
            lead = outcome.End - outcome.Mean - fall;
            held = early * -1;
            var pose = new Twist(body.Centre.X / height, body.Centre.Y / height, body.Angle);
            stayed = (pose - stay).Dot(pose - stay) > Settled * Settled ? 0 : stayed + dt;
            if (stayed == 0) stay = pose;
            return outcome.Mean - early;
        }

        /// <summary>The law alone, with gravity, and a torque over the body's mass.</summary>
        public Outcome Solve(FloatingBody body, Pool pool, double dt, double torque = 0)
        {
            Number.CheckPositive(Density, "the floater's density");
            Number.CheckFinite(Ballast, "the floater's ballast");
            Number.CheckAmount(LinearDrag, "the floater's linear drag");
            Number.CheckAmount(DragCoefficient, "the floater's drag coefficient");
            Number.CheckAmount(AngularDrag, "the floater's angular drag");
            Number.CheckAmount(Surf, "the floater's surf");
            Number.CheckFinite(body.Centre.Length + body.Angle + body.Velocity.Dot(body.Velocity) +
                                   body.Gravity,
                               "the body's pose, velocity or gravity");
            Number.Check(body.Gyration > 0, body.Gyration, "the body's gyration");
            Number.CheckFinite(pool.Level, "the pool's level");
            Number.CheckFinite(pool.Current.Length, "the pool's current");
            Number.CheckAmount(pool.Density, "the pool's density");
            Number.Check(pool.Left <= pool.Right, pool.Right - pool.Left, "the pool's width");
            Number.Check(!double.IsNaN(pool.Bottom), pool.Bottom, "the pool's bottom");
            Number.CheckAmount(dt, "the step");

            // With y down, the whole world is turned over.
            double up = body.Gravity > 0 ? -1 : 1;
            var over = new Twist(up, up, 1);
            var pose = new Twist(up * body.Centre.X, up * body.Centre.Y,
                                 body.Angle + (up > 0 ? 0 : Math.PI));
            Twist start = body.Velocity * over;
            Flight flight;
            flight.Pull = new Twist(0, -Math.Abs(body.Gravity), torque / body.Gyration);
            flight.Flow = pool.Current * up;
            flight.Gyration = body.Gyration;
            flight.Density = pool.Density / (Density * outline.Area);

            // A step moves the body, and then changes its velocity by what acts where it has got
            // to.
            Survey whole = pool.Look(outline, ByBounds, pose + start * dt, start, up);
            int parts = PartsNeeded(flight, whole, start, dt);
            if (parts > 1)
            {
                // In free flight, the velocity that moves a body is that of half a step later.
                Twist ahead = flight.Pull * ((dt - dt / parts) / 2);
                Survey seen = pool.Look(outline, ByBounds, pose, start, up);
                bool touched = seen.Area > 0;
                Twist mean = default(Twist), end = touched ? start : start - ahead;
                for (int i = 0; i < parts; i++)
                {
                    mean += end * (1.0 / parts);
                    seen = pool.Look(outline, ByBounds, pose + mean * dt, end, up);
                    end = Push(flight, seen, end, dt / parts);
                    touched |= seen.Area > 0;
                }
                if (touched)
                    return new Outcome(mean * over, (seen.Area > 0 ? end : end + ahead) * over);
            }
            return new Outcome(body.Velocity, Push(flight, whole, start, dt) * over);
        }

        static bool Same(Twist a, Twist b) => a.X == b.X && a.Y == b.Y && a.Spin == b.Spin;

        static int PartsNeeded(Flight flight, Survey seen, Twist velocity, double dt)
        {
            double reach = Math.Max(-seen.Low.X, seen.High.X), rise = velocity.Y * dt;
            double unbalanced =
                seen.Area > 0 ? Math.Abs(flight.Pull.Y * (1 - flight.Density * seen.Area)) : 0;
            double stray = Math.Abs(velocity.Spin * dt) * reach + unbalanced * dt * dt;
            double lowest = seen.Low.Y - Math.Max(rise, 0) - stray;
            double highest = seen.High.Y - Math.Min(rise, 0) + stray;
            bool crosses = seen.Gap >= 0 ? seen.Gap < velocity.Length * dt + stray
                                         : lowest < seen.Crest && highest > seen.Trough;
            if (!crosses) return 1;
            double travel = (Math.Abs(rise) + stray) / (MaxTravel * seen.Size.Y);
            double stiffness = -flight.Density * flight.Pull.Y * seen.Size.X *
                               Math.Max(1, reach * reach / (3 * flight.Gyration));
            double phase = Math.Sqrt(stiffness) * dt / MaxPhase;
            if (Math.Max(travel, phase) <= 1) return 1;
            return (int)Math.Min(1 + Math.Max(2 * travel, phase), MaxParts);
        }

        /// <summary>The share of a linear drag to take at the start, for an exact step.</summary>
        static double EarlyShare(double z)
        {
            return z > 0.01 ? 1 / z - 1 / (Math.Exp(z) - 1) : 0.5 - z / 12 + z * z * z / 720;
        }

        /// <summary>The velocity after all that acts in this long.</summary>
        Twist Push(Flight flight, Survey seen, Twist velocity, double dt)
        {
            Wet = Math.Min(seen.Area / outline.Area, 1);
            if (seen.Area == 0) return velocity + flight.Pull * dt;
            double gyration = flight.Gyration;
            Twist way = velocity - flight.Flow, arm = seen.Moment * (1 / seen.Area);
            var lift = new Twist(-Surf * seen.Sloped.X, seen.Area,
                                 (seen.Moment.X + Surf * seen.Sloped.Y) / gyration);
            Twist next = way + flight.Pull * dt - lift * (flight.Pull.Y * flight.Density * dt);

            // Linear drag resists the velocity of the wet centroid, and spin besides.
            double linear = LinearDrag * flight.Density * seen.Area * dt;
            double spin = double.IsInfinity(gyration) ? 0 : AngularDrag * Wet * gyration * dt;
            double early = EarlyShare(linear + (spin + linear * arm.Dot(arm)) / gyration);
            Twist drag = new Twist(way.X - arm.Y * way.Spin, way.Y + arm.X * way.Spin) * linear;
            drag.Spin = (arm.Cross(drag) + spin * way.Spin) / gyration;
            next -= drag * early;
            linear *= 1 - early;
            spin *= 1 - early;

            // The rest of it and the squared drag are one damper, at one point.
            double squared = seen.Swept > 0 ? DragCoefficient * flight.Density * dt / 2 : 0;
            double strength = linear + squared * seen.Swept, felt = strength / (1 + strength);
            Twist first = arm * linear + seen.SweptFirst * squared;
            Twist point = first * (strength > 0 ? 1 / strength : 0);
            double second =
                squared > 0
                    ? Math.Max(seen.SweptSecond, seen.SweptFirst.Dot(seen.SweptFirst) / seen.Swept)
                    : 0;
            spin += Math.Max(linear * arm.Dot(arm) + squared * second - first.Dot(point), 0);
            double turn = (next.Spin - felt * point.Cross(next) / gyration) /
                          (1 + (spin + felt * point.Dot(point)) / gyration);
            return flight.Flow + new Twist(next.X, next.Y) * (1 / (1 + strength)) +
                   new Twist(point.Y * felt, -point.X * felt, 1) * turn;
        }
    }
}
