using System;
using System.Collections.Generic;

namespace Leeway.Laws
{
    /// <summary>A body's shapes, in its own axes and from its centre of mass.</summary>
    public sealed class Outline
    {
        internal struct Edge
        {
            public Twist A, B;
        }

        internal struct Circle
        {
            public Twist Centre;
            public double Radius;

            public Twist At(double angle) => Centre + new Twist(Radius, 0).Rotated(angle);
        }

        internal readonly List<Edge> Edges = new List<Edge>();
        internal readonly List<Circle> Circles = new List<Circle>();

        public double Area { get; private set; }

        /// <summary>The moment of inertia of its shapes over their mass.</summary>
        public double Gyration => secondMoment / Area;

        double secondMoment;

        public void AddCircle(Twist centre, double radius)
        {
            Circles.Add(new Circle { Centre = centre, Radius = radius });
            double area = Math.PI * radius * radius;
            Area += area;
            secondMoment += area * (radius * radius / 2 + centre.Dot(centre));
        }

        /// <summary>An edge that two polygons share meets no water, so it is left out.</summary>
        public void AddPolygon(IList<Twist> corners)
        {
            double area = SignedArea(corners), near = 1e-5 * Math.Sqrt(Math.Abs(area));
            Area += Math.Abs(area);
            for (int i = 0; i < corners.Count; i++)
            {
                Twist from = corners[i], to = corners[(i + 1) % corners.Count];
                var edge = new Edge { A = area < 0 ? to : from, B = area < 0 ? from : to };
                secondMoment += edge.A.Cross(edge.B) * (from.Dot(from + to) + to.Dot(to)) / 12;
                int twin = Edges.FindIndex(
                    e => Math.Max((e.A - edge.B).Length, (e.B - edge.A).Length) < near);
                if (twin < 0)
                    Edges.Add(edge);
                else
                    Edges.RemoveAt(twin);
            }
        }

        /// <summary>A convex polygon, or a capsule's two centres, grown by a radius.</summary>
        public void AddRounded(IList<Twist> corners, double radius)
        {
            var rim = new List<Twist>();
            int count = corners.Count, way = SignedArea(corners) < 0 ? -1 : 1;
            for (int i = 0; i < count; i++)
            {
                Twist at = corners[i], into = at - corners[(i + count - 1) % count];
                Twist onward = corners[(i + 1) % count] - at;
                double first = Math.Atan2(-way * into.X, way * into.Y);
                double bend = Math.Abs(Math.Atan2(into.Cross(onward), into.Dot(onward)));
                int chords = 1 + (int)(3 * bend);
                for (int k = 0; k <= chords; k++)
                    rim.Add(at + new Twist(radius, 0).Rotated(first + way * bend * k / chords));
            }
            AddPolygon(rim);
        }

        static double SignedArea(IList<Twist> corners)
        {
            double area = 0;
            for (int i = 0; i < corners.Count; i++)
                area += corners[i].Cross(corners[(i + 1) % corners.Count]) / 2;
            return area;
        }
    }
}
