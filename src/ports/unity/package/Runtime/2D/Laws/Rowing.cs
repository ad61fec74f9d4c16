using System;
using static Leeway.BoatTuning;

namespace Leeway.Laws
{
    public sealed class Oar
    {
        /// <summary>1 rows ahead, -1 backs water, and 0 keeps the blade out.</summary>
        public double Effort;
        /// <summary>In rad aft of straight out.</summary>
        public double Angle;
        /// <summary>The sign of the effort while the blade is in the water, and otherwise
        /// 0.</summary>
        public int Stroke;
    }

    /// <summary>The law of a pair of oars, in SI units and the boat's frame.</summary>
    /// <remarks>An oar has no mass, so it turns at whatever rate makes the water's push on its
    /// blade balance the rower's torque.</remarks>
    public sealed class Rowing
    {
        const double BladeLift = 2.5, BladeDrag = 2.07;
        const double QuickestRecovery = 0.2; // of a stroke's period, for the whole sweep
        const double LatestJoin = 0.25; // s after one oar's catch, up to which the other joins it
        const double NoSlip = 1e-60;    // m/s, whose fourth power would underflow

        public readonly Oar Port = new Oar(), Starboard = new Oar();
        double sinceCatch = double.PositiveInfinity;

        public bool IsWorked => Port.Effort != 0 || Starboard.Effort != 0;

        public void Ship(Oars rig)
        {
            Port.Angle = Starboard.Angle = rig.catchAngle;
            Port.Stroke = Starboard.Stroke = 0;
            sinceCatch = double.PositiveInfinity;
        }

        /// <summary>Moves the oars on a boat that moves at n, and gives their force.</summary>
        internal Twist Row(Oars rig, Twist n, double dt)
        {
            double period = 60 / rig.rate, late = sinceCatch - period;
            bool ready = Recover(rig, Port, period, dt) & Recover(rig, Starboard, period, dt);
            if (ready && late >= 0 && IsWorked)
            {
                sinceCatch = late < dt ? late : 0; // so that steps do not round the rate down
                Port.Stroke = Math.Sign(Port.Effort);
                Starboard.Stroke = Math.Sign(Starboard.Effort);
            }
            if (sinceCatch < Math.Min(LatestJoin, period / 3))
            {
                Join(rig, Port, Starboard);
                Join(rig, Starboard, Port);
            }
            sinceCatch += dt;
            return Pull(rig, Port, 1, n, dt) + Pull(rig, Starboard, -1, n, dt);
        }

        static double StartOf(Oars rig, double way) => way < 0 ? rig.finishAngle : rig.catchAngle;

        static void Join(Oars rig, Oar oar, Oar other)
        {
            if (oar.Stroke == 0 && other.Stroke != 0 && oar.Angle == StartOf(rig, oar.Effort))
                oar.Stroke = Math.Sign(oar.Effort);
        }

        /// <summary>Swings a dry oar back in time for the next stroke. True if it is
        /// ready.</summary>
        bool Recover(Oars rig, Oar oar, double period, double dt)
        {
            if (oar.Stroke * oar.Effort <= 0) oar.Stroke = 0;
            double start = StartOf(rig, oar.Effort), way = start - oar.Angle;
            if (oar.Stroke != 0) return way == 0; // braking, it need not hold the other up
            double fastest = (rig.finishAngle - rig.catchAngle) / (QuickestRecovery * period) * dt;
            double swing =
                Math.Min(Math.Abs(way) * dt / Math.Max(period - sinceCatch, dt), fastest);
            bool arrives = swing >= Math.Abs(way) - 1e-12;
            oar.Angle = arrives ? start : oar.Angle + Math.Sign(way) * swing;
            return arrives || oar.Effort == 0;
        }

        /// <summary>The speed across its face at which a blade that moves at t along its shaft
        /// bears this load.</summary>
        static double SlipFor(double load, double t)
        {
            double n = Math.Sqrt(load / BladeDrag), t2 = t * t;
            for (int i = 0; i < 8 && n > NoSlip; i++)
            {
                double nv = load * (n * n + t2) / (BladeLift * t2 + BladeDrag * n * n);
                n = nv * Math.Sqrt(2 / (t2 + Math.Sqrt(t2 * t2 + 4 * nv * nv)));
            }
            return n;
        }

        /// <summary>The side is 1 for port and -1 for starboard.</summary>
        static Twist Pull(Oars rig, Oar oar, double side, Twist n, double dt)
        {
            if (oar.Stroke == 0) return default;
            var shaft = new Twist(-Math.Sin(oar.Angle), side * Math.Cos(oar.Angle));
            Twist aft = shaft.Left * side;
            Twist blade = shaft * rig.length + new Twist(rig.pin.x, side * rig.pin.y);
            Twist carried = n.At(blade);
            double q = rig.density * rig.bladeArea / 2, push = oar.Effort * rig.torque / rig.length;
            double t = carried.Dot(shaft), slip = oar.Stroke * SlipFor(Math.Abs(push) / q, t);
            double turn = (slip - carried.Dot(aft)) / rig.length * dt;

            // A stroke that ends within the step pushes for that time only.
            double left = StartOf(rig, -oar.Stroke) - oar.Angle;
            bool ends = oar.Stroke * turn > 0 && oar.Stroke * turn >= oar.Stroke * left;
            double share = ends ? Number.Clamp(left / turn, 0, 1) : 1;
            oar.Angle = Number.Clamp(oar.Angle + turn, rig.catchAngle, rig.finishAngle);
            if (ends) oar.Stroke = 0;
            if (Math.Abs(slip) <= NoSlip) return default;
            double along =
                q * slip * slip * t * (BladeLift - BladeDrag) / new Twist(slip, t).Length;
            return ((shaft * along - aft * push) * share).Through(blade);
        }
    }
}
