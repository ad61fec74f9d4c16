using System;

namespace Leeway.Laws
{
    /// <summary>Runs a boat's law on a body that an engine moves and pushes.</summary>
    /// <remarks>The body is given its mean velocity over the step, and the true final one is kept
    /// here. A push that came twice, such as a tow line's, is expected again, so that the drag is
    /// for the right motion. A blow is not.</remarks>
    struct Foresight
    {
        Twist given, end, felt, expected;
        double lastDt;

        /// <summary>The velocity to give the body, before an engine adds gravity and moves
        /// it.</summary>
        public Twist Step(BoatLaw law, double angle, Twist velocity, bool fixedRotation,
                          Twist gravity, double dt)
        {
            Twist pushed = lastDt > 0 ? (velocity - given) * (1 / lastDt) : gravity;
            Twist start = lastDt > 0 ? end + (pushed - expected) * lastDt : velocity;
            if (fixedRotation) start.Spin = velocity.Spin;
            Twist now = pushed - gravity;
            expected = gravity + new Twist(Agreed(now.X, felt.X), Agreed(now.Y, felt.Y),
                                           fixedRotation ? 0 : Agreed(now.Spin, felt.Spin));
            Outcome outcome = law.Solve(angle, start, fixedRotation, dt, expected);
            (end, felt, lastDt) = (outcome.End, now, dt);
            return given = outcome.Mean - expected * dt;
        }

        /// <summary>The smaller of two numbers if they have one sign, and otherwise 0.</summary>
        static double Agreed(double a, double b)
        {
            return a * b > 0 ? (Math.Abs(a) < Math.Abs(b) ? a : b) : 0;
        }
    }
}
