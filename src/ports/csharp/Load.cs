using System;

namespace Leeway
{
    /// <summary>The force on a boat that moves at n is Force - Drag n.</summary>
    struct Load
    {
        /// <summary>Drag x dt / mass, beyond which more would only cost digits.</summary>
        public const double Rigid = 1e9;

        /// <summary>The step over the mass.</summary>
        public Twist Ease;
        public Twist Force;
        public Rates Drag;

        /// <summary>A point on the centre line that resists motion through a stream, one
        /// way.</summary>
        public void AddDamper(Twist direction, double offset, double strength, Twist stream)
        {
            var line = new Twist(direction.X, direction.Y, -offset * direction.Y);
            Twist held =
                line * Math.Min(strength, Rigid / (Ease.Y + line.Spin * line.Spin * Ease.Spin));
            Drag += new Rates(held * line.X, held * line.Y, held * line.Spin);
            Force += held * line.Dot(stream);
        }

        /// <summary>A foil is too stiff to be a known force, so dampers give its force at
        /// n.</summary>
        public void AddFoil(Foil foil, double density, double angle, Twist stream, Twist n)
        {
            Twist velocity = foil.Through(stream, n).Rotated(-angle);
            double speed = velocity.Length, lift, drag;
            if (!(foil.area * speed > 0)) return;
            double cos = Math.Abs(velocity.X) / speed, sin = Math.Abs(velocity.Y) / speed;
            foil.Coefficients(Math.Atan2(sin, cos), out lift, out drag);
            double along = drag * cos - lift * sin, across = drag * sin + lift * cos;
            double pressure = 0.5 * density * foil.area * speed;
            if (along < 0 && drag > 0)
            {
                // It is pulled towards its leading edge: one damper along the whole force is both.
                var whole = new Twist(along, Math.Sign(velocity.X * velocity.Y) * across);
                AddDamper(whole.Rotated(angle) * (1 / whole.Length), foil.offset,
                          pressure * whole.Dot(whole) / drag, stream);
                return;
            }
            double face = sin > 0 ? across / sin : foil.LiftSlope + drag;
            double edge = cos > 0 ? Math.Max(along, 0) / cos : 0;
            AddDamper(new Twist(0, 1).Rotated(angle), foil.offset, pressure * face, stream);
            AddDamper(new Twist(1, 0).Rotated(angle), foil.offset, pressure * edge, stream);
        }
    }
}
