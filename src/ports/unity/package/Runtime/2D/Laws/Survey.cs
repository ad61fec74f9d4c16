using System;

namespace Leeway.Laws
{
    /// <summary>The water under one straight piece of a surface. A sign of -1 takes it
    /// off.</summary>
    internal struct Column
    {
        public double Left, Right, Height, Slope, Sign;

        public Column(double left, double right, double height, double slope, double sign)
        {
            Left = left;
            Right = right;
            Height = height;
            Slope = slope;
            Sign = sign;
        }

        public double Depth(Twist p) => Height + Slope * p.X - p.Y;
    }

    /// <summary>An outline at one pose, and what of it is wet, from its centre with y up.</summary>
    /// <remarks>By Green's theorem, the wet area is the integral of depth dx round it.</remarks>
    internal struct Survey
    {
        /// <summary>The pose, whose spin is its angle, and the box round it.</summary>
        public Twist At, Low, High;
        /// <summary>The way that its bow points, and its motion through the water.</summary>
        public Twist Heading, Way;
        /// <summary>The share of their drag that edges have which face along the heading.</summary>
        public double Along;
        public double Time;

        /// <summary>The range of the surface across the box.</summary>
        public double Trough, Crest;
        /// <summary>From 1 at a wavy surface to 0 at the depth of its own width.</summary>
        public double Exposure;
        public double FirstPost;
        public int Strips;

        public double Area;
        /// <summary>The wet area times its centroid.</summary>
        public Twist Moment;
        /// <summary>The wet area, and its moment in y, each times the slope above it.</summary>
        public Twist Sloped;
        /// <summary>The wet edges' resistance to motion, in water of unit density.</summary>
        public Rates Pressure;

        readonly Outline outline;
        readonly double cos, sin;
        Column water;

        public Survey(Outline outline, Twist pose) : this()
        {
            this.outline = outline;
            cos = Math.Cos(pose.Spin);
            sin = Math.Sin(pose.Spin);
            At = pose;
            Low.X = Low.Y = Trough = double.PositiveInfinity;
            High.X = High.Y = Crest = double.NegativeInfinity;
            foreach (Outline.Edge edge in outline.Edges) Enclose(Place(edge.A), 0);
            foreach (Outline.Circle circle in outline.Circles)
                Enclose(Place(circle.Centre), circle.Radius);
        }

        public readonly Twist Size => High - Low;

        /// <summary>From its centre to that of the wet area.</summary>
        public readonly Twist Arm => Moment * (1 / Area);

        /// <summary>Takes it to be as wet as this share of its box, all at its centre.</summary>
        public void AddBox(double wet)
        {
            Area = wet * outline.Area;
            double swept = wet * (Size.Y * Math.Abs(Way.X) + Size.X * Math.Abs(Way.Y));
            Pressure = Damper.Along(Heading, swept * Along) + Damper.Along(Heading.Left, swept);
        }

        public void Add(Column column)
        {
            water = column;
            foreach (Outline.Edge edge in outline.Edges) AddEdge(Place(edge.A), Place(edge.B));
            foreach (Outline.Circle circle in outline.Circles)
            {
                Outline.Circle placed = circle;
                placed.Centre = Place(circle.Centre);
                CutArc(placed, -1.5 * Math.PI, 0.5 * Math.PI, 0);
            }
        }

        Twist Place(Twist p)
        {
            return new Twist(p.X * cos - p.Y * sin, p.X * sin + p.Y * cos);
        }

        void Enclose(Twist p, double radius)
        {
            Low = new Twist(Math.Min(Low.X, p.X - radius), Math.Min(Low.Y, p.Y - radius));
            High = new Twist(Math.Max(High.X, p.X + radius), Math.Max(High.Y, p.Y + radius));
        }

        /// <summary>Keeps the part of an edge on which what has these ends is positive.</summary>
        static void Keep(double atA, double atB, ref double from, ref double to)
        {
            if (atA < 0)
                from = atB < 0 ? 1 : Math.Max(from, atA / (atA - atB));
            else if (atB < 0)
                to = Math.Min(to, atA / (atA - atB));
        }

