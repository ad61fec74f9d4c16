using System;

namespace Leeway
{
    /// <summary>Resists a slide s at a speed u by (linear + quadratic |s| + perSpeed |u|)
    /// s.</summary>
    [Serializable]
    public struct Keel
    {
        public double linear, quadratic, perSpeed, offset;

        public Keel(double linear, double quadratic, double perSpeed, double offset)
        {
            this.linear = linear;
            this.quadratic = quadratic;
            this.perSpeed = perSpeed;
            this.offset = offset;
        }
    }

    /// <summary>A rudder, a centreboard or a sail. An area of 0 means none.</summary>
    [Serializable]
    public struct Foil
    {
        public double area, aspect, stall, drag, offset;

        public Foil(double area, double aspect, double stall, double drag, double offset)
        {
            this.area = area;
            this.aspect = aspect;
            this.stall = stall;
            this.drag = drag;
            this.offset = offset;
        }

        internal double LiftSlope => 2 * Math.PI * aspect / (2 + Math.Sqrt(aspect * aspect + 4));

        /// <summary>How it moves through its stream, on a boat that moves at n.</summary>
        internal Twist Through(Twist stream, Twist n)
        {
            return new Twist(n.X - stream.X, n.Y - offset * n.Spin - stream.Y);
        }

        /// <summary>Helmbold's slope, then Viterna and Corrigan's stall, up to a right
        /// angle.</summary>
        internal void Coefficients(double attack, out double lift, out double resistance)
        {
            lift = Math.Min(attack, stall) * LiftSlope;
            resistance = drag + lift * lift / (Math.PI * aspect);
            if (attack <= stall) return;
            double plate = 1.11 + 0.018 * Math.Min(aspect, 50);
            double cos = Math.Cos(attack), sin = Math.Sin(attack);
            double cosStall = Math.Cos(stall), sinStall = Math.Sin(stall);
            double p = (lift - plate * sinStall * cosStall) * sinStall / (cosStall * cosStall);
            double q = (resistance - plate * sinStall * sinStall) / cosStall;
            lift = cos * (plate * sin + p * cos / sin);
            resistance = plate * sin * sin + q * cos;
        }

        internal void Check()
        {
            Number.CheckAmount(area, "a foil's area");
            if (area == 0) return;
            Number.CheckPositive(aspect, "a foil's aspect");
            Number.CheckPositive(stall, "a foil's stall");
            Number.CheckAmount(drag, "a foil's drag");
            Number.CheckFinite(offset, "a foil's offset");
        }
    }

    /// <summary>In SI units, whatever the world's. Offsets are aft of the centre of mass.</summary>
    public struct BoatConstants
    {
        public double Mass, Moment, ForwardLinear, ForwardQuadratic, Damping, SpinDamping;
        public double AddedForward, AddedLateral, AddedMoment;
        public Keel[] Keels;
        public double Thrust, FreeSpeed, Astern, Diameter;
        public Foil Rudder, Board, Sail;
        public double RudderMaxAngle, RudderRate, RudderWash, SailRate;

        internal void Check()
        {
            Number.CheckPositive(Mass, "the boat's mass");
            Number.CheckPositive(Moment, "the boat's moment");
            Number.CheckAmount(Math.Min(ForwardLinear, ForwardQuadratic), "the forward drag");
            Number.CheckAmount(Math.Min(Damping, SpinDamping), "the damping");
            Number.CheckAmount(Math.Min(Math.Min(AddedForward, AddedLateral), AddedMoment),
                               "the added mass");
            Number.CheckFinite(ForwardLinear + ForwardQuadratic + Damping + SpinDamping +
                                   AddedForward + AddedLateral + AddedMoment,
                               "a drag or added mass");
            foreach (Keel keel in Keels ?? Array.Empty<Keel>())
            {
                Number.CheckAmount(keel.linear, "a keel's linear drag");
                Number.CheckAmount(keel.quadratic, "a keel's quadratic drag");
                Number.CheckAmount(keel.perSpeed, "a keel's drag per speed");
                Number.CheckFinite(keel.offset, "a keel's offset");
            }
            Number.CheckAmount(Thrust, "the motor's thrust");
            Number.Check(FreeSpeed > 0, FreeSpeed, "the motor's free speed");
            Number.CheckAmount(Astern, "the motor's share astern");
            Number.CheckPositive(Diameter, "the propeller's diameter");
            Number.CheckAmount(RudderMaxAngle, "the rudder's greatest angle");
            Number.Check(RudderRate > 0, RudderRate, "the rudder's rate");
            Number.CheckAmount(RudderWash, "the rudder's wash");
            Number.Check(SailRate > 0, SailRate, "the sail's rate");
            Rudder.Check();
            Board.Check();
            Sail.Check();
        }
    }
}
