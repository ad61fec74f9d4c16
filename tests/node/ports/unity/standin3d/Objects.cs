// Unity's objects and its 3D Rigidbody, after its scripting reference. Bodies move as in PhysX, on
// which Unity is built. There are no contacts, no parents and no sleep.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    // clang-format off
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) {} }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) {} }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) {} }
    public class MinAttribute : Attribute { public MinAttribute(float min) {} }
    public class RequireComponent : Attribute { public RequireComponent(Type required) {} }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) {} }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) {} }
    public class DisallowMultipleComponent : Attribute {}
    public class SerializeField : Attribute {}
    public class HideInInspector : Attribute {}

    public static class Time { public static float fixedDeltaTime = 0.02f; }
    public static class Physics { public static Vector3 gravity = new(0, -9.81f, 0); }
    public static class Application { public static bool isPlaying => true; }
    public static class Gizmos { public static void DrawLine(Vector3 from, Vector3 to) {} }
    public static class Debug { public static void LogError(object message, Object context) => World.Errors.Add($"{message}"); }

    public class Object
    {
        public string name = "Object";
        public static implicit operator bool(Object exists) => exists != null;
    }

    public class GameObject : Object
    {
        internal readonly List<Component> Components = new();
        public Transform transform { get; } = new();

        public GameObject() => World.Objects.Add(this);
        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type type)
        {
            var made = (Component)Activator.CreateInstance(type);
            made.gameObject = this;
            Components.Add(made);
            World.Send(made, "Awake");
            World.Send(made, "OnEnable");
            return made;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.Components.OfType<T>().FirstOrDefault();

        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(gameObject.Components.OfType<T>());
        }
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 TransformPoint(Vector3 point) => position + rotation * Vector3.Scale(localScale, point);
    }

    public class MonoBehaviour : Component { public bool isActiveAndEnabled => true; }
    public class Mesh : Object { public Bounds bounds; }
    public class Collider : Component { public bool enabled = true, isTrigger; }
    public class BoxCollider : Collider { public Vector3 center, size = Vector3.one; }
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class CapsuleCollider : Collider { public Vector3 center; public float radius, height; public int direction; }
    public class MeshCollider : Collider { public Mesh sharedMesh; }

    public class Rigidbody : Component
    {
        const float AngularDamping = 0.05f, MaxAngularVelocity = 7; // those of a new body
        Vector3 motion, torque;

        public bool isKinematic, useGravity = true;
        public float mass = 1;
        public Vector3 angularVelocity { get; set; }
        public Vector3 centerOfMass { get; set; }
        public Vector3 inertiaTensor { get; set; } = Vector3.one;
        public Vector3 position { get => transform.position; set => transform.position = value; }
        public Quaternion rotation { get => transform.rotation; set => transform.rotation = value; }
        public Vector3 worldCenterOfMass => position + rotation * centerOfMass;
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => motion; set => motion = value; }
#else
        public Vector3 velocity { get => motion; set => motion = value; }
#endif
        public bool IsSleeping() => false;
        public void AddTorque(Vector3 more) => torque += more;

        internal void Simulate(float dt)
        {
            Vector3 own = Quaternion.Inverse(rotation) * torque, inertia = inertiaTensor;
            Vector3 gain = rotation * new Vector3(own.x / inertia.x, own.y / inertia.y, own.z / inertia.z);
            Vector3 spin = (angularVelocity + gain * dt) * (1 - AngularDamping * dt);
            angularVelocity = spin = Vector3.ClampMagnitude(spin, MaxAngularVelocity);
            torque = Vector3.zero;
            if (useGravity) motion += Physics.gravity * dt;
            Vector3 centre = worldCenterOfMass + motion * dt;
            rotation = Quaternion.AngleAxis(spin.magnitude * dt * Mathf.Rad2Deg, spin) * rotation;
            position = centre - rotation * centerOfMass;
        }
    }
    // clang-format on

    /// <summary>This is no part of Unity. It does for a test what Unity's loop does.</summary>
    public static class World
    {
        internal static readonly List<GameObject> Objects = new();
        public static readonly List<string> Errors = new();

        internal static void Send(Component to, string message)
        {
            const BindingFlags Own = BindingFlags.Instance | BindingFlags.NonPublic;
            to.GetType().GetMethod(message, Own)?.Invoke(to, null);
        }

        static IEnumerable<Component> All => Objects.SelectMany(each => each.Components);

        public static void Step()
        {
            foreach (Component each in All) Send(each, "FixedUpdate");
            foreach (Rigidbody body in All.OfType<Rigidbody>()) body.Simulate(Time.fixedDeltaTime);
        }

        public static void Clear()
        {
            foreach (Component each in All) Send(each, "OnDisable");
            Objects.Clear();
            Errors.Clear();
        }
    }
}
