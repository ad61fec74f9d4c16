namespace Leeway.Laws
{
    /// <summary>Sums of drags, each of which resists motion along one line.</summary>
    static class Damper
    {
        public static Rates Along(Twist line, double strength)
        {
            Twist strong = line * strength;
            return new Rates(strong * line.X, strong * line.Y, strong * line.Spin);
        }

        /// <summary>Solves (M + k) u = impulse, for a body whose mass is 1.</summary>
        public static Twist YieldTo(Rates k, double moment, Twist impulse)
        {
            double perX = 1 / (1 + k.X.X), yByX = k.X.Y * perX, spinByX = k.X.Spin * perX;
            double perY = 1 / (1 + k.Y.Y - yByX * k.X.Y);
            double coupling = k.Y.Spin - yByX * k.X.Spin, spinByY = coupling * perY;
            double turning = k.Spin.Spin - spinByX * k.X.Spin - spinByY * coupling;
            double y = impulse.Y - yByX * impulse.X;
            double spin = (impulse.Spin - spinByX * impulse.X - spinByY * y) / (moment + turning);
            y = y * perY - spinByY * spin;
            return new Twist(impulse.X * perX - yByX * y - spinByX * spin, y, spin);
        }
    }
}
