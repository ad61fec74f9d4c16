using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>Where a point lies along a river and across it.</summary>
    internal struct Place
    {
        public Vector3 Centre;    // the point of the centre line that is beside it
        public Vector3 Direction; // downstream, and level
        public Vector3 Normal;    // of the surface
        public float Distance;    // m from the first point, seen from above
        public float Lateral;     // m to the left of the centre line
        public float Width;       // m
        public float Widening;    // m of width that is gained in a metre downstream
        public int Station;       // the index of the station upstream of it

        public Vector3 Left => Course.LeftOf(Direction);
    }

    /// <summary>A river's bed: a spline, sampled about every metre into stations.</summary>
    internal sealed class Course
    {
        const float SamePlace = 0.01f;      // m: points that are closer than this are one
        const float SteepestSurface = 1.5f; // the most slope that a boat is laid on

        readonly List<Place> stations = new List<Place>();
        public readonly float Length;

        public static Vector3 Flat(Vector3 v) => new Vector3(v.x, 0, v.z);
        public static Vector3 LeftOf(Vector3 ahead) => Vector3.Cross(ahead, Vector3.up);

        /// <summary>Points that differ only in height are a waterfall, which has a station at its
        /// top and one at its foot. If they all do, the course has no length.</summary>
        public Course(List<Vector3> points, List<float> widths, float runOut)
        {
            for (int i = 0; i + 1 < points.Count; i++)
            {
                if (OnePlace(points[i], points[i + 1])) continue;
                float span = Flat(points[i + 1] - points[i]).magnitude;
                Vector3 leaves = Tangent(points, i, 1) * span;
                Vector3 arrives = Tangent(points, i + 1, -1) * span;
                Vector3 chord = points[i + 1] - points[i];
                int steps = Mathf.Clamp(Mathf.CeilToInt(span), 6, 256);
                for (int n = 0; n <= steps; n++)
                {
                    float t = (float)n / steps, eased = t * t * (3 - 2 * t);
                    Vector3 bow = (leaves * (1 - t) - arrives * t) * (t * (1 - t));
                    Vector3 rate = (chord * 6 - (leaves + arrives) * 3) * (t * (1 - t)) +
                                   leaves * (1 - t) + arrives * t;
                    Vector3 centre = points[i] + chord * eased + bow;
                    if (n > 0)
                        Length += Flat(centre - Last.Centre).magnitude;
                    else if (stations.Count > 0 && (centre - Last.Centre).magnitude < SamePlace)
                        continue;
                    stations.Add(new Place { Centre = centre, Direction = Flat(rate).normalized,
                                             Distance = Length,
                                             Width = Mathf.Lerp(widths[i], widths[i + 1], eased) });
                }
            }
            if (stations.Count == 0) return;
            stations.Insert(0, RunOut(stations[0], -runOut));
            stations.Add(RunOut(Last, runOut));
        }

        Place Last => stations[stations.Count - 1];

        /// <summary>Follows the spline from a station, so that a boat cannot jump to the other leg
        /// of a hairpin. From -1, it searches the whole.</summary>
        public Place Locate(Vector3 point, int from)
        {
            int i = Mathf.Min(from >= 0 ? from : Nearest(point), stations.Count - 2);
            while (i + 2 < stations.Count && Beyond(i + 1, point) >= 0) i++;
            while (i > 0 && Beyond(i, point) < 0) i--;
            float past = Beyond(i, point);
            Place place = Between(i, past / (past - Beyond(i + 1, point)));
            place.Lateral = Vector3.Dot(place.Left, point - place.Centre);
            return place;
        }

        public Place At(float distance)
        {
            int i = 0;
            while (i + 2 < stations.Count && stations[i + 1].Distance <= distance) i++;
            float start = stations[i].Distance;
            return Between(i, (distance - start) / (stations[i + 1].Distance - start));
        }

        /// <summary>The distance of the last waterfall between two stations, if any.</summary>
        public float FallBetween(int first, int last)
        {
            for (int i = last - 1; i >= first; i--)
                if (stations[i].Distance == stations[i + 1].Distance &&
                    stations[i].Centre.y > stations[i + 1].Centre.y + 0.3f)
                    return stations[i].Distance;
            return float.NegativeInfinity;
        }

        static bool OnePlace(Vector3 a, Vector3 b) => Flat(a - b).magnitude < SamePlace;

        // From a point to the next one, that way, which is not straight above or below it.
        static Vector3 Reach(List<Vector3> points, int from, int way)
        {
            for (int i = from + way; i >= 0 && i < points.Count; i += way)
                if (!OnePlace(points[i], points[from])) return points[i] - points[i - way];
            return Vector3.zero;
        }

        // The spline's rate for each metre along, as it leaves a point (1) or arrives there (-1).
        // From above it follows the circle through the point and its neighbours. Its slope is the
        // harmonic mean of theirs, with which no height is overshot.
        static Vector3 Tangent(List<Vector3> points, int i, int way)
        {
            Vector3 own = Reach(points, i, way) * way, other = Reach(points, i, -way) * -way;
            float ownSpan = Flat(own).magnitude, otherSpan = Flat(other).magnitude;
            own /= ownSpan;
            if (otherSpan == 0) return own;
            other /= otherSpan;
            bool falls = OnePlace(points[i], points[i - way]) && points[i].y != points[i - way].y;
            float mean = own.y * other.y > 0 ? 2 / (1 / own.y + 1 / other.y) : 0;
            return Flat(own * otherSpan + other * ownSpan).normalized +
                   Vector3.up * (falls ? own.y : mean);
        }

        // The level water that goes on straight from an end.
        static Place RunOut(Place end, float by)
        {
            end.Centre += end.Direction * by;
            end.Distance += by;
            return end;
        }

        // Where the river crosses itself, the height tells the legs apart.
        int Nearest(Vector3 point)
        {
            int best = 0;
            float least = float.PositiveInfinity;
            for (int i = 0; i < stations.Count; i++)
            {
                Vector3 away = point - stations[i].Centre;
                float outside = Mathf.Max(Flat(away).magnitude - stations[i].Width / 2, 0);
                float cost = away.magnitude + 100 * outside;
                if (cost < least) (least, best) = (cost, i);
            }
            return best;
        }

        // How far a point is downstream of the line across the river at a station.
        float Beyond(int i, Vector3 point)
        {
            return Vector3.Dot(stations[i].Direction, point - stations[i].Centre);
        }

        Place Between(int i, float share)
        {
            Place a = stations[i], b = stations[i + 1];
            float span = Mathf.Max(b.Distance - a.Distance, 1e-6f);
            float slope = (b.Centre.y - a.Centre.y) / span;
            slope = Mathf.Clamp(slope, -SteepestSurface, SteepestSurface);
            a.Station = i;
            a.Centre += (b.Centre - a.Centre) * share;
            a.Direction = (a.Direction + (b.Direction - a.Direction) * share).normalized;
            a.Normal = (Vector3.up - a.Direction * slope).normalized;
            a.Distance += span * share;
            a.Widening = (b.Width - a.Width) / span;
            a.Width += (b.Width - a.Width) * share;
            return a;
        }
    }
}
