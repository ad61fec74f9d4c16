using System;
using Leeway.Laws;

namespace Leeway
{
    /// <summary>The constants of a boat or a floater.</summary>
    [Serializable]
    public abstract class Tuning
    {
        /// <summary>Throws an ArgumentException that names a constant which is out of its range.
        /// Otherwise it returns a number that changes when any constant does.</summary>
        internal abstract long Check();
    }

    /// <summary>Checks constants one by one, and keeps a digest of them.</summary>
    struct Audit
    {
        public long Digest;

        public void Within(double value, double low, double high, string name)
        {
            Number.Check(value >= low && value <= high, value, name);
            Digest = unchecked((Digest ^ (Digest >> 29) ^ BitConverter.DoubleToInt64Bits(value)) *
                               0x2545f4914f6cdd1d);
        }

        public void Finite(double value, string name) => Within(value, -1e30, 1e30, name);
        public void Amount(double value, string name) => Within(value, 0, 1e30, name);
        public void Positive(double value, string name) => Within(value, 1e-30, 1e30, name);
        public void Share(double value, string name) => Within(value, 0, 1, name);
        public void Flag(bool value) => Share(value ? 1 : 0, "");

        /// <summary>A limit, which may be infinite.</summary>
        public void Limit(double value, string name)
        {
            Within(value, 1e-30, double.PositiveInfinity, name);
        }
    }
}
