// A stand-in for Unity's objects and their messages, after its scripting reference. What Unity does
// not have is in the class Player.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class Object
    {
        internal bool Destroyed;
        public virtual string name => "";

        /// <summary>It goes at the end of the frame, and then counts as false.</summary>
        public static void Destroy(Object doomed) => Player.Doomed.Add(doomed);

        public static implicit operator bool(Object one) => one != null && !one.Destroyed;
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        public int layer;

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
            Player.Objects.Add(this);
        }

        public override string name { get; }
        public Transform transform { get; }

        public T AddComponent<T>() => (T)(object)AddComponent(typeof(T));

        public Component AddComponent(Type type)
        {
            foreach (RequireComponent need in type.GetCustomAttributes<RequireComponent>())
                if (!Components.Any(need.Type.IsInstanceOfType)) AddComponent(need.Type);
            var made = (Component)Activator.CreateInstance(type);
            made.gameObject = this;
            Components.Add(made);
            made.Begin();
            return made;
        }

        public T GetComponent<T>()
        {
            foreach (Component one in Components)
                if (one is T found) return found;
            return default;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T found) => (found = GetComponent<T>()) != null;
        public T[] GetComponents<T>() => gameObject.Components.OfType<T>().ToArray();

        /// <summary>Those that are disabled are found too.</summary>
        public T[] GetComponentsInChildren<T>()
        {
            var family =
                Player.Objects.Where(o => o == gameObject || o.transform.parent == transform);
            return family.SelectMany(o => o.Components.OfType<T>()).ToArray();
        }

        internal virtual void Begin() => Destroyed = false;

        internal virtual void End()
        {
            Destroyed = true;
            gameObject.Components.Remove(this);
        }
    }

    /// <summary>A child lies at its parent's origin.</summary>
    public sealed class Transform : Component
    {
        internal float Degrees;
        public Transform parent;
        public Vector3 position, localScale = new Vector3(1, 1, 1);
        public Vector3 lossyScale => parent ? parent.localScale : localScale;

        public Vector3 TransformVector(Vector3 v)
        {
            return new Vector2(v.x * lossyScale.x, v.y * lossyScale.y).Turned(Degrees);
        }
    }

    public class Behaviour : Component
    {
        bool on = true;

        public bool enabled
        {
            get => on;
            set {
                if (on == value) return;
                on = value;
                string message = on ? "OnEnable" : "OnDisable";
                if (this is MonoBehaviour script) script.Send(message);
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();
        internal int Order;

        internal void Send(string message)
        {
            if (!messages.TryGetValue(message, out Action action))
            {
                MethodInfo method = GetType().GetMethod(
                    message, BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public);
                messages[message] = action = (Action)method?.CreateDelegate(typeof(Action), this);
            }
            action?.Invoke();
        }

        internal override void Begin()
        {
            Order = GetType().GetCustomAttribute<DefaultExecutionOrder>()?.Order ?? 0;
            Player.Born.Add(this);
            Send("Awake");
            Send("OnEnable");
        }

        internal override void End()
        {
            enabled = false;
            Player.Born.Remove(this);
            Player.Scripts.Remove(this);
            base.End();
        }
    }

    public static class Time
    {
        public static float fixedDeltaTime = 0.02f;
        public static double timeAsDouble { get; internal set; }
    }

    public static class Debug
    {
        public static void LogError(object message, Object context) => Player.Log.Add($"{message}");
        public static void LogWarning(object message, Object context) => LogError(message, context);
    }

    /// <summary>Unity's loop.</summary>
    public static class Player
    {
        internal static readonly List<GameObject> Objects = new List<GameObject>();
        internal static readonly List<MonoBehaviour> Born = new List<MonoBehaviour>(),
                                                     Scripts = new List<MonoBehaviour>();
        internal static readonly List<Object> Doomed = new List<Object>();
        public static readonly List<string> Log = new List<string>();
        public static readonly HashSet<string> Keys = new HashSet<string>();

        public static GameObject Find(string name) => Objects.Find(one => one.name == name);

        public static void NewScene(float step)
        {
            Doomed.AddRange(Objects);
            Bury();
            Log.Clear();
            Keys.Clear();
            (Time.fixedDeltaTime, Time.timeAsDouble) = (step, 0);
            Physics2D.gravity = new Vector2(0, -9.81f);
            Physics2D.simulationMode = SimulationMode2D.FixedUpdate;
        }

        /// <summary>A long frame is several fixed steps, for a third of a second at most.</summary>
        public static void Frame(double seconds = 0)
        {
            double steps = Math.Round(Math.Min(seconds, 1.0 / 3) / Time.fixedDeltaTime);
            for (int i = 0; i < Math.Max(steps, 1); i++)
            {
                while (Born.Count > 0) Start(Born[0]);
                Time.timeAsDouble += Time.fixedDeltaTime;
                Tell("FixedUpdate");
                foreach (GameObject one in Objects)
                    one.GetComponent<Rigidbody2D>()?.Simulate(Time.fixedDeltaTime);
            }
            Tell("Update");
            Tell("LateUpdate");
            Tell("OnGUI");
            Bury();
        }

        /// <summary>Copies what Unity would save of one script into another, as when a scene is
        /// opened after the script has been edited.</summary>
        public static void Reload(MonoBehaviour saved, MonoBehaviour into)
        {
            const BindingFlags All = BindingFlags.Instance | BindingFlags.Public |
                                     BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
            for (Type type = saved.GetType().BaseType; type != typeof(MonoBehaviour);
                 type = type.BaseType)
                foreach (FieldInfo field in type.GetFields(All))
                    if (field.IsPublic || field.IsDefined(typeof(SerializeField)))
                        field.SetValue(into, field.GetValue(saved));
            into.Send("Awake");
        }

        static void Start(MonoBehaviour script)
        {
            Born.Remove(script);
            Scripts.Insert(Scripts.Count(other => other.Order <= script.Order), script);
            script.Send("Start");
        }

        static void Tell(string message)
        {
            foreach (MonoBehaviour script in Scripts)
                if (script.enabled) script.Send(message);
        }

        static void Bury()
        {
            foreach (Object doomed in Doomed)
            {
                (doomed as Component)?.End();
                if (!(doomed is GameObject whole)) continue;
                while (whole.Components.Count > 0) whole.Components.Last().End();
                whole.Destroyed = true;
                Objects.Remove(whole);
            }
            Doomed.Clear();
        }
    }
}
