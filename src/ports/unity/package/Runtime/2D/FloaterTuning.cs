using System;
using UnityEngine;

namespace Leeway
{
    // Each constant has one line for its range and unit, and one for its default.
    // clang-format off

    /// <summary>A floater's constants. A metre is one world unit.</summary>
    [Serializable]
    public sealed class FloaterTuning : Tuning
    {
        [Min(0), Tooltip("As a share of water's. It decides the draft.")]
        public double density = 0.5;
        [Range(-1, 1), Tooltip("How far its weight hangs below its centre, as a share of its height.")]
        public double ballast;
        [Tooltip("Lifts it by the wet share of its box, so that nothing rights it.")]
        public bool byBounds;
        [Min(0), Tooltip("1/s, times the mass that it displaces.")]
        public double linearDrag = 1.2;
        [Min(0), Tooltip("Of the wet edges that lead.")]
        public double dragCoefficient = 1;
        [Min(0), Tooltip("1/s, when it is wholly wet.")]
        public double angularDrag = 2.5;
        [Range(0, 1), Tooltip("The share of its drag that it has towards its bow.")]
        public double along = 1;
        [Min(0), Tooltip("m into the screen. It scales the mass.")]
        public double thickness = 1;
        [Range(0, 1), Tooltip("How much of the waves' sideways push it feels.")]
        public double surf = 1;
        [Min(0), Tooltip("kg. The motor speeds any body up as it would one of this mass.")]
        public double hullMass = 1000;
        public Outboard motor = new Outboard();

        [Serializable]
        public sealed class Outboard
        {
            [Min(0), Tooltip("N, at rest and full throttle. 0 is no motor.")]
            public double thrust;
            [Min(0), Tooltip("m/s at which it would push no more.")]
            public double freeSpeed = 30;
            [Range(0, 1), Tooltip("The share of its thrust that it has astern.")]
            public double astern = 0.6;
            [Range(-1, 1), Tooltip("Where the propeller is, from the bow to the stern.")]
            public double aft = 0.9;
            [Range(-1, 1), Tooltip("Where the propeller is, from the top to the keel.")]
            public double depth = 1;
        }
        // clang-format on

        internal override long Check()
        {
            var audit = new Audit();
            audit.Positive(density, "density");
            audit.Finite(ballast, "ballast");
            audit.Flag(byBounds);
            audit.Amount(linearDrag, "linearDrag");
            audit.Amount(dragCoefficient, "dragCoefficient");
            audit.Amount(angularDrag, "angularDrag");
            audit.Share(along, "along");
            audit.Positive(thickness, "thickness");
            audit.Share(surf, "surf");
            audit.Positive(hullMass, "hullMass");
            audit.Amount(motor.thrust, "motor.thrust");
            audit.Limit(motor.freeSpeed, "motor.freeSpeed");
            audit.Share(motor.astern, "motor.astern");
            audit.Within(motor.aft, -1, 1, "motor.aft");
            audit.Within(motor.depth, -1, 1, "motor.depth");
            return audit.Digest;
        }
    }
}
