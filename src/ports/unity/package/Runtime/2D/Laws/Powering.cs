using System;

namespace Leeway.Laws
{
    /// <summary>How a boat speeds up and slows down in a straight line, for each kg.</summary>
    readonly struct Powering
    {
        public readonly double Thrust, Fade, Astern, Linear, Quadratic;
        readonly double hullSpeed;

        public Powering(BoatTuning boat)
        {
            double moved = boat.mass + boat.addedMass.forward;
            Thrust = boat.motor.thrust / moved;
            Fade = 1 / boat.motor.freeSpeed;
            Astern = boat.motor.astern;
            Linear = (boat.forward.linear + boat.damping * boat.mass) / moved;
            Quadratic = boat.forward.quadratic / moved;
            hullSpeed = boat.hullSpeed;
        }

        /// <summary>How many times its plain drag a hull's own waves add.</summary>
        public static double WaveShare(double speed, double hullSpeed)
        {
            return hullSpeed > 0 ? Math.Pow(Math.Min(Math.Abs(speed) / hullSpeed, 1e9), 8) : 0;
        }

        public double DragAt(double speed)
        {
            return (Linear + Quadratic * Math.Abs(speed)) * speed *
                   (1 + WaveShare(speed, hullSpeed));
        }

        /// <summary>The steady speed at full throttle, or 0 with no motor.</summary>
        /// <remarks>With no hull speed it is a quadratic's root. Newton's method comes down from
        /// there, with the steepest slope that the drag can have.</remarks>
        public double TopSpeed()
        {
            if (Thrust == 0) return 0;
            double slope = Linear + Thrust * Fade;
            double u = 2 * Thrust / (slope + Math.Sqrt(slope * slope + 4 * Quadratic * Thrust));
            for (int i = 0; i < 200 && hullSpeed > 0 && double.IsFinite(u); i++)
            {
                double drag = DragAt(u);
                double excess = (drag - Thrust * (1 - Fade * u)) / (10 * drag + Thrust * Fade * u);
                u -= excess * u;
                if (excess < 1e-6) break;
            }
            return u;
        }
    }
}
