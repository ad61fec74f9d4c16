using System;
using static Leeway.Laws.Number;

namespace Leeway.Laws
{
    /// <summary>How the water that a body displaces moves under waves.</summary>
    /// <remarks>It rises as the surface does, and sways as the surface rises a quarter of a
    /// wavelength further on. Both fade with depth. The samples also give the wavelength.</remarks>
    struct Orbit
    {
        const double Instant = 1.0 / 32; // s, for differences in time

        public Twist Velocity, Acceleration;
        /// <summary>The share of the surface's slope that the pressure has at this depth.</summary>
        public double SlopeFelt;

        public static Orbit Still => new Orbit { SlopeFelt = 1 };

        struct Sample
        {
            public double Height, Rate, Acceleration;

            /// <summary>The rate and the acceleration both count, as they are never 0
            /// together.</summary>
            public double Like(Sample other)
            {
                return Rate * other.Rate + Acceleration * other.Acceleration / 4;
            }
        }

        /// <summary>Waves reflect at the water's ends, so beyond one is a mirror image.</summary>
        static Sample Take(Pool pool, double x, double time)
        {
            if (x < pool.Left) x = 2 * pool.Left - x;
            if (x > pool.Right) x = 2 * pool.Right - x;
            x = Clamp(x, pool.Left, pool.Right);
            double before = pool.Surface(x, time - Instant),
                   after = pool.Surface(x, time + Instant);
            Sample found;
            found.Height = pool.Surface(x, time);
            found.Rate = (after - before) / (2 * Instant);
            found.Acceleration = (after - 2 * found.Height + before) / (Instant * Instant);
            return found;
        }

        /// <summary>Also gives the surface a quarter of a wavelength to each side.</summary>
        static double Wavenumber(Pool pool, double x, double time, Sample here, out Sample left,
                                 out Sample right)
        {
            double furthest = (pool.Right - pool.Left) / 2,
                   next = Math.Min(4 * pool.Spacing, furthest);
            for (int tries = 1;; tries++)
            {
                double apart = next;
                left = Take(pool, x - apart, time);
                right = Take(pool, x + apart, time);
                double sum = here.Like(left) + here.Like(right), weight = here.Like(here);
                double beside = left.Like(left) + right.Like(right);
                if (beside > 8 * weight) // near the node of a standing wave
                {
                    sum += sum + left.Like(Take(pool, x - 2 * apart, time)) +
                           right.Like(Take(pool, x + 2 * apart, time));
                    weight += beside;
                }
                double quarter =
                    apart * (Math.PI / 2) / Math.Acos(Clamp(sum / (2 * weight), -1, 1));
                next = Math.Min(quarter, Math.Min(16 * apart, furthest));
                if (tries == 4 || !(Math.Abs(next - apart) > 0.05 * apart))
                    return Math.PI / 2 / next;
            }
        }

        public static Orbit Under(Pool pool, in Survey seen, double surf)
        {
            double middle = (seen.Low.X + seen.High.X) / 2, width = seen.Size.X;
            double x = seen.At.X + middle, time = seen.Time;
            Sample here = Take(pool, x, time), mean = here;
            if (!(here.Like(here) > 0)) return Still;
            double k = Wavenumber(pool, x, time, here, out Sample left, out Sample right);

            // Waves that are shorter than the body cancel out along it.
            int count = (int)Math.Min(width / (4 * pool.Spacing) + 0.5, 3);
            double share = 1.0 / (2 * count + 1);
            for (int i = -count; i <= count; i++)
            {
                if (i == 0) continue;
                Sample there = Take(pool, x + i * share * width, time);
                mean.Rate += there.Rate;
                mean.Acceleration += there.Acceleration;
            }

            double surface = pool.Over(seen, middle);
            double depth = surface - (seen.Low.Y + Math.Min(seen.High.Y, surface)) / 2;
            depth = Clamp(depth, 0, pool.Depth);
            double decay = Math.Exp(-k * depth), below = Math.Exp(-2 * k * (pool.Depth - depth));
            double whole = below * decay * decay, upright = decay * (1 - below) / (1 - whole);
            double sideways =
                decay * (1 + below) / (1 - whole) * Math.Sin(k * width / 2) / (k * width / 2);

            // The crest and the slope are of second order. They give Stokes's drift.
            double sway = (right.Rate - left.Rate) / 2;
            double surge = (right.Acceleration - left.Acceleration) / 2;
            double slope = k * (right.Height - left.Height) / 2;
            double crest = k * (here.Height - (left.Height + right.Height) / 2);
            double u = sideways * sway * (1 + Clamp(crest, -0.5, 0.5));
            double heave = mean.Acceleration * share + 2 * u * k * sway + surge * slope;
            Orbit found;
            found.Velocity = new Twist(u * surf, upright * (mean.Rate * share + u * slope));
            found.Acceleration = new Twist(sideways * surge * surf, upright * heave);
            found.SlopeFelt = decay * (1 + below) / (1 + whole);
            return double.IsFinite((found.Velocity + found.Acceleration).Length) ? found : Still;
        }
    }
}
