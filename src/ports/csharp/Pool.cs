using System;

namespace Leeway
{
    /// <summary>In the world's units. It lies on the side that gravity points to.</summary>
    public sealed class Pool
    {
        public double Level, Left = double.NegativeInfinity, Right = double.PositiveInfinity;
        /// <summary>A y, or either infinity for none.</summary>
        public double Bottom = double.NegativeInfinity;
        /// <summary>As a share of water's.</summary>
        public double Density = 1;
        /// <summary>The water's velocity at the body.</summary>
        public Twist Current;
        /// <summary>If given, what is added to the level at x.</summary>
        public Func<double, double> Surface;
        /// <summary>The surface is straight between the multiples of this. 0 suits the
        /// body.</summary>
        public double Spacing;

        /// <summary>What is wet of an outline. With an up of -1, the world is turned
        /// over.</summary>
        internal Survey Look(Outline outline, bool byBounds, Twist pose, Twist velocity, double up)
        {
            var survey = new Survey(outline, pose.Spin, velocity - Current * up);
            Twist low = survey.Low, high = survey.High, size = survey.Size;
            double left = (up > 0 ? Left : -Right) - pose.X,
                   right = (up > 0 ? Right : -Left) - pose.X;
            double bottom =
                double.IsInfinity(Bottom) ? double.NegativeInfinity : up * Bottom - pose.Y;
            survey.Gap = Math.Max(Math.Max(low.X - right, left - high.X), bottom - high.Y);
            if (survey.Gap >= 0) return survey;

            Survey dry = survey;
            double spacing = Spacing > 0 ? Spacing : Math.Sqrt(outline.Area) / 4;
            double first = Math.Floor((pose.X + Math.Max(low.X, left)) / spacing);
            double more = Surface == null
                              ? 0
                              : Math.Floor((pose.X + Math.Min(high.X, right)) / spacing) - first;
            Number.Check(more < 1e4, spacing, "the pool's spacing");
            double middle = Number.Clamp(Number.Clamp(0, low.X, high.X), left, right), height = 0;
            double behind = Sound(ref dry, first * spacing, pose.Y, up);
            for (int i = 0; i <= more; i++)
            {
                double from = (first + i) * spacing - pose.X, to = (first + i + 1) * spacing;
                double ahead = Sound(ref dry, to, pose.Y, up), slope = (ahead - behind) / spacing;
                var column = new Column(i == 0 ? left : from, i == more ? right : to - pose.X,
                                        behind - slope * from, slope, 1);
                if (middle >= column.Left) height = column.Height + slope * middle;
                if (!byBounds) survey.Add(column);
                behind = ahead;
            }
            if (dry.Crest <= low.Y) return dry;
            survey.Trough = dry.Trough;
            survey.Crest = dry.Crest;

            if (byBounds)
            {
                double deep = Math.Max(Math.Min(height, high.Y) - Math.Max(bottom, low.Y), 0);
                double wet =
                    deep * (Math.Min(high.X, right) - Math.Max(low.X, left)) / (size.X * size.Y);
                survey.Area = wet * outline.Area;
                survey.Swept =
                    wet * (size.Y * Math.Abs(survey.Way.X) + size.X * Math.Abs(survey.Way.Y));
                return survey;
            }
            // Deeper than it is wide, a body does not feel the waves.
            double exposure = Number.Clamp(1 - (survey.Trough - high.Y) / size.X, 0, 1);
            if (exposure == 0 && more > 0)
            {
                survey = dry;
                survey.Add(new Column(left, right, high.Y + size.Y, 0, 1));
            }
            double above = survey.Area;
            if (low.Y < bottom && above > 0) survey.Add(new Column(left, right, bottom, 0, -1));
            if (survey.Area <= 1e-13 * outline.Area) survey.Area = 0;
            survey.Sloped *= survey.Area > 0 ? exposure * exposure * survey.Area / above : 0;
            return survey;
        }

        double Sound(ref Survey survey, double x, double fromY, double up)
        {
            double height = up * (Level + (Surface == null ? 0 : Surface(up * x))) - fromY;
            Number.CheckFinite(height, "the pool's surface");
            survey.Trough = Math.Min(survey.Trough, height);
            survey.Crest = Math.Max(survey.Crest, height);
            return height;
        }
    }
}
