// Unity's 3D values, after its scripting reference. Its axes are left-handed, with y up and z
// ahead.

using System;

namespace UnityEngine
{
    // clang-format off
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public float this[int i] { set { if (i == 0) x = value; else if (i == 1) y = value; else z = value; } }

        public static Vector3 zero => new(0, 0, 0);
        public static Vector3 one => new(1, 1, 1);
        public static Vector3 up => new(0, 1, 0);
        public static Vector3 right => new(1, 0, 0);
        public static Vector3 left => new(-1, 0, 0);
        public static Vector3 forward => new(0, 0, 1);
        public static Vector3 back => new(0, 0, -1);
        public float magnitude => MathF.Sqrt(Dot(this, this));
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 ClampMagnitude(Vector3 v, float most) => v.magnitude > most ? v.normalized * most : v;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + -b;
        public static Vector3 operator -(Vector3 a) => a * -1;
        public static Vector3 operator *(Vector3 a, float by) => new(a.x * by, a.y * by, a.z * by);
        public static Vector3 operator /(Vector3 a, float by) => new(a.x / by, a.y / by, a.z / by);

        // The operators allow a small difference, and Equals none.
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public bool Equals(Vector3 v) => x == v.x && y == v.y && z == v.z;
        public override bool Equals(object other) => other is Vector3 v && Equals(v);
        public override int GetHashCode() => HashCode.Combine(x, y, z);
    }

    public struct Quaternion
    {
        System.Numerics.Quaternion q;

        static System.Numerics.Vector3 Plain(Vector3 v) => new(v.x, v.y, v.z);

        public static Quaternion identity => new() { q = System.Numerics.Quaternion.Identity };
        public static Quaternion Inverse(Quaternion a) => new() { q = System.Numerics.Quaternion.Conjugate(a.q) };
        public static Quaternion AngleAxis(float degrees, Vector3 axis) => new() { q = System.Numerics.Quaternion.CreateFromAxisAngle(Plain(axis.normalized), degrees / Mathf.Rad2Deg) };
        public static Quaternion operator *(Quaternion a, Quaternion b) => new() { q = System.Numerics.Quaternion.Normalize(a.q * b.q) };

        public static Vector3 operator *(Quaternion a, Vector3 v)
        {
            var turned = System.Numerics.Vector3.Transform(Plain(v), a.q);
            return new Vector3(turned.X, turned.Y, turned.Z);
        }

        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            Vector3 z = forward.normalized, x = Vector3.Cross(upwards, z).normalized, y = Vector3.Cross(z, x);
            var axes = new System.Numerics.Matrix4x4(x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, 0, 0, 0, 1);
            return new() { q = System.Numerics.Quaternion.CreateFromRotationMatrix(axes) };
        }
    }

    public struct Pose
    {
        public Vector3 position;
        public Quaternion rotation;

        public Pose(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);
    }

    public struct Bounds
    {
        public Vector3 center, extents;

        public Bounds(Vector3 center, Vector3 size) => (this.center, extents) = (center, size / 2);

        public Vector3 size => extents * 2;
        public Vector3 min => center - extents;

        public void Encapsulate(Vector3 p)
        {
            Vector3 low = min, high = center + extents;
            low = new Vector3(Math.Min(low.x, p.x), Math.Min(low.y, p.y), Math.Min(low.z, p.z));
            high = new Vector3(Math.Max(high.x, p.x), Math.Max(high.y, p.y), Math.Max(high.z, p.z));
            this = new Bounds((low + high) / 2, high - low);
        }
    }

    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static float Abs(float v) => MathF.Abs(v);
        public static float Sqrt(float v) => MathF.Sqrt(v);
        public static float Exp(float v) => MathF.Exp(v);
        public static float Pow(float v, float power) => MathF.Pow(v, power);
        public static float Sign(float v) => v >= 0 ? 1 : -1;
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Min(int a, int b) => Math.Min(a, b);
        public static int CeilToInt(float v) => (int)MathF.Ceiling(v);
        public static int Clamp(int v, int min, int max) => Math.Clamp(v, min, max);
        public static float Clamp(float v, float min, float max) => v < min ? min : v > max ? max : v;
        public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp(t, 0, 1);
    }
}
