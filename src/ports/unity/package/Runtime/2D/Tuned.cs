using System;
using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>What boats and floaters share: a tuning, a body, and a step that names each
    /// mistake once.</summary>
    public abstract class Tuned<T> : MonoBehaviour
        where T : Tuning, new()
    {
        [Tooltip("Where the bow points while the body is not rotated.")]
        public Bow bow;
        [Tooltip("From full astern to full ahead.")]
        [Range(-1, 1)]
        public float throttle;
        [Tooltip("Leaves the Rigidbody 2D its own mass. It moves the same until it is pushed.")]
        public bool keepMass;
        public T tuning;

        // Unity saves the tuning with the scene, where it would hide a script that is pasted anew.
        // So the digest of the script that it came from is saved too.
        [SerializeField]
        [HideInInspector]
        long savedFrom;
        readonly long scripted;

        readonly HashSet<string> said = new HashSet<string>();
        Hull hull;

        protected Tuned()
        {
            Tune(tuning = new T());
            try
            {
                savedFrom = scripted = tuning.Check();
            }
            catch (ArgumentException)
            {
                // The first step names the mistake, since a constructor must not throw in Unity.
            }
        }

        /// <summary>If set, it gives the current at a place, in world units a second.</summary>
        public Func<Vector2, Vector2> CurrentAt { get; set; }

        internal Hull Hull
        {
            get {
                if (hull == null || !hull.Body)
                    hull = TryGetComponent(out Rigidbody2D body) ? new Hull(body) : null;
                return hull;
            }
        }

        /// <summary>A tuning from the page overrides this.</summary>
        protected virtual void Tune(T constants)
        {
        }

        internal abstract void Step(double dt);

        internal void WarnOnce(string message)
        {
            if (said.Add(message)) Debug.LogWarning($"leeway: {name}: {message}", this);
        }

        protected void OnValidate()
        {
            if (savedFrom == scripted) return;
            Tune(tuning = new T());
            savedFrom = scripted;
        }

        protected void Awake() => OnValidate();

        protected void FixedUpdate()
        {
            if (Physics2D.simulationMode == SimulationMode2D.Update)
                WarnOnce("set the Simulation Mode to Fixed Update, in the Physics 2D settings");
            if (Time.fixedDeltaTime > 0.5f)
                WarnOnce(
                    "the Fixed Timestep is over half a second. It is in seconds, such as 0.02");
            try
            {
                Step(Time.fixedDeltaTime);
            }
            catch (ArgumentException error)
            {
                if (said.Add(error.Message))
                    Debug.LogError($"leeway: {name}: {error.Message}", this);
            }
        }
    }
}
