using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Leeway
{
    /// <summary>A component whose fields a text from the page can set.</summary>
    public abstract class Tuned3D : MonoBehaviour
    {
        // Unity saves the fields with the scene, where they would hide a script that is pasted
        // anew. So the digest of the script that they came from is saved too.
        [SerializeField]
        [HideInInspector]
        long savedFrom;
        readonly long scripted;

        readonly HashSet<string> said = new HashSet<string>();

        protected Tuned3D()
        {
            Tune();
            foreach (float value in Tunable())
                scripted = unchecked(scripted * 1000003 + BitConverter.SingleToInt32Bits(value));
            savedFrom = scripted;
        }

        /// <summary>A tuning from the page overrides this.</summary>
        protected virtual void Tune()
        {
        }

        /// <summary>The values that such a tuning sets.</summary>
        private protected virtual IEnumerable<float> Tunable() => Enumerable.Empty<float>();

        private protected void Say(string mistake)
        {
            if (said.Add(mistake)) Debug.LogError($"leeway: {name}: {mistake}", this);
        }

        protected void OnValidate()
        {
            if (savedFrom != scripted) Tune();
            savedFrom = scripted;
        }

        protected void Awake() => OnValidate();
    }
}
