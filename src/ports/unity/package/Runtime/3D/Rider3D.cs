using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>One of a body's own axes. Forward is +z, and right is +x.</summary>
    public enum Bow3D
    {
        Forward,
        Back,
        Right,
        Left
    }

    /// <summary>What the river's boat and the car's weight share. Each acts on the Rigidbody beside
    /// it, before every physics step.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public abstract class Rider3D : Tuned3D
    {
        static readonly Vector3[] Bows = { Vector3.forward, Vector3.back, Vector3.right,
                                           Vector3.left };

        [Tooltip("The body's own axis that points ahead.")]
        public Bow3D bow;

        readonly List<Collider> colliders = new List<Collider>();
        Rigidbody body;
        Vector3? expected; // where the body's last velocity should have taken it

        private protected Bounds Hull; // round the colliders, in m along the body's own axes
        private protected float Length, Beam;

        private protected Rigidbody Body => body ? body : body = GetComponent<Rigidbody>();
        private protected Vector3 Ahead => Bows[(int)bow];
        private protected Vector3 Heading => Course.Flat(Body.rotation * Ahead).normalized;

        // clang-format off
#if UNITY_6000_0_OR_NEWER
        private protected Vector3 Velocity { get => Body.linearVelocity; set => Body.linearVelocity = value; }
#else
        private protected Vector3 Velocity { get => Body.velocity; set => Body.velocity = value; }
#endif
        // clang-format on

        /// <summary>Stops the body and forgets its motion, for a respawn.</summary>
        public virtual void ResetMotion()
        {
            if (!Body.isKinematic) Velocity = Body.angularVelocity = Vector3.zero;
            expected = null;
        }

        private protected abstract void Step(float dt);
        private protected abstract void Forget();

        protected void FixedUpdate()
        {
            if (Body.isKinematic || !Measure())
            {
                expected = null;
                return;
            }
            if (Body.mass < 1e-6f) Say("its body has no mass");
            if (Beam > Length) Say("its body is wider than it is long. Set its bow");
            // A move that the body's velocity does not explain was the game's, such as a respawn.
            if (!((Body.position - expected)?.magnitude < Length / 2)) Forget();
            Step(Time.fixedDeltaTime);
            expected = Body.position + Velocity * Time.fixedDeltaTime;
        }

        private protected bool Measure()
        {
            bool found = false;
            Quaternion unturn = Quaternion.Inverse(transform.rotation);
            GetComponentsInChildren(colliders);
            foreach (Collider each in colliders)
            {
                if (!each.enabled || each.isTrigger || !(BoxOf(each) is Bounds box)) continue;
                for (int i = 0; i < 8; i++)
                {
                    var signs = new Vector3((i & 1) * 2 - 1, (i & 2) - 1, (i & 4) / 2 - 1);
                    Vector3 corner = box.center + Vector3.Scale(box.extents, signs);
                    corner = unturn * (each.transform.TransformPoint(corner) - transform.position);
                    if (!found) Hull = new Bounds(corner, Vector3.zero);
                    Hull.Encapsulate(corner);
                    found = true;
                }
            }
            Length = found ? Mathf.Abs(Vector3.Dot(Hull.size, Ahead)) : 0;
            Beam = Hull.size.x + Hull.size.z - Length;
            if (Length == 0) Say("its body has no collider, to carry its mass");
            return Length > 0;
        }

        // In the collider's own axes. Wheels are no part of the hull.
        static Bounds? BoxOf(Collider collider)
        {
            if (collider is BoxCollider box) return new Bounds(box.center, box.size);
            if (collider is MeshCollider mesh && mesh.sharedMesh) return mesh.sharedMesh.bounds;
            if (collider is SphereCollider ball)
                return new Bounds(ball.center, Vector3.one * 2 * ball.radius);
            if (!(collider is CapsuleCollider capsule)) return null;
            Vector3 size = Vector3.one * 2 * capsule.radius;
            size[capsule.direction] = Mathf.Max(capsule.height, size.x);
            return new Bounds(capsule.center, size);
        }
    }
}
