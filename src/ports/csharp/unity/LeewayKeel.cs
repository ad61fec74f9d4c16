using System;
using Leeway;
using UnityEngine;

/// <summary>A keel for a boat seen from above, with its bow along +x.</summary>
[RequireComponent(typeof(Rigidbody2D)), DisallowMultipleComponent]
public class LeewayKeel : MonoBehaviour
{
    // clang-format off
    [Header("As tuned, for a boat of 100 kg and 4 m")]
    [Tooltip("Drag across the hull, in N s/m.")]
    public double k = 400.0; // {{k}}
    [Tooltip("Drag across the hull that grows with the slide, in N s²/m².")]
    public double k2 = 0.0; // {{k2}}
    [Tooltip("Drag along the hull, in N s/m.")]
    public double kForward = 0.0; // {{k_forward}}
    [Tooltip("How far aft of the centre of mass the keel is, in m.")]
    public double offset = 0.3; // {{offset}}
    [Tooltip("Slows it in every direction, in 1/s.")]
    public double damping = 0.4; // {{damping}}
    [Tooltip("Slows its turning, in 1/s.")]
    public double spinDamping = 0.8; // {{spin_damping}}
    [Tooltip("The push at full throttle, in N.")]
    public double thrust = 200.0; // {{thrust}}
    [Tooltip("The turn at full helm, in N m.")]
    public double torque = 180.0; // {{torque}}

    [Header("In your game")]
    [Tooltip("The water's velocity, in world units a second.")]
    public Vector2 current = Vector2.right * 0.0f; // {{current}}
    [Tooltip("The hull's length in world units. 0 measures the colliders along +x.")]
    public float hullLength;
    [Tooltip("From full astern, -1, to full ahead, 1.")]
    public float throttle;
    [Tooltip("From -1 to 1. A positive helm turns right.")]
    public float helm;
    // clang-format on

    /// <summary>If set, it gives the current at a place, instead of the field.</summary>
    public Func<Vector2, Vector2> CurrentAt { get; set; }

    const double Mass = 100, Moment = 120, Length = 4;
    Hull hull;
    float measured;

    void OnEnable()
    {
        hull = new Hull(GetComponent<Rigidbody2D>());
        hull.Launch();
        measured = 0;
    }

    void OnDisable() => hull.Restore();

    void FixedUpdate()
    {
        try
        {
            Step(Time.fixedDeltaTime);
        }
        catch (ArgumentException error)
        {
            Debug.LogError(error.Message, this);
            enabled = false;
        }
    }

    void Step(double dt)
    {
        if (!hull.IsDynamic) return;
        if (hullLength <= 0 && measured == 0) measured = hull.MeasureLength();
        double size = (hullLength <= 0 ? measured : hullLength) / Length;
        Vector2 flow = CurrentAt == null ? current : CurrentAt(hull.Body.worldCenterOfMass);
        if (!(Math.Abs(flow.x + flow.y + throttle + helm + size) <= double.MaxValue))
            throw new ArgumentException(
                "leeway: the current, throttle, helm or Hull Length is not finite");
        if (!(k >= 0 && k2 >= 0 && kForward >= 0 && damping >= 0 && spinDamping >= 0))
            throw new ArgumentException("leeway: a keel's drags and dampings must be 0 or more");
        if (hull.Sleeps(flow.x != 0 || flow.y != 0 || throttle != 0 || helm != 0)) return;

        // The velocity through the water, along and across the hull, in the tuned boat's size.
        // Half of the thrust and turn comes before the drag, and half after it.
        double cos = Math.Cos(hull.Angle), sin = Math.Sin(hull.Angle);
        double x = (hull.Velocity.x - flow.x) / size, y = (hull.Velocity.y - flow.y) / size;
        double ease = hull.Body.freezeRotation ? 0 : 1 / Moment;
        double push = Mathf.Clamp(throttle, -1, 1) * thrust / Mass * dt / 2;
        double turn = Mathf.Clamp(helm, -1, 1) * torque * ease * dt / 2;
        double along =
            (x * cos + y * sin + push) * Math.Exp(-(damping + kForward / Mass) * dt) + push;
        double across = (y * cos - x * sin) * Math.Exp(-damping * dt);
        double spin = (hull.Spin - turn) * Math.Exp(-spinDamping * dt);

        // F = -(k + k2 |slide|) slide at the keel, solved exactly: stable for any k.
        double slide = across - spin * offset, w = 1 / Mass + offset * offset * ease;
        double p = k * w * dt > 1e-8 ? (1 - Math.Exp(-k * w * dt)) / (k * w) : dt;
        double j = -slide * p * (k + k2 * Math.Abs(slide)) / (1 + k2 * w * Math.Abs(slide) * p);
        across += j / Mass;
        hull.Give(flow.x + size * (along * cos - across * sin),
                  flow.y + size * (along * sin + across * cos), spin - j * offset * ease - turn);
    }
}
