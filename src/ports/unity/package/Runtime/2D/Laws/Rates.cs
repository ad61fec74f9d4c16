using System;

namespace Leeway.Laws
{
    /// <summary>A matrix, by rows.</summary>
    struct Rates
    {
        public Twist X, Y, Spin;

        public Rates(Twist x, Twist y, Twist spin)
        {
            X = x;
            Y = y;
            Spin = spin;
        }

        public static Rates Diagonal(double x, double y, double spin)
        {
            return new Rates(new Twist(x, 0), new Twist(0, y), new Twist(0, 0, spin));
        }

        public static Rates operator +(Rates a, Rates b)
        {
            return new Rates(a.X + b.X, a.Y + b.Y, a.Spin + b.Spin);
        }

        public static Rates operator *(Rates m, double by)
        {
            return new Rates(m.X * by, m.Y * by, m.Spin * by);
        }

        public static Twist operator *(Rates m, Twist a)
        {
            return new Twist(m.X.Dot(a), m.Y.Dot(a), m.Spin.Dot(a));
        }

        public static Rates operator *(Rates a, Rates b)
        {
            return new Rates(b.Mix(a.X), b.Mix(a.Y), b.Mix(a.Spin));
        }

        Twist Mix(Twist shares) => X * shares.X + Y * shares.Y + Spin * shares.Spin;

        /// <summary>Solves n' = push - this n exactly, over one unit of time.</summary>
        /// <remarks>The size is at least the fastest of the rates.</remarks>
        public Outcome Decay(double size, Twist start, Twist push, double error = 0)
        {
            if (size > 2) return DecayByDoubling(size, start, push);
            Twist term = push - this * start;
            var outcome = new Outcome(start + term * 0.5, start + term);
            double share = -0.5, power = size * size;
            for (int k = 3; Math.Abs(share) * power > 1e-12 + error; k++)
            {
                term = this * term;
                outcome.End += term * share;
                outcome.Mean += term * (share / k);
                share /= -k;
                power *= size;
            }
            return outcome;
        }

        /// <summary>For a stiff keel: solves a small part of the step, and doubles it.</summary>
        Outcome DecayByDoubling(double size, Twist start, Twist push)
        {
            int doublings = (int)Math.Min(Math.Log(8 * size, 2) + 1, 100);
            Rates one = Diagonal(1, 1, 1), second = one, part = this * -Math.Pow(0.5, doublings);
            for (int k = 10; k > 2; k--) second = one + part * second * (1.0 / k);
            second *= 0.5;
            Rates first = one + part * second, change = part * first;
            for (int i = 0; i < doublings; i++)
            {
                second = second * 0.5 + first * first * 0.25;
                first += first * change * 0.5;
                change = change * 2 + change * change;
            }
            return new Outcome(first * start + second * push,
                               start + change * start + first * push);
        }
    }
}
