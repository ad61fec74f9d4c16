using System;
using static Leeway.BoatTuning;

namespace Leeway.Laws
{
    /// <summary>The lift and drag of a rudder, a centreboard or a sail.</summary>
    static class Foils
    {
        public static double LiftSlope(this Foil foil)
        {
            return 2 * Math.PI * foil.aspect / (2 + Math.Sqrt(foil.aspect * foil.aspect + 4));
        }

        /// <summary>How it moves through its stream, on a boat that moves at n.</summary>
        public static Twist Through(this Foil foil, Twist stream, Twist n)
        {
            return new Twist(n.X - stream.X, n.Y - foil.offset * n.Spin - stream.Y);
        }

        /// <summary>Helmbold's slope, then Viterna and Corrigan's stall, up to a right
        /// angle.</summary>
        public static (double lift, double drag) Coefficients(this Foil foil, double attack)
        {
            double lift = Math.Min(attack, foil.stall) * foil.LiftSlope();
            double drag = foil.drag + lift * lift / (Math.PI * foil.aspect);
            if (attack <= foil.stall) return (lift, drag);
            double plate = 1.11 + 0.018 * Math.Min(foil.aspect, 50);
            double cos = Math.Cos(attack), sin = Math.Sin(attack);
            double cosStall = Math.Cos(foil.stall), sinStall = Math.Sin(foil.stall);
            double p = (lift - plate * sinStall * cosStall) * sinStall / (cosStall * cosStall);
            double q = (drag - plate * sinStall * sinStall) / cosStall;
            return (cos * (plate * sin + p * cos / sin), plate * sin * sin + q * cos);
        }
    }
}
