using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Leeway
{
    /// <summary>Slack water, or water that turns and runs upstream.</summary>
    [Serializable]
    public struct Eddy
    {
        [Tooltip("m along the river, of its middle.")]
        public float distance;
        [Range(-1, 1), Tooltip("From the right bank to the left.")]
        public float side;
        [Tooltip("m that it reaches upstream, and as far downstream.")]
        public float length;
        [Tooltip("m that it reaches to each side.")]
        public float breadth;
        [Range(0, 3), Tooltip("The share of the flow that is lost. Above 1, the water turns.")]
        public float strength;

        public Eddy(float distance, float side, float length, float breadth, float strength)
        {
            (this.distance, this.side, this.length) = (distance, side, length);
            (this.breadth, this.strength) = (breadth, strength);
        }
    }

    /// <summary>A river that runs along a spline, which is the middle of its surface. It carries
    /// each Rigidbody that has a RiverBoat3D. Its stiffnesses are for each kg, so they suit any
    /// boat.</summary>
    [AddComponentMenu("Leeway/River 3D")]
    [DisallowMultipleComponent]
    public class River3D : Tuned3D
    {
        internal static readonly List<River3D> All = new List<River3D>();

        [Min(0), Tooltip("m/s in mid-stream, where the river has its usual width.")]
        public float flow = 2.4f;
        [Range(0, 1), Tooltip("The share of the flow that is lost at the banks.")]
        public float shear = 0.5f;
        [Range(0, 10), Tooltip("1/s²: how hard a bow is turned downstream.")]
        public float weathervane = 0.6f;
        [Range(0, 300),
         Tooltip("1/s²: a hull's bottom rests gravity / buoyancy under the surface.")]
        public float buoyancy = 50;
        [Range(0, 2), Tooltip("After a fall, a low value dives deep and bobs. 1 is critical.")]
        public float bobDamping = 0.4f;
        [Range(0, 300), Tooltip("1/s²: how quickly a hull is laid onto the surface.")]
        public float levelling = 40;
        [Range(0, 300), Tooltip("1/s²: the push for each metre that a hull overlaps a bank.")]
        public float bank = 25;
        [Min(0), Tooltip("m of overlap at which a hard limit holds the hull.")]
        public float bankGive = 0.4f;

        [Header("Course")]
        [Tooltip("Downstream, in this object's axes. Two that differ only in height are a fall.")]
        public Vector3[] points = {};
        [Tooltip("If there are any, their positions are used in place of the points.")]
        public Transform[] markers = {};
        [Min(0.1f), Tooltip("m: the usual width. The water runs faster where it is narrower.")]
        public float width = 10;
        [Tooltip("m at each point. One that is 0 or missing is the usual.")]
        public float[] widths = {};
        [Min(0.1f),
         Tooltip("m of level water beyond each end. The flow dies away past the finish.")]
        public float runOut = 14;
        public Eddy[] eddies = {};
        [Tooltip(
            "Distance, side and radius. They are only data: put your colliders at their Spot.")]
        public Vector3[] rocks = {};
        [Tooltip("Distance, side and width. They too are only data.")]
        public Vector3[] gates = {};

        // What the course was made from.
        readonly List<Vector3> laidPoints = new List<Vector3>();
        readonly List<float> laidWidths = new List<float>();
        float laidRunOut = float.NaN;
        Course course;

        /// <summary>m from the first point to the last, seen from above.</summary>
        public float Length => Laid()?.Length ?? 0;

        /// <summary>The point of the surface at a distance along the river, and at a side from -1
        /// at the right bank to 1 at the left. It faces downstream.</summary>
        public Pose Spot(float distance, float side = 0)
        {
            if (Laid() == null) return new Pose(transform.position, transform.rotation);
            Place at = course.At(distance);
            return new Pose(at.Centre + at.Left * (side * at.Width / 2),
                            Quaternion.LookRotation(Vector3.Cross(at.Normal, at.Left), at.Normal));
        }

        /// <summary>The water's velocity at a point of the world.</summary>
        public Vector3 FlowAt(Vector3 point)
        {
            return Laid() == null ? Vector3.zero : FlowIn(course.Locate(point, -1));
        }

        // The flow follows the lines of one stream function, so no water is made or lost, and none
        // crosses a bank. An eddy takes a smooth share out of that function.
        internal Vector3 FlowIn(Place place)
        {
            float q = Mathf.Clamp(2 * place.Lateral / place.Width, -1, 1);
            float open = 1 - shear * q * q, along = open, across = 0;
            foreach (Eddy eddy in eddies)
            {
                float a = (place.Distance - eddy.distance) / eddy.length, rest = 1 - a * a;
                if (!(rest > 0 && eddy.breadth > 0)) continue;
                float side = eddy.side, breadth = 2 * eddy.breadth / course.At(eddy.distance).Width;
                float gap = 1 - Mathf.Abs(side);
                // A gap that is too narrow for the water becomes part of the eddy.
                if (gap < 1.5f * breadth) (side, breadth) = (Mathf.Sign(side), breadth + gap);
                float off = q - side, room = 1 - Math.Sign(off) * side;
                float taper = 1 - off * off / (room * room), spread = breadth * breadth + off * off;
                float held = off - shear * (q * q * q - side * side * side) / 3;
                float strength = eddy.strength * rest * breadth / Mathf.Sqrt(spread);
                along -= strength * rest *
                         (open * taper - held * off * (2 / (room * room) + taper / spread));
                across -= strength * 4 * a / eddy.length * held * taper * width / 2;
            }
            along *= width / place.Width;
            across += along * q * place.Widening / 2;
            float pool = Mathf.Clamp(2 * (place.Distance - course.Length) / runOut, 0, 1);
            return (place.Direction * along + place.Left * across) * (flow * (1 - pool));
        }

        // The river's bed, or null. It is laid anew when anything has changed.
        internal Course Laid()
        {
            int count = markers.Length > 0 ? markers.Length : points.Length;
            bool same = count == laidPoints.Count && runOut == laidRunOut;
            for (int i = 0; i < count && same; i++)
                same = PointAt(i).Equals(laidPoints[i]) && WidthAt(i).Equals(laidWidths[i]);
            if (same) return course;

            laidPoints.Clear();
            laidWidths.Clear();
            laidRunOut = runOut;
            for (int i = 0; i < count; i++)
            {
                laidPoints.Add(PointAt(i));
                laidWidths.Add(WidthAt(i));
            }
            course = new Course(laidPoints, laidWidths, runOut);
            bool wide = laidWidths.TrueForAll(each => each > 0) && runOut > 0;
            if (wide && course.Length > 0) return course;
            if (Application.isPlaying)
                Say(wide ? "it has no path. Give it two points or more, apart, and no empty marker"
                         : "it needs widths and a run-out above 0");
            return course = null;
        }

        private protected override IEnumerable<float> Tunable()
        {
            Vector3[] rows = points.Concat(rocks).Concat(gates).ToArray();
            return new[] { flow, width, shear, weathervane, buoyancy, bobDamping, levelling, bank }
                .Concat(widths)
                .Concat(rows.SelectMany(row => new[] { row.x, row.y, row.z }));
        }

        Vector3 PointAt(int i)
        {
            if (markers.Length == 0) return transform.TransformPoint(points[i]);
            return markers[i] ? markers[i].position : Vector3.one * float.NaN;
        }

        float WidthAt(int i) => i < widths.Length && widths[i] != 0 ? widths[i] : width;

        protected void OnEnable() => All.Add(this);
        protected void OnDisable() => All.Remove(this);

        protected void OnDrawGizmos()
        {
            float length = Length, step = Mathf.Max(1, length / 200);
            for (float along = 0; along < length; along += step)
                for (int side = -1; side <= 1; side += 2)
                    Gizmos.DrawLine(Spot(along, side).position, Spot(along + step, side).position);
        }
    }
}
