using System;
using System.Linq;
using UnityEngine;

// clang-format off
[RequireComponent(typeof(Rigidbody2D)), DisallowMultipleComponent]
public class LeewayKeel : MonoBehaviour
{
    const double Mass = 100, Moment = 120; // of the 4 m boat that was tuned. Any other feels the same.
    public double k = 400.0, k2 = 0.0; // {{k}} {{k2}} N s/m and N s²/m², across the hull
    public double kForward = 0.0, offset = 0.3; // {{k_forward}} {{offset}} N s/m along it, m aft of the centre
    public double damping = 0.4, spinDamping = 0.8; // {{damping}} {{spin_damping}} 1/s
    public double thrust = 200.0, torque = 180.0; // {{thrust}} {{torque}} N, N m
    public Vector2 current = Vector2.right * 0.0f; // {{current}} world units a second
    public Func<Vector2, Vector2> CurrentAt; // if set, it gives the current at a place
    public float throttle, helm; // from -1 to 1: a positive helm turns right
    Rigidbody2D body;
    float ownGravity, ownDrag, ownSpinDrag, size, owed, stillFor;
#if UNITY_6000_0_OR_NEWER
    Vector2 Velocity { get { return body.linearVelocity; } set { body.linearVelocity = value; } }
    float Drag { get { return body.linearDamping; } set { body.linearDamping = value; } }
    float SpinDrag { get { return body.angularDamping; } set { body.angularDamping = value; } }
#else
    Vector2 Velocity { get { return body.velocity; } set { body.velocity = value; } }
    float Drag { get { return body.drag; } set { body.drag = value; } }
    float SpinDrag { get { return body.angularDrag; } set { body.angularDrag = value; } }
#endif

    void OnEnable()
    {
        body = GetComponent<Rigidbody2D>();
        ownGravity = body.gravityScale; ownDrag = Drag; ownSpinDrag = SpinDrag;
        body.gravityScale = Drag = SpinDrag = size = owed = 0;
    }

    void OnDisable() { body.gravityScale = ownGravity; Drag = ownDrag; SpinDrag = ownSpinDrag; }

    float Reach(Vector2 way) => GetComponentsInChildren<Collider2D>().Where(part => !part.isTrigger)
        .Select(part => Vector2.Dot(part.ClosestPoint(body.worldCenterOfMass + way * 1000), way))
        .DefaultIfEmpty().Max();

    void FixedUpdate()
    {
        if (!body.simulated || body.bodyType != RigidbodyType2D.Dynamic) return;
        double c = Math.Cos(body.rotation / Mathf.Rad2Deg), s = Math.Sin(body.rotation / Mathf.Rad2Deg);
        var bow = new Vector2((float)c, (float)s);
        if (size == 0) size = (Reach(bow) + Reach(bow * -1)) / 4;
        if (size == 0) { Debug.LogError("leeway: a keel needs a solid Collider2D", this); enabled = false; return; }
        Vector2 flow = CurrentAt == null ? current : CurrentAt(body.worldCenterOfMass);
        if (double.IsNaN(0.0 * (flow.x + flow.y + throttle + helm)))
        { Debug.LogError("leeway: a keel's throttle, helm and current must be finite", this); return; }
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
        Velocity = flow + (bow * (float)along + new Vector2(-bow.y, bow.x) * (float)(across + j / Mass)) * size;
        if (ease > 0) body.angularVelocity = (float)((spin - j * offset * ease) * fade + turn) * Mathf.Rad2Deg;
    }
}
