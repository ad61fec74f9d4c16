using System;
using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>A Rigidbody2D, the same in Unity 2022 and Unity 6.</summary>
    sealed class Hull
    {
        public readonly Rigidbody2D Body;
        float gravityScale, stillFor;
        Vector2 damping;

        public Hull(Rigidbody2D body)
        {
            Body = body;
        }

        // clang-format off
#if UNITY_6000_0_OR_NEWER
        public Vector2 Velocity
        {
            get { return Body.linearVelocity; }
            set { Body.linearVelocity = value; }
        }

        Vector2 Damping
        {
            get { return new Vector2(Body.linearDamping, Body.angularDamping); }
            set { Body.linearDamping = value.x; Body.angularDamping = value.y; }
        }
#else
        public Vector2 Velocity
        {
            get { return Body.velocity; }
            set { Body.velocity = value; }
        }

        Vector2 Damping
        {
            get { return new Vector2(Body.drag, Body.angularDrag); }
            set { Body.drag = value.x; Body.angularDrag = value.y; }
        }
#endif
        // clang-format on

        public bool IsDynamic => Body.simulated && Body.bodyType == RigidbodyType2D.Dynamic;
        public double Angle => Body.rotation * (Math.PI / 180);
        public double Spin => Body.angularVelocity * (Math.PI / 180);

        public void Give(double x, double y, double spin)
        {
            Velocity = new Vector2((float)x, (float)y);
            if (!Body.freezeRotation) Body.angularVelocity = (float)(spin * 180 / Math.PI);
        }

        /// <summary>Turns off the body's own gravity and damping, until Restore.</summary>
        public void Launch()
        {
            gravityScale = Body.gravityScale;
            damping = Damping;
            Body.gravityScale = 0;
            Damping = Vector2.zero;
        }

        public void Restore()
        {
            if (Body == null) return;
            Body.gravityScale = gravityScale;
            Damping = damping;
        }

        /// <summary>Setting a velocity may keep a body awake, so this does the timing.</summary>
        public bool Sleeps(bool driven)
        {
            bool slow = Velocity.magnitude < Physics2D.linearSleepTolerance &&
                        Math.Abs(Body.angularVelocity) < Physics2D.angularSleepTolerance;
            bool mayRest = !driven && Body.sleepMode != RigidbodySleepMode2D.NeverSleep;
            stillFor = slow && mayRest && !Body.IsSleeping() ? stillFor + Time.fixedDeltaTime : 0;
            if (driven)
                Body.WakeUp();
            else if (stillFor > Physics2D.timeToSleep)
                Body.Sleep();
            return Body.IsSleeping();
        }

        /// <summary>Visits each shape that is no trigger, in the body's own axes.</summary>
        public void EachShape(Action<PhysicsShape2D, List<Vector2>> visit)
        {
            var colliders = new List<Collider2D>();
            var points = new List<Vector2>();
            Body.GetAttachedColliders(colliders);
            foreach (Collider2D collider in colliders)
            {
                var group = new PhysicsShapeGroup2D();
                int count = collider.isTrigger ? 0 : collider.GetShapes(group);
                for (int i = 0; i < count; i++)
                {
                    group.GetShapeVertices(i, points);
                    visit(group.GetShape(i), points);
                }
            }
        }

        /// <summary>The length of its shapes along its +x.</summary>
        public float MeasureLength()
        {
            float stern = float.PositiveInfinity, bow = float.NegativeInfinity;
            Action<PhysicsShape2D, List<Vector2>> widen = (shape, points) =>
            {
                foreach (Vector2 point in points)
                {
                    stern = Math.Min(stern, point.x - shape.radius);
                    bow = Math.Max(bow, point.x + shape.radius);
                }
            };
            EachShape(widen);
            if (bow > stern) return bow - stern;
            throw new ArgumentException(
                "leeway: the boat needs a Collider2D that is no trigger, or a Hull Length");
        }
    }
}
