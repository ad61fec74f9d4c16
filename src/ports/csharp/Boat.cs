using System;

namespace Leeway
{
    /// <summary>The law of a boat, seen from above, with its bow along its body's +x.</summary>
    /// <remarks>
    /// In the boat's own frame, with n its motion through the water and M its mass,
    /// M n' = F - D n - T n. D holds every drag, and T is the turning of the frame. Both are taken
    /// at the step's mean motion, and the rest is solved exactly, so any constants are stable.
    /// </remarks>
    public sealed class Boat
    {
        const double WaterDensity = 1025, AirDensity = 1.225;
        const double Gentle = 0.25; // the size of a step in which one guess predicts the mean
        const double ByTheLee = Math.PI / 12; // how far a following wind may cross before a gybe

        public BoatConstants Constants;
        /// <summary>From -1 to 1. A helm of 1 turns the bow towards the body's -y.</summary>
        public double Throttle, Helm;
        /// <summary>How far out the boom may swing, in rad. Below 0, the sail trims
        /// itself.</summary>
        public double Sheet = -1;
        /// <summary>The velocities of water and air at the boat, in the world's units.</summary>
        public Twist Current, Wind;
        /// <summary>How long one of the constants' metres is in the world.</summary>
        public double UnitsPerMetre = 1;
        /// <summary>For drawing: how far each is turned from the hull, in rad.</summary>
        public double RudderAngle, Boom;

        Twist lastGiven, lastEnd, lastFelt, lastExpected;
        double lastDt;

        /// <summary>What stays the same through a step, in the boat's own frame.</summary>
        struct Passage
        {
            public Twist Mass, Start, Force, Air;
            public double Dt, Rudder, Side;
        }

        struct Linear
        {
            public Rates Rates;
            public Twist Push;
            public double Stiffness, Size;
        }

        /// <summary>Would it move from rest? If so, its body must be kept awake.</summary>
        public bool IsDriven => Throttle * Constants.Thrust != 0 || !Current.IsZero ||
                                (Constants.Sail.area > 0 && !Wind.IsZero);

        /// <summary>Forgets the last step: for a body that sleeps, or that you have
        /// stopped.</summary>
        public void Rest()
        {
            lastFelt = default(Twist);
            lastDt = 0;
        }

        /// <summary>The velocity to give the body before a step: its mean over that step.</summary>
        public Twist Step(double angle, Twist velocity, bool fixedRotation, double dt)
        {
            if (dt == 0) return velocity;
            // What the engine has done to the body since. A push that came twice, such as a tow
            // line's, is expected again, so that the drag is for the right motion. A blow is not.
            Twist felt = lastDt > 0 ? (velocity - lastGiven) * (1 / lastDt) : default(Twist);
            Twist start = lastDt > 0 ? lastEnd + (felt - lastExpected) * lastDt : velocity;
            var expected = new Twist(Agreed(felt.X, lastFelt.X), Agreed(felt.Y, lastFelt.Y),
                                     fixedRotation ? 0 : Agreed(felt.Spin, lastFelt.Spin));
            if (fixedRotation) start.Spin = velocity.Spin;

            Outcome outcome = Solve(angle, start, fixedRotation, dt, expected);
            lastGiven = outcome.Mean - expected * dt;
            lastEnd = outcome.End;
            lastFelt = felt;
            lastExpected = expected;
            lastDt = dt;
            return lastGiven;
        }

