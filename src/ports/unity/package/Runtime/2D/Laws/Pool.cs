using System;

namespace Leeway.Laws
{
    /// <summary>Water that lies under its surface, in the world's units.</summary>
    public sealed class Pool
    {
        public double Level, Left = double.NegativeInfinity, Right = double.PositiveInfinity;
        public double Depth = double.PositiveInfinity;
        public Twist Current;
        /// <summary>If given, what is added to the level at an x and a time.</summary>
        public Func<double, double, double> Surface;
        /// <summary>The surface is straight between posts that stand this far apart.</summary>
        public double Spacing = 0.25;

        double PostHeight(double post, double time)
        {
            double height = Level + Surface(post * Spacing, time);
            Number.CheckFinite(height, "the water's surface");
            return height;
        }

        /// <summary>The y of the surface that bodies float on.</summary>
        public double HeightAt(double x, double time)
        {
            if (Surface == null) return Level;
            double post = Math.Floor(x / Spacing), behind = PostHeight(post, time);
            return behind + (PostHeight(post + 1, time) - behind) * (x / Spacing - post);
        }

        /// <summary>Finds the range of the surface across a survey's box.</summary>
        internal void Sound(ref Survey seen)
        {
            Twist at = seen.At, low = seen.Low + at, high = seen.High + at;
            if (low.X >= Right || high.X <= Left || high.Y <= Level - Depth) return;
            if (Surface == null)
            {
                seen.Trough = seen.Crest = Level - at.Y;
                return;
            }
            seen.FirstPost = Math.Floor(Math.Max(low.X, Left) / Spacing);
            double strips = Math.Floor(Math.Min(high.X, Right) / Spacing) - seen.FirstPost + 1;
            Number.Check(strips <= 1e5, Spacing * 36, "the wavelength, beside so large a body,");
            seen.Strips = (int)strips;
            for (int i = 0; i <= strips; i++)
            {
                double height = PostHeight(seen.FirstPost + i, seen.Time) - at.Y;
                seen.Trough = Math.Min(seen.Trough, height);
                seen.Crest = Math.Max(seen.Crest, height);
            }
            // Deeper than it is wide, a body does not feel the surface's slope.
            double near = Number.Clamp(1 - (seen.Trough - seen.High.Y) / seen.Size.X, 0, 1);
            seen.Exposure = near * near;
        }

        /// <summary>The surface's height over a body's centre, at an x from that centre.</summary>
        internal double Over(in Survey seen, double x)
        {
            return HeightAt(Number.Clamp(seen.At.X + x, Left, Right), seen.Time) - seen.At.Y;
        }

        internal bool Covers(in Survey seen, Twist point)
        {
            Twist at = seen.At + point;
            return at.X >= Left && at.X <= Right && at.Y >= Level - Depth &&
                   point.Y <= Over(seen, point.X);
        }

        /// <summary>Adds up what is wet in a survey that has been sounded.</summary>
        internal void Wet(ref Survey seen)
        {
            double left = Left - seen.At.X, right = Right - seen.At.X;
            double bottom = Level - Depth - seen.At.Y;
            if (seen.Exposure == 0)
            {
                double height = Math.Min(seen.Trough, seen.High.Y + seen.Size.Y);
                seen.Add(new Column(left, right, height, 0, 1));
            }
            else
            {
                double behind = PostHeight(seen.FirstPost, seen.Time) - seen.At.Y;
                for (int i = 0; i < seen.Strips; i++)
                {
                    double post = seen.FirstPost + i, from = post * Spacing - seen.At.X;
                    double to = i == seen.Strips - 1 ? right : (post + 1) * Spacing - seen.At.X;
                    double ahead = PostHeight(post + 1, seen.Time) - seen.At.Y;
                    double slope = (ahead - behind) / Spacing;
                    seen.Add(new Column(i == 0 ? left : from, to, behind - slope * from, slope, 1));
                    behind = ahead;
                }
            }
            double above = seen.Area;
            if (seen.Low.Y >= bottom || above <= 0) return;
            seen.Add(new Column(left, right, bottom, 0, -1));
            seen.Sloped *= seen.Area / above;
        }

        /// <summary>The share of a survey's box that is wet.</summary>
        internal double WetShareOfBox(in Survey seen)
        {
            Twist low = seen.Low, high = seen.High;
            double top = Math.Min(Over(seen, Number.Clamp(0, low.X, high.X)), high.Y);
            double deep = Math.Max(top - Math.Max(Level - Depth - seen.At.Y, low.Y), 0);
            double wide = Math.Min(high.X, Right - seen.At.X) - Math.Max(low.X, Left - seen.At.X);
            return deep * wide / (seen.Size.X * seen.Size.Y);
        }
    }
}
