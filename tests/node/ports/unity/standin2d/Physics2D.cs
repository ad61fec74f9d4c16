// A stand-in for Unity's 2D physics, with no contacts. Each version has only its own names. Bodies
// move as in Box2D 2, which Unity is built on. Any velocity that is set wakes a body and restarts
// its timer, which is the worst that Unity may do.

using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum RigidbodyType2D
    {
        Dynamic,
        Kinematic,
        Static
    }
    public enum RigidbodySleepMode2D
    {
        NeverSleep,
        StartAwake,
        StartAsleep
    }
    public enum RigidbodyInterpolation2D
    {
        None,
        Interpolate
    }
    public enum SimulationMode2D
    {
        FixedUpdate,
        Update,
        Script
    }
    public enum PhysicsShapeType2D
    {
        Circle,
        Capsule,
        Polygon,
        Edges
    }

    public struct ContactFilter2D
    {
        public bool useTriggers;
    }

    public static class Physics2D
    {
        internal static readonly List<Collider2D> Colliders = new List<Collider2D>();
        public static Vector2 gravity;
        public static SimulationMode2D simulationMode;
        public static float linearSleepTolerance = 0.01f, angularSleepTolerance = 2,
                            timeToSleep = 0.5f;

        public static int OverlapBox(Vector2 point, Vector2 size, float angle,
                                     ContactFilter2D contactFilter, List<Collider2D> results)
        {
            results.Clear();
            foreach (Collider2D one in Colliders)
            {
                if (!one.enabled || (one.isTrigger && !contactFilter.useTriggers)) continue;
                Vector2 off = one.ClosestPoint(point) - point;
                if (Math.Abs(off.x) <= size.x / 2 && Math.Abs(off.y) <= size.y / 2)
                    results.Add(one);
            }
            return results.Count;
        }
    }

    public struct PhysicsShape2D
    {
        public PhysicsShapeType2D shapeType;
        public float radius;
    }

    public class PhysicsShapeGroup2D
    {
        internal Collider2D Source;

        public PhysicsShape2D GetShape(int shapeIndex)
        {
            return new PhysicsShape2D { shapeType = Source.Kind, radius = Source.Radius };
        }

        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
        {
            vertices.Clear();
            for (int i = 0; i < Source.Corners; i++) vertices.Add(Source.Corner(i));
        }
    }

    public abstract class Collider2D : Behaviour
    {
        public bool isTrigger;
        public Vector2 offset;

        public Rigidbody2D attachedRigidbody =>
            GetComponent<Rigidbody2D>() ?? transform.parent?.GetComponent<Rigidbody2D>();
        public int shapeCount => enabled ? 1 : 0;

        internal abstract PhysicsShapeType2D Kind { get; }
        internal int Corners => Kind == PhysicsShapeType2D.Polygon ? 4 : (int)Kind + 1;
        internal float Radius => Rounding * Math.Abs(transform.lossyScale.y);
        internal Vector2 Centre => Scaled(offset);
        internal abstract float Rounding { get; }
        internal abstract Vector2 Half { get; }

        /// <summary>In the body's axes.</summary>
        internal Vector2 Corner(int i)
        {
            var corner = new Vector2(i == 1 || i == 2 ? Half.x : -Half.x, i < 2 ? -Half.y : Half.y);
            return Scaled(offset + corner);
        }

        Vector2 Scaled(Vector2 v)
        {
            return new Vector2(v.x * transform.lossyScale.x, v.y * transform.lossyScale.y);
        }

        public uint GetShapeHash()
        {
            return (uint)HashCode.Combine(Corner(0).x, Corner(0).y, Corner(2).x, Corner(2).y,
                                          Radius);
        }

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            physicsShapeGroup.Source = this;
            return shapeCount;
        }

        /// <summary>It returns its input if that is inside, or if the collider is
        /// disabled.</summary>
        public Vector2 ClosestPoint(Vector2 position)
        {
            if (!enabled) return position;
            Rigidbody2D body = attachedRigidbody;
            Vector2 own = (position - body.position).Turned(-body.rotation) - Centre;
            Vector2 half = Scaled(Half);
            float x = Math.Abs(half.x), y = Math.Abs(half.y);
            var core = new Vector2(Mathf.Clamp(own.x, -x, x), Mathf.Clamp(own.y, -y, y));
            Vector2 away = own - core;
            if (away.magnitude <= Radius) return position;
            Vector2 nearest = core + away * (Radius / away.magnitude);
            return body.position + (nearest + Centre).Turned(body.rotation);
        }

        internal override void Begin() => Physics2D.Colliders.Add(this);

        internal override void End()
        {
            Physics2D.Colliders.Remove(this);
            base.End();
        }
    }

    public sealed class BoxCollider2D : Collider2D
    {
        public Vector2 size = new Vector2(1, 1);
        internal override PhysicsShapeType2D Kind => PhysicsShapeType2D.Polygon;
        internal override float Rounding => 0;
        internal override Vector2 Half => size * 0.5f;
    }

    public sealed class CircleCollider2D : Collider2D
    {
        public float radius = 0.5f;
        internal override PhysicsShapeType2D Kind => PhysicsShapeType2D.Circle;
        internal override float Rounding => radius;
        internal override Vector2 Half => Vector2.zero;
    }

    /// <summary>It lies along x.</summary>
    public sealed class CapsuleCollider2D : Collider2D
    {
        public Vector2 size;
        internal override PhysicsShapeType2D Kind => PhysicsShapeType2D.Capsule;
        internal override float Rounding => size.y / 2;
        internal override Vector2 Half => new Vector2((size.x - size.y) / 2, 0);
    }

    public sealed class Rigidbody2D : Component
    {
        Vector2 motion;
        float turning, damping, spinDamping = 0.05f, stillFor;
        bool asleep;

        public RigidbodyType2D bodyType;
        public RigidbodySleepMode2D sleepMode = RigidbodySleepMode2D.StartAwake;
        public RigidbodyInterpolation2D interpolation;
        public bool simulated = true, freezeRotation, useAutoMass;
        public float mass = 1, gravityScale = 1;
        public Vector2 totalForce;

        // clang-format off
        public Vector2 position { get => transform.position; set => transform.position = value; }
        public float rotation { get => transform.Degrees; set => transform.Degrees = value; }
        public float angularVelocity { get => turning; set { turning = value; if (value != 0) WakeUp(); } }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => motion; set => SetMotion(value); }
        public float linearDamping { get => damping; set => damping = value; }
        public float angularDamping { get => spinDamping; set => spinDamping = value; }
