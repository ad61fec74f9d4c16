using System;
using Leeway.Laws;
using UnityEngine;

namespace Leeway
{
    /// <summary>A body that floats in any Water2D, seen from the side. On the water's own object,
    /// it is the tuning for bodies that have none. It steps after a boat on the same
    /// body.</summary>
    [AddComponentMenu("Leeway/Floater 2D")]
    [DefaultExecutionOrder(102)]
    public class Floater2D : Tuned<FloaterTuning>
    {
        const double Settled = 2e-4; // of its height, or in rad, that it may move in half a second

        [Tooltip("Floats by the Rigidbody 2D's own mass, instead of the tuned density.")]
        public bool densityFromBody;

        // It is saved, so that the copy of a guest is a guest too.
        [SerializeField]
        [HideInInspector]
        bool guest;

        readonly FloaterLaw law = new FloaterLaw();
        Twist lead;    // what the law's velocity is ahead of the body's
        Twist stay;    // where the body has stayed
        double stayed; // and for how many seconds
        double height, reach;
        bool wasDry;
        (long, double, double, double, double, double, double, Outline) setting;

        /// <summary>The share of the body that is under water.</summary>
        public float Wet { get; private set; }

        /// <summary>The height of the waves that this tuning gives a water.</summary>
        public virtual double TunedWaves => 0;

        /// <summary>A water added it, and it goes when the body has left.</summary>
        internal bool IsGuest => guest;

        /// <summary>For a respawn: stops the body and closes the throttle. The jump makes no
        /// splash.</summary>
        public void ResetMotion()
        {
            throttle = 0;
            Forget();
            if (Hull != null && Hull.IsDynamic) Hull.Velocity = default;
        }

        internal static void AddGuest(Rigidbody2D body, Floater2D like)
        {
            var floater = body.gameObject.AddComponent<Floater2D>();
            floater.guest = true;
            floater.keepMass = body.TryGetComponent(out Boat2D _) || (like && like.keepMass);
            if (like)
                (floater.tuning, floater.densityFromBody) = (like.tuning, like.densityFromBody);
        }

        protected void OnEnable()
        {
            foreach (Floater2D other in GetComponents<Floater2D>())
                if (other.guest && other != this) other.Leave();
        }

        protected void OnDisable()
        {
            Forget();
            Hull?.Weigh(null);
        }

        void Leave()
        {
            enabled = false;
            Destroy(this);
        }

        void Forget() => (lead, stayed, Wet, wasDry) = (default, 0, 0, false);

        /// <summary>False if the body has no shape.</summary>
        bool FitBody()
        {
            Outline outline = Hull.Trace();
            if (!(outline.Area > 0)) return false;
            if (outline != law.Outline)
            {
                var box = new Survey(outline, default);
                height = box.Size.Y;
                reach = box.Size.Length + (box.Low + box.High).Length;
            }
            law.Outline = outline;
            double ofWater =
                Water2D.UsualDensity * Hull.Kilograms * outline.Area * tuning.thickness;
            Hull.Weigh(keepMass || densityFromBody ? null : (double?)(tuning.density * ofWater));
            law.Density =
                densityFromBody ? Hull.Body.mass * Hull.Kilograms / ofWater : tuning.density;
            law.Gyration = Hull.Body.freezeRotation ? double.PositiveInfinity : outline.Gyration;
            return true;
        }

        /// <summary>Has it yet to settle, or is its water moving, or has anything
        /// changed?</summary>
        bool IsStirred(long constants)
        {
            Pool pool = law.Pool;
            var now = (constants, pool.Level, pool.Left, pool.Right, pool.Depth, law.Density,
                       law.Gravity.Y, law.Outline);
            bool changed = now != setting;
            setting = now;
            // A load holds it off its draft, and may go without waking it.
            bool loaded = law.Density < 1 && Math.Abs(Wet - law.Density) > 0.01 * law.Density;
            bool moving = pool.Surface != null || !pool.Current.IsZero;
            if (Wet == 0) return changed || (moving && Hull.Centre.Y - reach < pool.Level);
            return changed || moving || loaded || stayed < 0.5 ||
                   throttle * tuning.motor.thrust != 0;
        }

        internal override void Step(double dt)
        {
            if (TryGetComponent(out Water2D _)) return;
            if (Hull == null && !guest)
                throw new ArgumentException("a floater needs a Rigidbody2D");
            long constants = tuning.Check();
            bool free = Hull != null && Hull.IsDynamic, shaped = free && FitBody();
            Water2D water = free ? Water2D.Near(Hull.Body, shaped ? reach : 0) : null;
            if (water && shaped)
            {
                Float(water, constants, dt);
                return;
            }
            Forget();
            wasDry = shaped;
            if (guest && !water) Leave();
            if (guest || !free) return;
            if (!shaped)
                throw new ArgumentException(
                    "a floater needs a Collider2D that has an area and is no trigger");
            if (!Water2D.Exists) WarnOnce("there is no Water 2D in the scene for it to float in");
        }

        void Float(Water2D water, long constants, double dt)
        {
            Number.CheckFinite(throttle, "the throttle");
            law.Pool = water.PoolAt(Hull.Body.worldCenterOfMass, CurrentAt);
            law.Density *= Water2D.UsualDensity / water.density;
            (law.Tuning, law.Gravity) = (tuning, Hull.Gravity);
            (law.Bow, law.Throttle) = (Hull.Ahead(bow), throttle);

            // Unity adds gravity before it moves a body, and the law does so afterwards.
            Twist fall = law.Gravity * dt;
            if (Hull.Sleeps(IsStirred(constants)))
            {
                lead = Wet > 0 ? fall * -1 : default;
                return;
            }
            if (Hull.Body.freezeRotation) lead.Spin = 0;
            Twist pose = Hull.Centre + new Twist(0, 0, Hull.Angle);
            bool fresh = !wasDry && Wet == 0; // so one that is placed afloat starts as it is
            Twist velocity = fresh ? Hull.Velocity : Hull.Velocity + lead + fall;
            double hang = Wet > 0 ? tuning.ballast * height * law.Gravity.Y : 0;
            double torque = hang * Math.Sin(pose.Spin + velocity.Spin * dt);
            Outcome outcome = law.Solve(pose, velocity, torque, Time.timeAsDouble - dt, dt);
            if (law.Touched || Wet > 0 || !lead.IsZero) Hull.Velocity = outcome.Mean - fall;
            lead = law.Touched ? outcome.End - outcome.Mean - fall : default;
            Wet = (float)law.Wet;

            Twist place = pose * new Twist(1 / height, 1 / height, 1);
            stayed = (place - stay).Dot(place - stay) > Settled * Settled ? 0 : stayed + dt;
            if (stayed == 0) stay = place;

            bool splashes = wasDry && law.Touched;
            wasDry = Wet == 0;
            if (splashes) water.Splash(Hull.Body, (float)law.TouchedAt);
        }
    }
}
