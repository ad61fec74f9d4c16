using System;
using static Leeway.BoatTuning;

namespace Leeway.Laws
{
    /// <summary>The law of a boat, seen from above, with its bow along its body's +x.</summary>
    /// <remarks>
    /// In the boat's own frame, with n its motion through the water and M its mass,
    /// M n' = F - D n - T n. D holds every drag, and T is the turning of the frame. Both are taken
    /// at the step's mean motion, and the rest is solved exactly, so any constants are stable.
    /// </remarks>
    public sealed class BoatLaw
    {
        const double GentleWaves = 0.02; // their drag x dt / mass, up to which a guess will do
        const double Gentle = 0.25;      // the size of a step in which one guess predicts the mean
        const double ByTheLee = Math.PI / 12; // how far a following wind may cross before a gybe

        public BoatTuning Tuning;
        public readonly Rowing Oars = new Rowing();
        /// <summary>From -1 to 1. A helm of 1 turns the bow towards the body's -y.</summary>
        public double Throttle, Helm;
        /// <summary>The velocities of water and air at the boat, in the world's units.</summary>
        public Twist Current, Wind;
        /// <summary>How long one of the constants' metres is in the world.</summary>
        public double UnitsPerMetre = 1;
        /// <summary>How many of the boat's own seconds pass in one of the world's.</summary>
        public double Pace = 1;
        /// <summary>For drawing: how far each is turned from the hull, in rad.</summary>
        public double RudderAngle, Boom;
        /// <summary>How much faster than the boat the water runs past the rudder, in m/s.</summary>
        public double Wash;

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
        public bool IsDriven => Throttle * Tuning.motor.thrust != 0 || !Current.IsZero ||
                                (Tuning.sail.area > 0 && !Wind.IsZero) ||
                                (Tuning.rowed && Oars.IsWorked);

        /// <summary>Turns a velocity in the world into one in the boat's own metres and
        /// seconds.</summary>
        internal Twist Inward => new Twist(1 / UnitsPerMetre, 1 / UnitsPerMetre, 1) * (1 / Pace);

        /// <summary>Moves the rudder and the oars of a boat that lies still.</summary>
        internal void Idle(double dt)
        {
            RudderAngle = RudderAfter(dt * Pace);
            if (Tuning.rowed && !Oars.IsWorked) Oars.Row(Tuning.oars, default, dt * Pace);
        }

        /// <summary>One step. The acceleration is what other forces would give on land.</summary>
        public Outcome Solve(double angle, Twist velocity, bool fixedRotation, double dt,
                             Twist acceleration)
        {
            Twist inward = Inward, outward = new Twist(UnitsPerMetre, UnitsPerMetre, 1) * Pace;
            var own = new Twist(Tuning.mass, Tuning.mass, Tuning.moment);
            AddedMass added = Tuning.addedMass;
            Twist way = (velocity - Current) * inward;
            double midway = angle + velocity.Spin * dt / 2;
            dt *= Pace;
            Passage passage;
            passage.Mass = own + new Twist(added.forward, added.lateral,
                                           fixedRotation ? double.PositiveInfinity : added.moment);
            passage.Start = way.Rotated(-angle);
            passage.Force = (acceleration * inward).Rotated(-angle) * own * (1 / Pace);
            if (Tuning.rowed) passage.Force += Oars.Row(Tuning.oars, passage.Start, dt);
            passage.Air = ((Wind - Current) * inward).Rotated(-midway);
            passage.Dt = dt;
            passage.Rudder = RudderAfter(dt / 2);
            passage.Side = SwingBoom(Tuning.sail.Through(passage.Air, way.Rotated(-midway)), dt);
            RudderAngle = RudderAfter(dt);
            Outcome drift = Drift(passage, out double turn);

            // The frame turns in the step, which shortens what is steady and turns what changes.
            double bend = Number.Clamp(turn, -1, 1), kept = 1 - bend * bend / 24;
            Twist change = drift.End - passage.Start;
            Twist chord = drift.Mean * new Twist(kept, kept, 1) +
                          new Twist(-change.Y, change.X) * (bend / 12);
            return new Outcome((chord * outward).Rotated(angle + turn / 2) + Current,
                               (drift.End * outward).Rotated(angle + turn) + Current);
        }

        double RudderAfter(double dt)
        {
            if (Tuning.rudder.area == 0) return 0;
            double wanted = Number.Clamp(Helm, -1, 1) * Tuning.rudder.maxAngle;
            double most = Tuning.rudder.rate * dt;
            return Number.Clamp(wanted, RudderAngle - most, RudderAngle + most);
        }

        /// <summary>Returns the side on which the sheet holds the boom, or 0.</summary>
        double SwingBoom(Twist intoWind, double dt)
        {
            Sail sail = Tuning.sail;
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
                              ? Math.PI * sail.aspect * Math.Tan(off) / (2 * sail.LiftSlope())
                              : sail.stall;
            double sheet = Tuning.sheet < 0 ? off - Math.Min(best, sail.stall) : Tuning.sheet;
            double swing = Number.Clamp(Math.Min(sheet, off), 0, Math.PI / 2);
            double most = sail.rate * dt;
            Boom = Number.Clamp(side * swing, Boom - most, Boom + most);
            return side * Boom >= swing && swing < off ? side : 0;
        }