        /// <summary>The law alone. The acceleration is what other forces would give on
        /// land.</summary>
        public Outcome Solve(double angle, Twist velocity, bool fixedRotation, double dt,
                             Twist acceleration)
        {
            Constants.Check();
            Number.CheckFinite(angle + velocity.Dot(velocity), "the body's angle or velocity");
            Number.CheckFinite(Throttle, "the throttle");
            Number.CheckFinite(Helm, "the helm");
            Number.CheckFinite(Sheet, "the sheet");
            Number.CheckFinite(Current.Length, "the current");
            Number.CheckFinite(Wind.Length, "the wind");
            Number.CheckPositive(UnitsPerMetre, "the hull's length");
            Number.CheckAmount(dt, "the step");

            var inward = new Twist(1 / UnitsPerMetre, 1 / UnitsPerMetre, 1);
            var outward = new Twist(UnitsPerMetre, UnitsPerMetre, 1);
            var own = new Twist(Constants.Mass, Constants.Mass, Constants.Moment);
            Twist way = (velocity - Current) * inward;
            double midway = angle + velocity.Spin * dt / 2;
            Passage passage;
            passage.Mass =
                own + new Twist(Constants.AddedForward, Constants.AddedLateral,
                                fixedRotation ? double.PositiveInfinity : Constants.AddedMoment);
            passage.Start = way.Rotated(-angle);
            passage.Force = (acceleration * inward).Rotated(-angle) * own;
            passage.Air = ((Wind - Current) * inward).Rotated(-midway);
            passage.Dt = dt;
            passage.Rudder = RudderAfter(dt / 2);
            passage.Side = SwingBoom(Constants.Sail.Through(passage.Air, way.Rotated(-midway)), dt);
            RudderAngle = RudderAfter(dt);
            double turn;
            Outcome drift = Drift(passage, out turn);

            // The frame turns in the step, which shortens what is steady and turns what changes.
            double bend = Number.Clamp(turn, -1, 1), kept = 1 - bend * bend / 24;
            Twist change = drift.End - passage.Start;
            Twist chord = drift.Mean * new Twist(kept, kept, 1) +
                          new Twist(-change.Y, change.X) * (bend / 12);
            return new Outcome((chord * outward).Rotated(angle + turn / 2) + Current,
                               (drift.End * outward).Rotated(angle + turn) + Current);
        }

        /// <summary>The smaller of two numbers if they have one sign, and otherwise 0.</summary>
        static double Agreed(double a, double b)
        {
            return a * b > 0 ? (Math.Abs(a) < Math.Abs(b) ? a : b) : 0;
        }

        double RudderAfter(double dt)
        {
            if (Constants.Rudder.area == 0) return 0;
            double wanted = Number.Clamp(Helm, -1, 1) * Constants.RudderMaxAngle;
            double most = Constants.RudderRate * dt;
            return Number.Clamp(wanted, RudderAngle - most, RudderAngle + most);
        }

        /// <summary>Returns the side on which the sheet holds the boom, or 0.</summary>
        double SwingBoom(Twist intoWind, double dt)
        {
            Foil sail = Constants.Sail;
            if (sail.area == 0) return 0;
            double side = intoWind.Y < 0 ? -1 : 1,
                   off = Math.Atan2(Math.Abs(intoWind.Y), intoWind.X);
            if (Math.PI - off < Math.Min(-side * Boom, ByTheLee))
            {
                side = -side;
                off = 2 * Math.PI - off;
            }
            // The attack that gives the most drive, unless the sail stalls first.
            double best = off < Math.PI / 2
                              ? Math.PI * sail.aspect * Math.Tan(off) / (2 * sail.LiftSlope)
                              : sail.stall;
            double sheet = Sheet < 0 ? off - Math.Min(best, sail.stall) : Sheet;
            double swing = Number.Clamp(Math.Min(sheet, off), 0, Math.PI / 2);
            double most = Constants.SailRate * dt;
            Boom = Number.Clamp(side * swing, Boom - most, Boom + most);
            return side * Boom >= swing && swing < off ? side : 0;
        }

