using System;

namespace Leeway.Laws
{
    /// <summary>A velocity and a spin in rad/s, or a force and a torque; or just a point.</summary>
    public struct Twist
    {
        public double X, Y, Spin;

        public Twist(double x, double y, double spin = 0)
        {
            X = x;
            Y = y;
            Spin = spin;
        }

        public static Twist operator +(Twist a, Twist b)
        {
            return new Twist(a.X + b.X, a.Y + b.Y, a.Spin + b.Spin);
        }

        public static Twist operator -(Twist a, Twist b)
        {
            return new Twist(a.X - b.X, a.Y - b.Y, a.Spin - b.Spin);
        }

        public static Twist operator *(Twist a, double by)
        {
            return new Twist(a.X * by, a.Y * by, a.Spin * by);
        }

        public static Twist operator *(Twist a, Twist b)
        {
            return new Twist(a.X * b.X, a.Y * b.Y, a.Spin * b.Spin);
        }

        public double Dot(Twist other) => X * other.X + Y * other.Y + Spin * other.Spin;
        public double Cross(Twist other) => X * other.Y - Y * other.X;
        public double Length => Math.Sqrt(X * X + Y * Y);
        public bool IsZero => X == 0 && Y == 0 && Spin == 0;
        public double Angle => Math.Atan2(Y, X);

        /// <summary>A direction, turned left by a right angle.</summary>
        public Twist Left => new Twist(-Y, X);

        /// <summary>The velocity of a point on a body that moves like this.</summary>
        public Twist At(Twist point) => new Twist(X - point.Y * Spin, Y + point.X * Spin);

        /// <summary>This force at a point, with its torque.</summary>
        public Twist Through(Twist point) => new Twist(X, Y, point.Cross(this));

        public Twist Rotated(double angle)
        {
            double cos = Math.Cos(angle), sin = Math.Sin(angle);
            return new Twist(X * cos - Y * sin, X * sin + Y * cos, Spin);
        }
    }

    /// <summary>The velocity over a step, and at its end.</summary>
    public struct Outcome
    {
        public Twist Mean, End;

        public Outcome(Twist mean, Twist end)
        {
            Mean = mean;
            End = end;
        }
    }

    /// <summary>Each check throws an ArgumentException that names the value.</summary>
    static class Number
    {
        public static double Clamp(double value, double low, double high)
        {
            return Math.Min(Math.Max(value, low), high);
        }

        public static void Check(bool holds, double value, string name)
        {
            if (!holds) throw new ArgumentException($"{name} cannot be {value}");
        }

        public static void CheckFinite(double value, string name)
        {
            Check(Math.Abs(value) <= double.MaxValue, value, name);
        }

        public static void CheckPositive(double value, string name)
        {
            Check(value > 0 && value <= double.MaxValue, value, name);
        }
    }
}
