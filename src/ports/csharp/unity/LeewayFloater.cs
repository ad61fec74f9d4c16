using System;
using System.Collections.Generic;
using Leeway;
using UnityEngine;

/// <summary>A body that floats, seen from the side.</summary>
[RequireComponent(typeof(Rigidbody2D)), DisallowMultipleComponent]
public class LeewayFloater : MonoBehaviour
{
    // clang-format off
    [Header("As tuned")]
    [Tooltip("As a share of water's. It decides the draft, whatever the body's mass.")]
    public double density = 0.5; // {{density}}
    [Tooltip("How far its weight hangs below its centre, as a share of its height.")]
    public double ballast = 0.0; // {{ballast}}
    [Tooltip("In 1/s, times the mass that it displaces.")]
    public double linearDrag = 1.2; // {{linear_drag}}
    [Tooltip("On the wet frontal area.")]
    public double dragCoefficient = 1.0; // {{drag_coefficient}}
    [Tooltip("In 1/s, when wholly wet.")]
    public double angularDrag = 2.5; // {{angular_drag}}
    [Tooltip("The share that it feels of the push down the face of a wave.")]
    public double surf = 1.0; // {{surf}}
    [Tooltip("Lifts it by the wet share of its box, so that nothing rights it.")]
    public bool byBounds = false; // {{by_bounds}}
    [Tooltip("From crest to trough, in m, of waves 9 m long. Gravity sets their scale.")]
    public double waves = 0.0; // {{waves}}

    [Header("The pool, in world units")]
    [Tooltip("The y of the surface.")]
    public float level;
    [Tooltip("An edge of the water. Infinity means none.")]
    public float left = float.NegativeInfinity, right = float.PositiveInfinity;
    [Tooltip("The y of the bottom. Infinity means none.")]
    public float bottom = float.NegativeInfinity;
    [Tooltip("The water's velocity, in world units a second.")]
    public Vector2 current;
    // clang-format on

    /// <summary>If set, it gives the current at a place, instead of the field.</summary>
    public Func<Vector2, Vector2> CurrentAt { get; set; }

    /// <summary>If set, it gives what is added to the level at x, instead of the waves.</summary>
    public Func<float, float> SurfaceAt { get; set; }

    /// <summary>The share of the body that is under water.</summary>
    public float Wet => law == null ? 0 : (float)law.Wet;

    readonly Pool pool = new Pool();
    Func<double, double> surface;
    Floater law;
    Hull hull;

    /// <summary>What is added to the level at x, which you may also draw.</summary>
    public double Rise(double x)
    {
        if (SurfaceAt != null) return SurfaceAt((float)x);
        double metre = -Physics2D.gravity.y / 9.81, k = 2 * Math.PI / 9;
        if (metre == 0) return 0;
        return metre * waves / 2 *
               Math.Sin(k * x / Math.Abs(metre) + Math.Sqrt(9.81 * k) * Time.timeAsDouble);
    }

    /// <summary>Call this when you have moved or stopped the body, or changed its
    /// colliders.</summary>
    public void Rest() => law = null;

    void OnEnable()
    {
        hull = new Hull(GetComponent<Rigidbody2D>());
        surface = Rise;
        Rest();
    }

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

    Outline Trace()
    {
        var outline = new Outline();
        hull.EachShape((shape, points) => AddShape(outline, shape, points));
        if (outline.Area > 0) return outline;
        throw new ArgumentException(
            "leeway: the floater needs a Collider2D that has an area and is no trigger");
    }

    void AddShape(Outline outline, PhysicsShape2D shape, List<Vector2> points)
    {
        Vector2 centre = hull.Body.centerOfMass;
        List<Twist> corners = points.ConvertAll(p => new Twist(p.x - centre.x, p.y - centre.y));
        if (shape.shapeType == PhysicsShapeType2D.Edges) return;
        if (shape.shapeType == PhysicsShapeType2D.Circle)
            outline.AddCircle(corners[0], shape.radius);
        else if (shape.radius > 0)
            outline.AddRounded(corners, shape.radius);
        else
            outline.AddPolygon(corners);
    }

    void Step(double dt)
    {
        if (!hull.IsDynamic)
        {
            Rest();
            return;
        }
        Rigidbody2D body = hull.Body;
        Vector2 at = body.worldCenterOfMass, flow = CurrentAt == null ? current : CurrentAt(at);
        law = law ?? new Floater(Trace());
        law.Density = density;
        law.Ballast = ballast;
        law.LinearDrag = linearDrag;
        law.DragCoefficient = dragCoefficient;
        law.AngularDrag = angularDrag;
        law.Surf = surf;
        law.ByBounds = byBounds;
        pool.Level = level;
        pool.Left = left;
        pool.Right = right;
        pool.Bottom = bottom;
        pool.Current = new Twist(flow.x, flow.y);
        pool.Surface = SurfaceAt != null || waves != 0 ? surface : null;

        if (hull.Sleeps(law.IsStirred(pool)))
        {
            law.Rest();
            return;
        }

        FloatingBody own;
        own.Centre = new Twist(at.x, at.y);
        own.Angle = hull.Angle;
        own.Velocity = new Twist(hull.Velocity.x, hull.Velocity.y, hull.Spin);
        own.Gyration = body.freezeRotation || body.inertia <= 0 ? double.PositiveInfinity
                                                                : body.inertia / body.mass;
        own.Gravity = Physics2D.gravity.y * body.gravityScale;
        Twist velocity = law.Step(own, pool, dt);
        hull.Give(velocity.X, velocity.Y, velocity.Spin);
    }
}