        Outcome Drift(Passage passage, out double turn)
        {
            Twist start = passage.Start;
            Linear step = Linearise(passage, start, 0);
            Twist guess = step.Size < Gentle ? start + (step.Push - step.Rates * start) * 0.5
                                             : step.Rates.Decay(step.Size, start, step.Push).Mean;
            Outcome outcome;
            for (int round = 1;; round++)
            {
                double before = step.Stiffness;
                turn = guess.Spin * passage.Dt;
                step = Linearise(passage, guess, turn);
                double stiff = step.Stiffness;
                double error = step.Size < Gentle ? 1e-3 * (step.Size - stiff) * stiff * stiff : 0;
                outcome = step.Rates.Decay(step.Size, start, step.Push, error);
                double unsettled = Math.Abs(stiff - before) / (1 + stiff) +
                                   Math.Abs(outcome.Mean.Spin - guess.Spin) * passage.Dt;
                if (step.Size < Gentle || unsettled <= 1e-4 || round == 40) break;
                guess = (guess + outcome.Mean) * 0.5; // too slow a guess gives too fast a mean
            }
            if (double.IsInfinity(passage.Mass.Spin)) return outcome;
            // The water only takes energy. This takes back what rounding has given.
            double most =
                Math.Max((start * start + step.Push * outcome.Mean * 2).Dot(passage.Mass), 0);
            double now = (outcome.End * outcome.End).Dot(passage.Mass);
            if (now > most) outcome.End *= Math.Sqrt(most / now);
            return outcome;
        }

        Linear Linearise(Passage passage, Twist n, double turn)
        {
            Twist mass = passage.Mass;
            Twist ease = new Twist(1 / mass.X, 1 / mass.Y, 1 / mass.Spin) * passage.Dt;
            Load load = LoadAt(passage, n, ease);
            double spin = mass.X * n.Spin, munk = (mass.Y - mass.X) * n.Y;
            var frame =
                new Rates(new Twist(0, -spin, -munk), new Twist(spin, 0), new Twist(munk, 0));
            Linear step;
            step.Rates = Rates.Diagonal(ease.X, ease.Y, ease.Spin) * (load.Drag + frame);
            step.Push = (passage.Force.Rotated(-turn / 2) + load.Force) * ease;
            step.Stiffness = step.Rates.X.X + step.Rates.Y.Y + step.Rates.Spin.Spin;
            step.Size = step.Stiffness + Math.Abs(n.Spin) * passage.Dt +
                        Math.Abs(munk) * Math.Sqrt(ease.X * ease.Spin);
            return step;
        }

        /// <summary>All that water and air do to the boat when it moves at n.</summary>
        Load LoadAt(Passage passage, Twist n, Twist ease)
        {
            BoatConstants c = Constants;
            double push = c.Thrust * Number.Clamp(Throttle, -1, 1) * (Throttle < 0 ? c.Astern : 1);
            double slack = Math.Abs(push) / c.FreeSpeed, speed = Math.Abs(n.X),
                   all = c.Mass * c.Damping;
            double ahead =
                Math.Min(c.ForwardLinear + c.ForwardQuadratic * speed, Load.Rigid / ease.X);
            Load load;
            load.Ease = ease;
            load.Force = new Twist(push, 0);
            load.Drag = Rates.Diagonal(all + ahead + slack, all, c.Moment * c.SpinDamping);
            foreach (Keel keel in c.Keels ?? Array.Empty<Keel>())
            {
                double slide = Math.Abs(n.Y - keel.offset * n.Spin);
                double strength = keel.linear + keel.quadratic * slide + keel.perSpeed * speed;
                load.AddDamper(new Twist(0, 1), keel.offset, strength, default(Twist));
            }

            // By momentum theory, the propeller's thrust adds to the square of the speed behind it.
            double thrust = push > 0 ? Math.Max(push - slack * n.X, 0) : 0;
            double disc = Math.PI / 4 * c.Diameter * c.Diameter;
            double squared = n.X * speed + c.RudderWash * 2 * thrust / (WaterDensity * disc);
            double wash = thrust > 0 ? Math.Sign(squared) * Math.Sqrt(Math.Abs(squared)) - n.X : 0;
            load.AddFoil(c.Rudder, WaterDensity, passage.Rudder, new Twist(-wash, 0), n);
            load.AddFoil(c.Board, WaterDensity, 0, default(Twist), n);

            // A sail that its sheet does not hold streams with the wind.
            Twist intoWind = c.Sail.Through(passage.Air, n);
            bool draws = passage.Side * intoWind.Rotated(-Boom).Y > 0;
            double angle = draws ? Boom : Math.Atan2(intoWind.Y, intoWind.X);
            load.AddFoil(c.Sail, AirDensity, angle, passage.Air, n);
            return load;
        }
    }
}