        Outcome Drift(Passage passage, out double turn)
        {
            Twist start = passage.Start;
            Linear step = Linearise(passage, start, 0, 0);
            turn = 0;
            Twist guess = step.Size < Gentle ? start + (step.Push - step.Rates * start) * 0.5
                                             : step.Rates.Decay(step.Size, start, step.Push).Mean;
            Outcome outcome;
            for (int round = 1;; round++)
            {
                double before = step.Stiffness, lastTurn = turn;
                turn = guess.Spin * passage.Dt;
                step = Linearise(passage, guess, turn, lastTurn);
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

        Linear Linearise(Passage passage, Twist n, double turn, double lastTurn)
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
            if (Tuning.hullSpeed > 0)
            {
                Twist ahead = step.Rates.X,
                      force = passage.Force.Rotated(-lastTurn / 2) + load.Force;
                double push = force.X * ease.X - ahead.Y * n.Y - ahead.Spin * n.Spin;
                double waves = WaveDragInStep(passage.Start.X, push, ahead.X, ease.X, n.X);
                step.Rates.X.X += Math.Min(waves * ease.X, Load.Rigid);
            }
            step.Stiffness = step.Rates.X.X + step.Rates.Y.Y + step.Rates.Spin.Spin;
            step.Size = step.Stiffness + Math.Abs(n.Spin) * passage.Dt +
                        Math.Abs(munk) * Math.Sqrt(ease.X * ease.Spin);
            return step;
        }

        double WaveDrag(double speed)
        {
            return (Tuning.forward.linear + Tuning.forward.quadratic * Math.Abs(speed)) *
                   Powering.WaveShare(speed, Tuning.hullSpeed);
        }

        /// <summary>The drag of the hull's own waves, where u' = push - rate u without them. It
        /// grows so steeply that in a long step it is taken at the final speed, found by
        /// halving.</summary>
        double WaveDragInStep(double start, double push, double rate, double ease, double guess)
        {
            double fastest = Math.Max(Math.Abs(start), Math.Abs(2 * guess - start));
            if (ease * WaveDrag(fastest) < GentleWaves) return WaveDrag(guess);
            double slow = 0, fast = Math.Abs(start) + Math.Abs(push);
            for (int i = 0; i < 200 && fast - slow > 1e-12 * fast; i++)
            {
                double speed = (slow + fast) / 2, z = rate + ease * WaveDrag(speed);
                double spent = z > 1e-5 ? (1 - Math.Exp(-z)) / z : 1 - z / 2;
                if (Math.Abs(start * Math.Exp(-z) + push * spent) > speed)
                    slow = speed;
                else
                    fast = speed;
            }
            return WaveDrag(fast);
        }

        /// <summary>All else that water and air do to the boat when it moves at n.</summary>
        Load LoadAt(Passage passage, Twist n, Twist ease)
        {
            BoatTuning c = Tuning;
            Motor motor = c.motor;
            double push =
                motor.thrust * Number.Clamp(Throttle, -1, 1) * (Throttle < 0 ? motor.astern : 1);
            double slack = Math.Abs(push) / motor.freeSpeed, speed = Math.Abs(n.X);
            double all = c.mass * c.damping;
            double ahead =
                Math.Min(c.forward.linear + c.forward.quadratic * speed, Load.Rigid / ease.X);
            Load load;
            load.Ease = ease;
            load.Force = new Twist(push, 0);
            load.Drag = Rates.Diagonal(all + ahead + slack, all, c.moment * c.spinDamping);
            foreach (Keel keel in c.keels) load.AddKeel(keel, n);

            // By momentum theory, the propeller's thrust adds to the square of the speed behind it.
            double thrust = push > 0 ? Math.Max(push - slack * n.X, 0) : 0;
            double disc = Math.PI / 4 * motor.diameter * motor.diameter;
            double squared = n.X * speed + c.rudder.wash * 2 * thrust / (c.waterDensity * disc);
            Wash = thrust > 0 ? Math.Sign(squared) * Math.Sqrt(Math.Abs(squared)) - n.X : 0;
            load.AddFoil(c.rudder, c.waterDensity, passage.Rudder, new Twist(-Wash, 0), n);
            load.AddFoil(c.board, c.waterDensity, 0, default, n);

            // A sail that its sheet does not hold streams with the wind.
            Twist intoWind = c.sail.Through(passage.Air, n);
            bool draws = passage.Side * intoWind.Rotated(-Boom).Y > 0;
            load.AddFoil(c.sail, c.airDensity, draws ? Boom : intoWind.Angle, passage.Air, n);
            return load;
        }
    }
}
