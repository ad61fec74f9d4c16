using System;
using System.Linq;
using UnityEngine;

[RequireComponent(typeof(Rigidbody2D)), DisallowMultipleComponent]
public class LeewayKeel : MonoBehaviour
{
    const double Mass = 100, Moment = 120; // of the 4 m boat that was tuned. Any other feels the same.
    [Min(0), Tooltip("N s/m, across the hull")] public double k = 400.0; // {{k}}
    [Min(0), Tooltip("N s²/m², across the hull")] public double k2 = 0.0; // {{k2}}
    [Min(0), Tooltip("N s/m, along the hull")] public double kForward = 0.0; // {{k_forward}}
    [Tooltip("m aft of the centre")] public double offset = 0.3; // {{offset}}
    [Min(0), Tooltip("1/s")] public double damping = 0.4, spinDamping = 0.8; // {{damping}} {{spin_damping}}
    [Min(0), Tooltip("N, and N m")] public double thrust = 200.0, torque = 180.0; // {{thrust}} {{torque}}
    [Tooltip("World units a second")] public Vector2 current = Vector2.right * 0.0f; // {{current}}
    [Tooltip("Degrees from +x to where the bow points: 90 is up")] public float bow;
    [Range(-1, 1)] public float throttle, helm; // a positive helm turns right
    public Func<Vector2, Vector2> CurrentAt; // if set, it gives the current at a place
    Rigidbody2D body;
    float size, owed, stillFor;
#if UNITY_6000_0_OR_NEWER
    Vector2 Velocity { get => body.linearVelocity; set => body.linearVelocity = value; }
    float OwnSpinDamping => body.angularDamping;
#else
    Vector2 Velocity { get => body.velocity; set => body.velocity = value; }
    float OwnSpinDamping => body.angularDrag;
#endif

    void OnEnable() => (body, size, owed) = (GetComponent<Rigidbody2D>(), 0, 0);

    float Reach(Vector2 way) => GetComponentsInChildren<Collider2D>()
        .Where(part => part.enabled && !part.isTrigger && part.attachedRigidbody == body)
        .Select(part => Vector2.Dot(part.ClosestPoint(body.worldCenterOfMass + way * 1000), way))
        .DefaultIfEmpty().Max();

    void FixedUpdate()
    {
        if (!body.simulated || body.bodyType != RigidbodyType2D.Dynamic) return;
        double angle = (body.rotation + bow) / Mathf.Rad2Deg, c = Math.Cos(angle), s = Math.Sin(angle);
        var ahead = new Vector2((float)c, (float)s);
        if (size == 0) size = (Reach(ahead) + Reach(ahead * -1)) / 4;
        if (size == 0) { Debug.LogError("leeway: a keel needs a solid Collider2D", this); enabled = false; return; }
        Vector2 flow = CurrentAt == null ? current : CurrentAt(body.worldCenterOfMass);
        if (double.IsNaN(0.0 * (flow.x + flow.y + throttle + helm)))
        { Debug.LogError("leeway: a keel's throttle, helm and current must be finite", this); enabled = false; return; }
        double dt = owed + Time.fixedDeltaTime / 2, ease = body.freezeRotation ? 0 : 1 / Moment;
        owed = Time.fixedDeltaTime / 2; // half of a step's drag comes before the move, and half after

        // Setting a velocity may keep a body awake, so this does the timing.
        bool driven = flow.magnitude > 0 || throttle != 0 || helm != 0;
        bool still = Velocity.magnitude + Math.Abs(body.angularVelocity) / 200 < Physics2D.linearSleepTolerance;
        stillFor = still && !driven && !body.IsSleeping() ? stillFor + Time.fixedDeltaTime : 0;
        if (stillFor > Physics2D.timeToSleep && body.sleepMode != RigidbodySleepMode2D.NeverSleep) body.Sleep();
        if (driven) body.WakeUp(); else if (body.IsSleeping()) return;

        double x = (Velocity.x - flow.x) / size, y = (Velocity.y - flow.y) / size;
        double push = Mathf.Clamp(throttle, -1, 1) * thrust / Mass * dt / 2;
        double turn = Mathf.Clamp(-helm, -1, 1) * torque * ease * dt / 2, fade = Math.Exp(-spinDamping * dt / 2);
        double along = (x * c + y * s + push) * Math.Exp(-(damping + kForward / Mass) * dt) + push;
        double across = (y * c - x * s) * Math.Exp(-damping * dt);
        double spin = (body.angularVelocity / Mathf.Rad2Deg + turn) * fade;

        // F = -(k + k2 |slide|) slide at the keel, solved exactly: stable for any k.
        double slide = across - spin * offset, w = 1 / Mass + offset * offset * ease;
        double p = k * w * dt > 1e-8 ? (1 - Math.Exp(-k * w * dt)) / (k * w) : dt;
        double j = -slide * p * (k + k2 * Math.Abs(slide)) / (1 + k2 * Math.Abs(slide) * w * p);
        Velocity = flow + (ahead * (float)along + new Vector2(-ahead.y, ahead.x) * (float)(across + j / Mass)) * size;
        spin = (spin - j * offset * ease) * fade + turn;
        if (OwnSpinDamping == 0.05f) spin *= 1 + 0.05 * Time.fixedDeltaTime; // undoes Unity's default
        if (ease > 0) body.angularVelocity = (float)spin * Mathf.Rad2Deg;
    }
}
