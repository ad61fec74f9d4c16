using System;

namespace Leeway.Laws
{
    /// <summary>The force on a boat that moves at n is Force - Drag n.</summary>
    struct Load
    {
        /// <summary>Drag x dt / mass, beyond which more would only cost digits.</summary>
        public const double Rigid = 1e9;
        const double EdgeOn = 1e-12; // rad of attack that is only rounding, as on a streaming sail

        /// <summary>The step over the mass.</summary>
        public Twist Ease;
        public Twist Force;
        public Rates Drag;

        /// <summary>A point on the centre line that resists motion through a stream, one
        /// way.</summary>
        public void AddDamper(Twist direction, double offset, double strength, Twist stream)
        {
            var line = new Twist(direction.X, direction.Y, -offset * direction.Y);
            double rigid = Rigid / (Ease.Y + line.Spin * line.Spin * Ease.Spin);
            strength = Math.Min(strength, rigid);
            Drag += Damper.Along(line, strength);
            Force += line * (strength * line.Dot(stream));
        }

        /// <summary>A keel at the end of its grip is a weaker one, which gives just that force.
        /// </summary>
        public void AddKeel(BoatTuning.Keel keel, Twist n)
        {
            if (keel.linear + keel.quadratic + keel.perSpeed == 0) return;
            Twist across = new Twist(0, 1).Rotated(keel.angle);
            double slide = Math.Abs(across.Dot(n.At(new Twist(-keel.offset, 0))));
            double strength = keel.linear + keel.quadratic * slide + keel.perSpeed * Math.Abs(n.X);
            if (keel.grip > 0 && strength * slide >= keel.grip) strength = keel.grip / slide;
            AddDamper(across, keel.offset, strength, default);
        }

        /// <summary>A foil is too stiff to be a known force, so dampers give its force at
        /// n.</summary>
        public void AddFoil(BoatTuning.Foil foil, double density, double angle, Twist stream,
                            Twist n)
        {
            Twist velocity = foil.Through(stream, n).Rotated(-angle);
            double speed = velocity.Length;
            if (!(foil.area * speed > 0)) return;
            double cos = Math.Abs(velocity.X) / speed, sin = Math.Abs(velocity.Y) / speed;
            (double lift, double drag) = foil.Coefficients(Math.Atan2(sin, cos));
            double along = drag * cos - lift * sin, across = drag * sin + lift * cos;
            double pressure = 0.5 * density * foil.area * speed;
            if (along < 0 && sin > EdgeOn && drag > 0)
            {
                // It is pulled towards its leading edge: one damper along the whole force is both.
                var whole = new Twist(along, Math.Sign(velocity.X * velocity.Y) * across);
                AddDamper(whole.Rotated(angle) * (1 / whole.Length), foil.offset,
                          pressure * whole.Dot(whole) / drag, stream);
                return;
            }
            double face = sin > 0 ? across / sin : foil.LiftSlope() + drag;
            double edge = cos > 0 ? Math.Max(along, 0) / cos : 0;
            AddDamper(new Twist(0, 1).Rotated(angle), foil.offset, pressure * face, stream);
            AddDamper(new Twist(1, 0).Rotated(angle), foil.offset, pressure * edge, stream);
        }
    }
}
