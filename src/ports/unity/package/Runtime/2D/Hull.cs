#if !UNITY_2022_3_OR_NEWER
#error Leeway needs Unity 2022.3 or later.
#endif

using System;
using System.Collections.Generic;
using Leeway.Laws;
using UnityEngine;

namespace Leeway
{
    /// <summary>Where the bow points on the screen while the body is not rotated.</summary>
    public enum Bow
    {
        Right,
        Up,
        Left,
        Down
    }

    /// <summary>A Rigidbody2D in the terms of the laws, the same in Unity 2022 and
    /// Unity 6.</summary>
    sealed class Hull
    {
        /// <summary>What a Rigidbody2D's mass of 1 stands for: about a dinghy.</summary>
        public const double Kilograms = 100;

        public readonly Rigidbody2D Body;
        readonly List<Collider2D> colliders = new List<Collider2D>();
        Outline outline;
        (uint shapes, float x, float y) tracedAs;
        (float mass, bool automatic)? own;
        float givenMass, stillFor;

        public Hull(Rigidbody2D body) => Body = body;

        // clang-format off
#if UNITY_6000_0_OR_NEWER
        Vector2 Linear { get => Body.linearVelocity; set => Body.linearVelocity = value; }
        public float SpinDamping { get => Body.angularDamping; set => Body.angularDamping = value; }
#else
        Vector2 Linear { get => Body.velocity; set => Body.velocity = value; }
        public float SpinDamping { get => Body.angularDrag; set => Body.angularDrag = value; }
#endif
        // clang-format on

        public static Twist ToTwist(Vector2 v) => new Twist(v.x, v.y);
        public static Vector2 ToVector(Twist v) => new Vector2((float)v.X, (float)v.Y);

        public bool IsDynamic => Body.simulated && Body.bodyType == RigidbodyType2D.Dynamic;
        public double Angle => Body.rotation * (Math.PI / 180);
        double Spin => Body.angularVelocity * (Math.PI / 180);
        public Twist Centre => ToTwist(Body.worldCenterOfMass);
        public Twist Gravity => ToTwist(Physics2D.gravity) * Body.gravityScale;

        public Twist Velocity
        {
            get => ToTwist(Linear) + new Twist(0, 0, Spin);
            set {
                Number.CheckFinite(value.Dot(value), "the body's velocity");
                Linear = ToVector(value);
                if (!Body.freezeRotation)
                    Body.angularVelocity = (float)(value.Spin * 180 / Math.PI);
            }
        }

        /// <summary>The bow's direction in the body's axes. It follows a sprite that is mirrored
        /// by its scale, or by half a turn about y.</summary>
        public Twist Ahead(Bow bow)
        {
            Twist ahead = bow == Bow.Up || bow == Bow.Down ? new Twist(0, 1) : new Twist(1, 0);
            if (bow == Bow.Left || bow == Bow.Down) ahead *= -1;
            Twist drawn = ToTwist(Body.transform.TransformVector(ToVector(ahead)));
            Twist beam = ToTwist(Body.transform.TransformVector(ToVector(ahead.Left)));
            bool mirrored = drawn.Cross(beam) < 0 || Body.transform.lossyScale.x < 0;
            return mirrored && drawn.Dot(ahead.Rotated(Angle)) < 0 ? ahead * -1 : ahead;
        }

        /// <summary>Gives the body this mass, or for null its own again. Unity scales the inertia
        /// with it.</summary>
        public void Weigh(double? kilograms)
        {
            if (kilograms == null)
            {
                if (own != null && Body.mass == givenMass)
                    (Body.mass, Body.useAutoMass) = own.Value;
                own = null;
                return;
            }
            var mass = (float)Number.Clamp(kilograms.Value / Kilograms, 1e-4, 1e6); // Unity's range
            if (own != null && mass == givenMass) return;
            own ??= (Body.mass, Body.useAutoMass);
            Body.useAutoMass = false;
            Body.mass = givenMass = mass;
        }

        /// <summary>Setting a velocity may keep a body awake, so this does the timing.</summary>
        public bool Sleeps(bool driven)
        {
            bool slow = Linear.magnitude < Physics2D.linearSleepTolerance &&
                        Math.Abs(Body.angularVelocity) < Physics2D.angularSleepTolerance;
            bool mayRest = !driven && Body.sleepMode != RigidbodySleepMode2D.NeverSleep;
            stillFor = slow && mayRest && !Body.IsSleeping() ? stillFor + Time.fixedDeltaTime : 0;
            if (driven)
                Body.WakeUp();
            else if (stillFor > Physics2D.timeToSleep)
                Body.Sleep();
            return Body.IsSleeping();
        }

        /// <summary>The shapes that are no triggers. It is a new object when they have
        /// changed.</summary>
        public Outline Trace()
        {
            Body.GetAttachedColliders(colliders);
            colliders.RemoveAll(collider => collider.isTrigger || collider.shapeCount == 0);
            uint hash = 0;
            foreach (Collider2D collider in colliders)
                hash = unchecked(hash * 31 + collider.GetShapeHash());
            Vector2 centre = Body.centerOfMass;
            if (outline != null && tracedAs == (hash, centre.x, centre.y)) return outline;
            tracedAs = (hash, centre.x, centre.y);
            outline = new Outline();
            foreach (Collider2D collider in colliders) Add(collider, centre);
            return outline;
        }

        void Add(Collider2D collider, Vector2 centre)
        {
            var group = new PhysicsShapeGroup2D();
            var points = new List<Vector2>();
            for (int i = 0, count = collider.GetShapes(group); i < count; i++)
            {
                PhysicsShape2D shape = group.GetShape(i);
                if (shape.shapeType == PhysicsShapeType2D.Edges) continue;
                group.GetShapeVertices(i, points);
                List<Twist> corners = points.ConvertAll(point => ToTwist(point - centre));
                if (shape.shapeType == PhysicsShapeType2D.Circle)
                    outline.AddCircle(corners[0], shape.radius);
                else if (shape.radius > 0)
                    outline.AddRounded(corners, shape.radius);
                else
                    outline.AddPolygon(corners);
            }
        }
    }
}
