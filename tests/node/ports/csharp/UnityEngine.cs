// A stand-in for the little of Unity that the scripts use, after its scripting reference. Each
// variant has only its own version's names. Bodies move as in Box2D 2, which Unity is built on, and
// any velocity that is set wakes a body and restarts its timer, which is the worst that Unity may
// do.

using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public static Vector2 zero => new Vector2(0, 0);
        public static Vector2 right => new Vector2(1, 0);
        public static Vector2 down => new Vector2(0, -1);
        public float magnitude => (float)Math.Sqrt(x * x + y * y);
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b)
        {
            return new Vector2(a.x + b.x, a.y + b.y);
        }
        public static Vector2 operator *(Vector2 a, float by)
        {
            return new Vector2(a.x * by, a.y * by);
        }
    }

    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static float Clamp(float v, float min, float max) => v<min? min : v> max ? max : v;
    }

    public static class Time
    {
        public static float fixedDeltaTime = 0.02f;
        public static double timeAsDouble;
    }

    public static class Physics2D
    {
        public static Vector2 gravity = new Vector2(0, -9.81f);
        public static float linearSleepTolerance = 0.01f, angularSleepTolerance = 2,
                            timeToSleep = 0.5f;
    }

    public static class Debug
    {
        internal static object Logged;
        public static void LogError(object message, Object context) => Logged = message;
    }

    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip)
        {
        }
    }
    public class HeaderAttribute : Attribute
    {
        public HeaderAttribute(string header)
        {
        }
    }
    public class RequireComponent : Attribute
    {
        public RequireComponent(Type required)
        {
        }
    }
    public class DisallowMultipleComponent : Attribute
    {
    }
    public class Object
    {
    }

    public class MonoBehaviour : Object
    {
        internal Rigidbody2D Attached;
        public bool enabled = true;
        public T GetComponent<T>() => (T)(object)Attached;

        public T[] GetComponentsInChildren<T>()
        {
            foreach (Collider2D collider in Attached.Colliders) collider.Body = Attached;
            return (T[])(object)Attached.Colliders.ToArray();
        }
    }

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
    public enum PhysicsShapeType2D
    {
        Circle,
        Capsule,
        Polygon,
        Edges
    }

    public struct PhysicsShape2D
    {
        public PhysicsShapeType2D shapeType;
        public float radius;
    }

    public class PhysicsShapeGroup2D
    {
        internal Collider2D Source;
        public PhysicsShape2D GetShape(int shapeIndex) => Source.Shape;

        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
        {
            vertices.Clear();
            vertices.AddRange(Source.Points);
        }
    }

    public class Collider2D : Object
    {
        internal PhysicsShape2D Shape;
        internal Vector2[] Points;
        internal Rigidbody2D Body;
        public bool isTrigger;

        /// <summary>For a position outside the collider.</summary>
        public Vector2 ClosestPoint(Vector2 position)
        {
            double angle = Body.rotation / Mathf.Rad2Deg, least = double.MaxValue;
            var ahead = new Vector2((float)Math.Cos(angle), (float)Math.Sin(angle));
            Vector2[] corners = Array.ConvertAll(Points, p => p + Body.centerOfMass * -1);
            corners =
                Array.ConvertAll(corners, p => ahead * p.x + new Vector2(-ahead.y, ahead.x) * p.y +
                                               Body.worldCenterOfMass);
            Vector2 best = position;
            for (int i = 0; i < corners.Length; i++)
            {
                Vector2 a = corners[i], edge = corners[(i + 1) % corners.Length] + a * -1;
                float share =
                    Vector2.Dot(position + a * -1, edge) / Math.Max(Vector2.Dot(edge, edge), 1e-9f);
                Vector2 point = a + edge * Mathf.Clamp(share, 0, 1), away = position + point * -1;
                if (away.magnitude >= least) continue;
                least = away.magnitude;
                best = point + away * (Shape.radius / away.magnitude);
            }
            return best;
        }

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            physicsShapeGroup.Source = this;
            return 1;
        }
    }

    public class Rigidbody2D : Object
    {
        internal readonly List<Collider2D> Colliders = new List<Collider2D>();
        internal Vector2 Motion;
        internal float Turning, LinearDamping, AngularDamping = 0.05f;
        bool asleep;
        float stillFor;

        public RigidbodyType2D bodyType;
        public RigidbodySleepMode2D sleepMode = RigidbodySleepMode2D.StartAwake;
        public bool simulated = true, freezeRotation;
        public float mass = 1, inertia, rotation, gravityScale = 1;
        public Vector2 centerOfMass, worldCenterOfMass;

        // clang-format off
        public float angularVelocity { get { return Turning; } set { Turning = value; if (value != 0) WakeUp(); } }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get { return Motion; } set { SetMotion(value); } }
        public float linearDamping { get { return LinearDamping; } set { LinearDamping = value; } }
        public float angularDamping { get { return AngularDamping; } set { AngularDamping = value; } }
#else
        public Vector2 velocity { get { return Motion; } set { SetMotion(value); } }
        public float drag { get { return LinearDamping; } set { LinearDamping = value; } }
        public float angularDrag { get { return AngularDamping; } set { AngularDamping = value; } }
#endif
        // clang-format on

        public bool IsSleeping() => asleep;

        public void WakeUp()
        {
            asleep = false;
            stillFor = 0;
        }

        public void Sleep()
        {
            asleep = true;
            Motion = Vector2.zero;
            Turning = 0;
        }

        public int GetAttachedColliders(List<Collider2D> results)
        {
            results.Clear();
            results.AddRange(Colliders);
            return results.Count;
        }

        void SetMotion(Vector2 value)
        {
            Motion = value;
            if (value.magnitude > 0) WakeUp();
        }

        internal void Simulate(float dt)
        {
            if (asleep) return;
            if (bodyType == RigidbodyType2D.Dynamic)
            {
                Motion = (Motion + Physics2D.gravity * (gravityScale * dt)) *
                         (1 / (1 + dt * LinearDamping));
                Turning /= 1 + dt * AngularDamping;
            }
            worldCenterOfMass += Motion * dt;
            rotation += Turning * dt;
            bool slow = Motion.magnitude < Physics2D.linearSleepTolerance &&
                        Math.Abs(Turning) < Physics2D.angularSleepTolerance;
            stillFor = slow ? stillFor + dt : 0;
            if (stillFor >= Physics2D.timeToSleep) Sleep();
        }
    }
}