        void AddEdge(Twist a, Twist b)
        {
            if (Math.Max(a.X, b.X) < water.Left || Math.Min(a.X, b.X) >= water.Right) return;
            double from = 0, to = 1;
            Twist edge = b - a;
            Keep(a.X - water.Left, b.X - water.Left, ref from, ref to);
            Keep(water.Right - a.X, water.Right - b.X, ref from, ref to);
            Keep(water.Depth(a), water.Depth(b), ref from, ref to);
            if (from >= to) return;
            AddPatch(a + edge * from, a + edge * to);

            // Only an edge that leads meets drag. Gauss's two points are exact for it.
            Keep(Sweep(a, edge), Sweep(b, edge), ref from, ref to);
            for (int side = -1; side <= 1 && from < to; side += 2)
            {
                Twist p = a + edge * (from + (to - from) * (0.5 + side * Math.Sqrt(1.0 / 12)));
                AddPressure(p, edge, (to - from) / 2);
            }
        }

        /// <summary>Cuts an arc by the column's top, left and right, and adds what
        /// remains.</summary>
        void CutArc(Outline.Circle circle, double from, double to, int side)
        {
            if (from >= to) return;
            if (side == 3)
            {
                AddArc(circle, from, to - from);
                return;
            }
            Twist normal =
                side == 0 ? new Twist(-water.Slope, 1) : new Twist(side == 1 ? -1 : 1, 0);
            double offset = side == 0 ? water.Height : side == 1 ? -water.Left : water.Right;
            double room = (offset - circle.Centre.Dot(normal)) / (circle.Radius * normal.Length);
            if (room >= 1) CutArc(circle, from, to, side + 1);
            if (Math.Abs(room) >= 1) return;
            double gap = Math.Acos(room), outward = Math.Atan2(normal.Y, normal.X);
            for (int turn = -4; turn <= 2; turn += 2)
                CutArc(circle, Math.Max(from, outward + Math.PI * turn + gap),
                       Math.Min(to, outward + Math.PI * (turn + 2) - gap), side + 1);
        }

        /// <summary>An arc is its chord and a segment. It meets drag as chords of 15°.</summary>
        void AddArc(Outline.Circle circle, double from, double angle)
        {
            Twist a = circle.At(from), b = circle.At(from + angle), chord = b - a;
            double segment = circle.Radius * circle.Radius * (angle - Math.Sin(angle)) / 2;
            AddPatch(a, b);
            AddArea(segment, circle.Centre * segment +
                                 new Twist(chord.Y, -chord.X) * (chord.Dot(chord) / 12));

            int chords = 1 + (int)(angle / (Math.PI / 12) * (1 - 1e-6));
            for (int i = 1; i <= chords; i++, a = b)
            {
                b = circle.At(from + angle * i / chords);
                AddPressure((a + b) * 0.5, b - a, 1);
            }
        }

        /// <summary>The water over a straight piece of the outline.</summary>
        void AddPatch(Twist a, Twist b)
        {
            double deepA = water.Depth(a), deepB = water.Depth(b);
            double ofA = (b.X - a.X) * (2 * deepA + deepB) / 6;
            double ofB = (b.X - a.X) * (deepA + 2 * deepB) / 6;
            AddArea(ofA + ofB,
                    new Twist(a.X, a.Y + deepA / 2) * ofA + new Twist(b.X, b.Y + deepB / 2) * ofB);
        }

        void AddArea(double area, Twist moment)
        {
            Area += water.Sign * area;
            Moment += moment * water.Sign;
            Sloped += new Twist(area, moment.Y) * water.Slope;
        }

        /// <summary>The area that an edge would sweep in a second, at the speed of p.</summary>
        double Sweep(Twist p, Twist edge) => Way.At(p).Cross(edge);

        /// <summary>Water presses square on an edge that leads, so a raked bow is lifted. This adds
        /// a share of an edge, as if it were all at p.</summary>
        void AddPressure(Twist p, Twist edge, double share)
        {
            double squareOn = Sweep(p, edge);
            if (!(squareOn > 0)) return;
            double perSquare = 1 / edge.Dot(edge), facing = Heading.Cross(edge);
            double shaped = 1 - (1 - Along) * facing * facing * perSquare;
            double strength = (squareOn + Math.Abs(Way.At(p).Dot(edge))) * perSquare * shaped;
            Pressure += Damper.Along(edge.Left.Through(p), water.Sign * strength * share);
        }
    }
}
