using System;
using Leeway.Laws;
using UnityEngine;

namespace Leeway
{
    /// <summary>A boat seen from above, or an arrow. It steps after the game's own scripts, so
    /// that their orders act at once.</summary>
    [AddComponentMenu("Leeway/Boat 2D")]
    [RequireComponent(typeof(Rigidbody2D))]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(100)]
    public class Boat2D : Tuned<BoatTuning>
    {
        const float UsualSpinDamping = 0.05f; // of a new Rigidbody2D
        const double Lag = 1.0 / 30;          // s: the longest step that a helmsman is ready for
        const int StepsPerLesson = 60;        // since learning a boat takes hundreds of its steps

        [Tooltip("From left to right.")]
        [Range(-1, 1)]
        public float helm;
        [Tooltip("The effort on this oar, from backing water to rowing ahead.")]
        [Range(-1, 1)]
        public float port, starboard;
        [Tooltip("In world units. 0 measures the colliders.")]
        [Min(0)]
        public float hullLength;
        [Tooltip("A motorboat's, in world units a second. 0 is as fast as on the page.")]
        [Min(0)]
        [SerializeField]
        float maxSpeed;

        readonly BoatLaw law = new BoatLaw();
        Foresight foresight;
        Vector2? ownCurrent, ownWind, destination;
        Helmsman helmsman = new Helmsman();
        long learnt;
        int sinceLesson;
        bool shipped, weightless, tookGravity, tookDamping;
        Outline measured;
        Twist size;

        /// <summary>If set, it gives the wind at a place, in world units a second.</summary>
        public Func<Vector2, Vector2> WindAt { get; set; }

        // clang-format off
        /// <summary>In world units a second. Its circle and its coast keep their size.</summary>
        public float topSpeed
        {
            get => maxSpeed > 0 ? maxSpeed : (float)(new Powering(tuning).TopSpeed() * TunedSpeed);
            set => maxSpeed = value;
        }

        /// <summary>The water's velocity, in world units a second.</summary>
        public Vector2 current
        {
            get => ownCurrent ?? new Vector2((float)(tuning.current * TunedSpeed), 0);
            set => ownCurrent = value;
        }

        /// <summary>Where the air blows to, in world units a second.</summary>
        public Vector2 wind
        {
            get => ownWind ?? new Vector2(0, (float)(-tuning.wind * TunedSpeed));
            set => ownWind = value;
        }

        /// <summary>The rad that the boom may swing out. Below 0, the sail trims itself.</summary>
        public double sheet { get => tuning.sheet; set => tuning.sheet = value; }
        // clang-format on

        /// <summary>It is at the point that GoTo was given.</summary>
        public bool Arrived => helmsman.Arrived;

        /// <summary>The current is too strong for it to gain on that point.</summary>
        public bool CannotReach => helmsman.CannotReach;

        // For drawing: how far each part is turned counter-clockwise. The rudder and the boom start
        // along the hull, and the oars straight out from it.
        public float RudderDegrees => (float)law.RudderAngle * Mathf.Rad2Deg;
        public float BoomDegrees => (float)law.Boom * Mathf.Rad2Deg;
        public float PortDegrees => (float)law.Oars.Port.Angle * Mathf.Rad2Deg;
        public float StarboardDegrees => (float)law.Oars.Starboard.Angle * -Mathf.Rad2Deg;

        /// <summary>What one of the tuning's m/s is in the world.</summary>
        double TunedSpeed => Length() / tuning.length * tuning.pace;

        /// <summary>Has a helmsman take a motorboat to a point, and keep it there. Null gives the
        /// controls back.</summary>
        public void GoTo(Vector2? point)
        {
            if (point == null)
            {
                if (destination != null) throttle = helm = 0;
                helmsman = new Helmsman { Boat = helmsman.Boat };
            }
            // A point that only trembles, as under a finger, need not be reached anew.
            else if (destination == null || (point - destination).Value.magnitude > Length() / 8)
                helmsman.Arrived = false;
            destination = point;
        }

        /// <summary>For a respawn: stops the body, and lets go of all the controls.</summary>
        public void ResetMotion()
        {
            GoTo(null);
            throttle = helm = port = starboard = 0;
            law.RudderAngle = law.Boom = law.Wash = 0;
            law.Oars.Ship(tuning.oars);
            foresight = default;
            if (Hull.IsDynamic) Hull.Velocity = default;
        }

        protected void OnDisable()
        {
            foresight = default;
            if (Hull == null) return;
            SetWeightless(false);
            Hull.Weigh(null);
            if (tookDamping) Hull.SpinDamping = UsualSpinDamping;
            tookDamping = false;
        }

        /// <summary>Only Unity's default is taken away, so a game's own gravity scale
        /// stays.</summary>
        void SetWeightless(bool wanted)
        {
            if (wanted == weightless) return;
            weightless = wanted;
            Rigidbody2D body = Hull.Body;
            if (tookGravity && body.gravityScale == 0) body.gravityScale = 1;
            tookGravity = wanted && body.gravityScale == 1;
            if (tookGravity) body.gravityScale = 0;
        }

        void FitBody()
        {
            bool floats =
                TryGetComponent(out Floater2D floater) && floater.enabled && !floater.IsGuest;
            SetWeightless(!floats && !tuning.falls);
            Hull.Weigh(keepMass || floats ? null : (double?)tuning.mass);
            if (Hull.SpinDamping != UsualSpinDamping) return;
            Hull.SpinDamping = 0;
            tookDamping = true;
        }

        /// <summary>0 if it has no shape.</summary>
        double Length()
        {
            if (hullLength > 0) return hullLength;
            Outline outline = Hull.Trace();
            if (outline != measured)
                size = outline.Area > 0 ? new Survey(outline, default).Size : default;
            measured = outline;
            return bow == Bow.Up || bow == Bow.Down ? size.Y : size.X;
        }

        void FitLaw()
        {
            double length = Length();
            if (!(length > 0))
                throw new ArgumentException(
                    "a boat needs a Collider2D that has an area and is no trigger, or a Hull Length");
            if (hullLength <= 0 && Math.Max(size.X, size.Y) > 1.1 * length)
                WarnOnce("its hull is wider than it is long. Set Bow to the way that it points");
            Number.CheckFinite(maxSpeed, "the top speed");
            law.Tuning = tuning;
            law.UnitsPerMetre = length / tuning.length;
            law.Pace = tuning.pace;
            double tuned = maxSpeed > 0 ? new Powering(tuning).TopSpeed() : 0;
            if (tuned > 0 && double.IsFinite(tuned))
                law.Pace = maxSpeed / (tuned * law.UnitsPerMetre);
            else if (maxSpeed > 0)
                WarnOnce("only a motorboat has a top speed. Set its tuning's pace instead");

            Vector2 at = Hull.Body.worldCenterOfMass;
            law.Current = Hull.ToTwist(CurrentAt?.Invoke(at) ?? current);
            law.Wind = Hull.ToTwist(WindAt?.Invoke(at) ?? wind);
            Number.CheckFinite(law.Current.Length, "the current");
            Number.CheckFinite(law.Wind.Length, "the wind");
            if (!shipped) law.Oars.Ship(tuning.oars);
            shipped = true;
        }

        void Steer(Vector2 point, double heading, long constants, double dt)
        {
            Twist toGo = Hull.ToTwist(point) - Hull.Centre;
            try
            {
                Number.CheckFinite(toGo.Length, "the point to go to");
                if (helmsman.Boat == null ||
                    (++sinceLesson > StepsPerLesson && constants != learnt))
                    (helmsman.Boat, learnt, sinceLesson) = (new Habits(tuning), constants, 0);
            }
            catch (ArgumentException error)
            {
                WarnOnce(error.Message);
                destination = null;
                helmsman.CannotReach = true;
                return;
            }
            helmsman.MakeFor(toGo.Rotated(-heading) * (1 / law.UnitsPerMetre),
                             ((Hull.Velocity - law.Current) * law.Inward).Rotated(-heading),
                             (law.Current * law.Inward).Rotated(-heading), law.Wash,
                             Math.Max(Lag, dt) * law.Pace);
            (helm, throttle) = ((float)helmsman.Helm, (float)helmsman.Throttle);
        }

        static double Control(float value, string name)
        {
            Number.CheckFinite(value, name);
            return Number.Clamp(value, -1, 1);
        }

        internal override void Step(double dt)
        {
            // Unless this step is taken, the next one has nothing to go by.
            Foresight next = foresight;
            foresight = default;
            if (!Hull.IsDynamic) return;
            long constants = tuning.Check();
            FitBody();
            FitLaw();
            double heading = Hull.Angle + Hull.Ahead(bow).Angle;
            if (destination != null) Steer(destination.Value, heading, constants, dt);
            law.Throttle = Control(throttle, "the throttle");
            law.Helm = Control(helm, "the helm");
            law.Oars.Port.Effort = Control(port, "the port oar's effort");
            law.Oars.Starboard.Effort = Control(starboard, "the starboard oar's effort");
            if (Hull.Sleeps(law.IsDriven))
            {
                law.Idle(dt);
                return;
            }
            Hull.Velocity =
                next.Step(law, heading, Hull.Velocity, Hull.Body.freezeRotation, Hull.Gravity, dt);
            foresight = next;
        }
    }
}
