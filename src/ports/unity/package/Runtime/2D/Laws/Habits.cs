using System;

namespace Leeway.Laws
{
    /// <summary>What a helmsman learns of a boat, from a trial of its law in SI units.</summary>
    sealed class Habits
    {
        const int TrialSteps = 4000; // at most, for each of the two manoeuvres

        public readonly Powering Powering;
        public readonly double Length, TopSpeed;
        /// <summary>Under full helm: 1 if it turns right, its rate of turn, its circle, how far it
        /// runs on before that begins, and the flow past its rudder.</summary>
        public readonly double Sense, Spin, Radius, Reach, Flow;
        /// <summary>The time that opposite helm takes to stop that turn, and the angle that it
        /// turns meanwhile.</summary>
        public readonly double Check, Swing;
        /// <summary>It has the wash and the power astern to turn where it lies.</summary>
        public readonly bool TurnsShort;

        /// <summary>How near a point counts as there.</summary>
        public double Within => Length / 2;

        public Habits(BoatTuning boat)
        {
            Powering = new Powering(boat);
            Length = 2 * Math.Abs(boat.rudder.offset);
            TopSpeed = Powering.TopSpeed();
            if (!(Length * boat.rudder.area * boat.rudder.maxAngle * TopSpeed > 0) ||
                double.IsInfinity(TopSpeed))
                throw new ArgumentException(
                    "GoTo needs a boat with a motor, a rudder and some drag");

            double dt = Length / TopSpeed / 8, advance = 0, across = 0;
            var law = new BoatLaw { Tuning = boat, Throttle = 1 };
            law.Solve(0, default, false, dt, default);
            TurnsShort = boat.motor.astern >= 0.25 && law.Wash > 0.3 * TopSpeed;

            Twist pose = default, velocity = new Twist(TopSpeed, 0);
            void Step()
            {
                Outcome next = law.Solve(pose.Spin, velocity, false, dt, default);
                pose += next.Mean * dt;
                velocity = next.End;
            }

            law.Helm = 1;
            for (int i = 0; i < TrialSteps && Math.Abs(pose.Spin) < 2 * Math.PI; i++)
            {
                Step();
                advance = Math.Max(advance, pose.X);
                across = Math.Max(across, Math.Abs(pose.Y));
            }
            Sense = velocity.Spin < 0 ? 1 : -1;
            Spin = Math.Abs(velocity.Spin);
            Radius = Math.Max(velocity.Length / Spin, across / 2);
            Reach = Math.Max(advance - Radius, 0);
            Flow = Math.Abs(velocity.Rotated(-pose.Spin).X) + law.Wash;
            if (!(Spin > 0 && Flow > 0))
                throw new ArgumentException("GoTo needs a rudder that turns the boat");

            double from = pose.Spin;
            law.Helm = -1;
            for (int i = 0; i < TrialSteps && velocity.Spin * Sense < 0; i++, Check += dt) Step();
            Swing = Math.Abs(pose.Spin - from);
        }
    }
}
