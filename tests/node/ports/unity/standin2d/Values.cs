// The stand-in's vectors and attributes, and the parts of Unity that draw or read keys.

using System;

// clang-format off
namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 zero => default;
        public static Vector2 right => new Vector2(1, 0);
        public float magnitude => (float)Math.Sqrt(x * x + y * y);
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float by) => new Vector2(a.x * by, a.y * by);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);

        internal Vector2 Turned(float degrees)
        {
            double cos = Math.Cos(degrees * Math.PI / 180), sin = Math.Sin(degrees * Math.PI / 180);
            return new Vector2((float)(x * cos - y * sin), (float)(x * sin + y * cos));
        }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static float Clamp(float v, float min, float max) => v < min ? min : v > max ? max : v;
    }

    public struct LayerMask
    {
        public int value { get; set; }
        public static implicit operator LayerMask(int bits) => new LayerMask { value = bits };
    }

    public sealed class TooltipAttribute : Attribute { public readonly string tooltip; public TooltipAttribute(string text) => tooltip = text; }
    public sealed class MinAttribute : Attribute { public readonly float min; public MinAttribute(float least) => min = least; }
    public sealed class RangeAttribute : Attribute { public readonly float min, max; public RangeAttribute(float low, float high) => (min, max) = (low, high); }
    public sealed class RequireComponent : Attribute { internal readonly Type Type; public RequireComponent(Type type) => Type = type; }
    public sealed class DefaultExecutionOrder : Attribute { internal readonly int Order; public DefaultExecutionOrder(int order) => Order = order; }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }

    public struct Color
    {
        public Color(float r, float g, float b, float a = 1) { }
        public static Color clear => default;
    }

    public struct Rect { public Rect(float x, float y, float width, float height) { } }
    public static class GUI { public static void Label(Rect position, string text) { } }
    public static class Gizmos { public static Color color { get; set; } public static void DrawCube(Vector3 center, Vector3 size) { } }
    public enum CameraClearFlags { Skybox, SolidColor }
    public enum TextureWrapMode { Repeat, Clamp }
    public sealed class SpriteRenderer : Component { public Sprite sprite { get; set; } }
    public sealed class Sprite : Object { public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit) => new Sprite(); }

    public sealed class Texture2D : Object
    {
        public Texture2D(int width, int height) { }
        public TextureWrapMode wrapMode { get; set; }
        public void SetPixel(int x, int y, Color color) { }
        public void Apply() { }
    }

    public sealed class Camera : Behaviour
    {
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }
        public CameraClearFlags clearFlags { get; set; }
        public Color backgroundColor { get; set; }
    }

    namespace Events
    {
        public delegate void UnityAction<A, B>(A a, B b);

        public class UnityEvent<A, B>
        {
            UnityAction<A, B> listeners;
            public void AddListener(UnityAction<A, B> call) => listeners += call;
            public void Invoke(A a, B b) => listeners?.Invoke(a, b);
        }
    }

#if ENABLE_LEGACY_INPUT_MANAGER
    public enum KeyCode { Space, R }

    public static class Input
    {
        static float Held(string key) => Player.Keys.Contains(key) ? 1 : 0;
        public static bool GetKey(KeyCode key) => Held($"{key}") > 0;
        public static float GetAxisRaw(string axis) => axis == "Vertical" ? Held("UpArrow") - Held("DownArrow") : Held("RightArrow") - Held("LeftArrow");
    }
#else
    namespace InputSystem
    {
        public enum Key { Space, R, UpArrow, DownArrow, LeftArrow, RightArrow }
        public sealed class KeyControl { public bool isPressed { get; internal set; } }

        public sealed class Keyboard
        {
            public static Keyboard current { get; } = new Keyboard();
            public KeyControl this[Key key] => new KeyControl { isPressed = Player.Keys.Contains($"{key}") };
        }
    }
#endif
}
