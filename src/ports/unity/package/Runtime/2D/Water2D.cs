using System;
using System.Collections.Generic;
using Leeway.Laws;
using UnityEngine;
using UnityEngine.Events;

namespace Leeway
{
    /// <summary>Water seen from the side, which floats whatever enters it. Its object stands at
    /// the middle of its surface. It is always level, and needs no collider.</summary>
    [AddComponentMenu("Leeway/Water 2D")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(101)]
    public sealed class Water2D : MonoBehaviour
    {
        /// <summary>A tonne to a square metre, in a Rigidbody2D's units of mass.</summary>
        public const double UsualDensity = 1000 / Hull.Kilograms;
        const float Margin = 2; // within which a body is taken on, so that its splash is seen

        static readonly List<Water2D> All = new List<Water2D>();

        [Tooltip("In world units, times the object's scale.")]
        [Min(0)]
        public float width = 20, depth = 5;
        [Tooltip("Bodies on other layers fall through.")]
        public LayerMask layers = ~0;
        [Tooltip("The mass of a square unit of it.")]
        [Min(0)]
        public double density = UsualDensity;
        [Tooltip("In world units a second.")]
        public Vector2 current;
        [Tooltip("Their height from crest to trough, in world units.")]
        [Min(0)]
        public double waves;
        [Tooltip("In world units.")]
        [Min(0)]
        public double wavelength = 9;
        [Tooltip("A body has entered the water, at this point of the surface.")]
        public UnityEvent<Rigidbody2D, Vector2> splashed = new UnityEvent<Rigidbody2D, Vector2>();

        // The waves that were last taken from a tuning on this object.
        [SerializeField]
        [HideInInspector]
        double tunedWaves;

        readonly Pool pool = new Pool();
        readonly List<Collider2D> found = new List<Collider2D>();
        Func<double, double, double> swell;
        double frequency;

        /// <summary>If set, it gives what is added to the level at an x and a time, in place of
        /// the waves.</summary>
        public Func<double, double, double> SurfaceAt { get; set; }

        internal static bool Exists => All.Count > 0;

        /// <summary>The y of the surface now, for drawing.</summary>
        public float HeightAt(float x) => (float)Placed().HeightAt(x, Time.timeAsDouble);

        /// <summary>The nearest water that could float a body of this reach, or null.</summary>
        internal static Water2D Near(Rigidbody2D body, double reach)
        {
            Water2D nearest = null;
            double least = double.PositiveInfinity;
            Vector2 at = body.worldCenterOfMass;
            foreach (Water2D water in All)
            {
                if (!water.Takes(body)) continue;
                Pool pool = water.Placed();
                double x = at.x - Number.Clamp(at.x, pool.Left, pool.Right);
                double y = at.y - Number.Clamp(at.y, pool.Level - pool.Depth, pool.Level);
                double gap = new Twist(x, y).Length;
                if (!(gap >= least || gap > reach + 2 * (Margin + water.waves)))
                    (nearest, least) = (water, gap);
            }
            return nearest;
        }

        internal Pool PoolAt(Vector2 place, Func<Vector2, Vector2> currentAt)
        {
            Placed().Current = Hull.ToTwist(currentAt?.Invoke(place) ?? current);
            Number.CheckFinite(pool.Current.Length, "the water's current");
            Number.CheckPositive(density, "the water's density");
            Number.CheckPositive(wavelength, "the water's wavelength");
            Number.Check(width > 0, width, "the water's width");
            Number.Check(depth > 0, depth, "the water's depth");
            return pool;
        }

        internal void Splash(Rigidbody2D body, float x)
        {
            splashed.Invoke(body, new Vector2(x, HeightAt(x)));
        }

        bool Takes(Rigidbody2D body) => (layers.value >> body.gameObject.layer & 1) != 0;

        double Swell(double x, double time)
        {
            return waves / 2 * Math.Sin(2 * Math.PI / wavelength * x + frequency * time);
        }

        Pool Placed()
        {
            Vector3 at = transform.position, scale = transform.lossyScale;
            double half = Math.Abs(width * scale.x) / 2;
            (pool.Level, pool.Left, pool.Right) = (at.y, at.x - half, at.x + half);
            pool.Depth = Math.Abs(depth * scale.y);
            pool.Spacing = wavelength / 36;
            frequency = Math.Sqrt(Physics2D.gravity.magnitude * 2 * Math.PI / wavelength);
            swell ??= Swell;
            pool.Surface = SurfaceAt ?? (waves != 0 ? swell : null);
            return pool;
        }

        /// <summary>Takes the waves of the tuning on this object when they are new, and gives that
        /// tuning or null.</summary>
        Floater2D TakeTuning()
        {
            if (TryGetComponent(out Floater2D tuned) && tuned.TunedWaves != tunedWaves)
                waves = tunedWaves = tuned.TunedWaves;
            return tuned;
        }

        void OnValidate() => TakeTuning();

        void Awake() => TakeTuning();

        void OnEnable() => All.Add(this);

        void OnDisable() => All.Remove(this);

        void FixedUpdate()
        {
            Floater2D tuned = TakeTuning();
            Placed();
            double wide = Math.Min(pool.Right - pool.Left, 1e5), deep = Math.Min(pool.Depth, 1e5);
            var middle = new Vector2(transform.position.x, (float)(pool.Level - deep / 2));
            var size = new Twist(wide + 2 * Margin, deep + 2 * Margin + waves);
            Physics2D.OverlapBox(middle, Hull.ToVector(size), 0, new ContactFilter2D(), found);
            foreach (Collider2D collider in found)
            {
                Rigidbody2D body = collider.attachedRigidbody;
                if (body && body.bodyType == RigidbodyType2D.Dynamic && Takes(body) &&
                    !body.TryGetComponent(out Floater2D _))
                    Floater2D.AddGuest(body, tuned);
            }
            found.Clear();
        }

        void OnDrawGizmos()
        {
            Placed();
            var size = new Vector3((float)(pool.Right - pool.Left), (float)pool.Depth, 0);
            Gizmos.color = new Color(0.2f, 0.5f, 0.8f, 0.35f);
            Gizmos.DrawCube(transform.position - new Vector3(0, size.y / 2, 0), size);
        }
    }
}