#else
        public Vector2 velocity { get => motion; set => SetMotion(value); }
        public float drag { get => damping; set => damping = value; }
        public float angularDrag { get => spinDamping; set => spinDamping = value; }
#endif
        // clang-format on

        /// <summary>That of its first solid collider, as no test has two.</summary>
        public Vector2 centerOfMass
        {
            get {
                foreach (Collider2D one in Physics2D.Colliders)
                    if (one.attachedRigidbody == this && one.enabled && !one.isTrigger)
                        return one.Centre;
                return Vector2.zero;
            }
        }

        public Vector2 worldCenterOfMass => position + centerOfMass.Turned(rotation);

        public bool IsSleeping() => asleep;
        public void WakeUp() => (asleep, stillFor) = (false, 0);
        public void Sleep() => (asleep, motion, turning) = (true, Vector2.zero, 0);

        public void AddForce(Vector2 force)
        {
            totalForce += force;
            WakeUp();
        }

        public int GetAttachedColliders(List<Collider2D> results)
        {
            results.Clear();
            foreach (Collider2D one in Physics2D.Colliders)
                if (one.attachedRigidbody == this) results.Add(one);
            return results.Count;
        }

        void SetMotion(Vector2 value)
        {
            motion = value;
            if (value.magnitude > 0) WakeUp();
        }

        internal void Simulate(float dt)
        {
            if (asleep) return;
            if (bodyType == RigidbodyType2D.Dynamic)
            {
                motion += (Physics2D.gravity * gravityScale + totalForce * (1 / mass)) * dt;
                motion *= 1 / (1 + dt * damping);
                turning /= 1 + dt * spinDamping;
            }
            totalForce = Vector2.zero;
            Vector2 centre = worldCenterOfMass + motion * dt;
            rotation += turning * dt;
            position = centre - centerOfMass.Turned(rotation);
            bool slow = motion.magnitude < Physics2D.linearSleepTolerance &&
                        Math.Abs(turning) < Physics2D.angularSleepTolerance;
            stillFor = slow ? stillFor + dt : 0;
            if (stillFor >= Physics2D.timeToSleep) Sleep();
        }
    }
}
