using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>Faked weight for a car that the game already drives. Imagine a ring on the ground
    /// round the car. The point of it that the car accelerates towards is lifted, and the opposite
    /// point is pushed down, so the car pitches and leans on its own springs.</summary>
    [AddComponentMenu("Leeway/Car Weight 3D")]
    [DefaultExecutionOrder(100)]
    [DisallowMultipleComponent]
    public class CarWeight3D : Rider3D
    {
        [Range(0, 2), Tooltip("The size of the two forces. 1 dives like a real car.")]
        public float lift = 1;
        [Tooltip("Makes the ring as wide as it is long, so that the car leans more.")]
        public bool circle;
        [Min(0.1f), Tooltip("m: the ring's length.")]
        public float wheelbase = 2.5789f;
        [Min(0.1f), Tooltip("m: the ellipse's width.")]
        public float track = 1.375f;
        [Min(0), Tooltip("m: of the centre of gravity that is faked.")]
        public float height = 0.5749f;
        [Min(0), Tooltip("m/s²: keeps a collision from flipping the car.")]
        public float maxAcceleration = 15;
        [Range(0.01f, 1), Tooltip("s over which the acceleration is averaged.")]
        public float smoothing = 0.06f;

        /// <summary>Where the ring is lifted, from the centre of mass, in world axes.</summary>
        public Vector3 Point { get; private set; }
        /// <summary>N, upwards there and downwards opposite.</summary>
        public float Force { get; private set; }

        Vector3 felt;          // m/s^2: z is ahead, and x is to the left
        Vector3? lastVelocity; // at the last step
        float elapsed;         // since then

        private protected override IEnumerable<float> Tunable() => new[] { lift, circle? 1 : 0 };

        private protected override void Forget() => (felt, lastVelocity) = (Vector3.zero, null);

        private protected override void Step(float dt)
        {
            Vector3 ahead = Heading, left = Course.LeftOf(ahead);
            // The difference is taken in the world and then turned, or a steady turn is not felt.
            if ((Velocity - lastVelocity) / elapsed is Vector3 change)
            {
                var now = new Vector3(Vector3.Dot(change, left), 0, Vector3.Dot(change, ahead));
                now = Vector3.ClampMagnitude(now, maxAcceleration);
                felt = now + (felt - now) * Mathf.Exp(-elapsed / smoothing);
            }
            (lastVelocity, elapsed) = (Velocity, dt);

            Vector3 towards = felt.normalized / 2;
            Point = ahead * towards.z * wheelbase + left * towards.x * (circle ? wheelbase : track);
            Force = lift * Body.mass * felt.magnitude * height / wheelbase;
            // The two forces cancel, and leave only their torque.
            if (!float.IsFinite(Force + Point.magnitude))
                Say("it needs finite constants, and a wheelbase");
            else if (Force > 1e-3f * Body.mass) // any torque would keep the car awake
                Body.AddTorque(Vector3.Cross(Point, Vector3.up * Force) * 2);
        }
    }
}
