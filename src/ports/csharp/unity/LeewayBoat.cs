using System;
using Leeway;
using UnityEngine;

/// <summary>A boat seen from above, with its bow along +x. It feels the same at any mass.</summary>
[RequireComponent(typeof(Rigidbody2D)), DisallowMultipleComponent]
public class LeewayBoat : MonoBehaviour
{
    // clang-format off
    [Header("The tuned hull, in SI units")]
    [Tooltip("The tuned boat's length, in m. Yours is scaled to it.")]
    public double length = 4.0; // {{length}}
    [Tooltip("The tuned boat's mass, in kg.")]
    public double mass = 100.0; // {{mass}}
    [Tooltip("The tuned boat's moment of inertia, in kg m².")]
    public double moment = 120.0; // {{moment}}
    [Tooltip("Drag along the hull, in N s/m and N s²/m².")]
    public double forwardLinear = 5.0, forwardQuadratic = 10.0; // {{forward_linear}} {{forward_quadratic}}
    [Tooltip("Slows its motion, or its turning, in 1/s.")]
    public double damping = 0.0, spinDamping = 0.0; // {{damping}} {{spin_damping}}
    [Tooltip("The water that it drags along, in kg and kg m².")]
    public double addedForward = 0.0, addedLateral = 0.0, addedMoment = 0.0; // {{added_forward}} {{added_lateral}} {{added_moment}}
    [Tooltip("Drag across the hull: N s/m; N s²/m² of slide, and of speed; m aft of the centre.")]
    public Keel[] keels = {
        new Keel(400.0, 0.0, 0.0, 1.0), // {{keel1_linear}} {{keel1_quadratic}} {{keel1_per_speed}} {{keel1_offset}}
        new Keel(400.0, 0.0, 0.0, -1.0), // {{keel2_linear}} {{keel2_quadratic}} {{keel2_per_speed}} {{keel2_offset}}
    };

    [Header("Motor")]
    [Tooltip("The push at rest, in N.")]
    public double thrust = 300.0; // {{motor_thrust}}
    [Tooltip("The speed at which it no longer pushes, in m/s.")]
    public double freeSpeed = 10.0; // {{motor_free_speed}}
    [Tooltip("The share of the thrust that it gives astern.")]
    public double astern = 0.6; // {{motor_astern}}
    [Tooltip("The propeller's diameter, in m.")]
    public double diameter = 0.2; // {{motor_diameter}}

    [Header("Foils")]
    [Tooltip("Area in m² (0 for none), span over chord, stall in rad, drag edge on, m aft.")]
    public Foil rudder = new Foil(0.05, 1.5, 0.6, 0.01, 1.8); // {{rudder_area}} {{rudder_aspect}} {{rudder_stall}} {{rudder_drag}} {{rudder_offset}}
    [Tooltip("The rudder's angle at full helm, in rad.")]
    public double rudderMaxAngle = 0.6; // {{rudder_max_angle}}
    [Tooltip("How fast the rudder turns, in rad/s.")]
    public double rudderRate = 2.0; // {{rudder_rate}}
    [Tooltip("The share of the propeller's wash that the rudder feels.")]
    public double rudderWash = 0.2; // {{rudder_wash}}
    [Tooltip("The centreboard, given as the rudder is.")]
    public Foil board = new Foil(0.0, 4.0, 0.26, 0.01, 0.0); // {{board_area}} {{board_aspect}} {{board_stall}} {{board_drag}} {{board_offset}}
    [Tooltip("The sail, given as the rudder is.")]
    public Foil sail = new Foil(0.0, 4.0, 0.35, 0.1, 0.0); // {{sail_area}} {{sail_aspect}} {{sail_stall}} {{sail_drag}} {{sail_offset}}
    [Tooltip("How fast the boom swings, in rad/s.")]
    public double sailRate = 4.0; // {{sail_rate}}

    [Header("In your game")]
    [Tooltip("The water's velocity, in world units a second.")]
    public Vector2 current = Vector2.right * 0.0f; // {{current}}
    [Tooltip("Where the air blows to, in world units a second.")]
    public Vector2 wind = Vector2.down * 0.0f; // {{wind}}
    [Tooltip("The hull's length in world units. 0 measures the colliders along +x.")]
    public float hullLength;
    [Tooltip("From full astern, -1, to full ahead, 1.")]
    public float throttle;
    [Tooltip("From -1 to 1. A positive helm turns right.")]
    public float helm;
    [Tooltip("How far out the boom may swing, in rad. Below 0, the sail trims itself.")]
    public double sheet = -1.0; // {{sheet}}
    // clang-format on

    /// <summary>If set, it gives the current at a place, instead of the field.</summary>
    public Func<Vector2, Vector2> CurrentAt { get; set; }

    /// <summary>If set, it gives the wind at a place, instead of the field.</summary>
    public Func<Vector2, Vector2> WindAt { get; set; }

    /// <summary>For drawing: how far the rudder is turned from the hull, in degrees.</summary>
    public float RudderDegrees => (float)law.RudderAngle * Mathf.Rad2Deg;

    /// <summary>For drawing: how far the boom is turned from the hull, in degrees.</summary>
    public float BoomDegrees => (float)law.Boom * Mathf.Rad2Deg;

    readonly Boat law = new Boat();
    Hull hull;
    float measured;

    /// <summary>Call this when you have moved or stopped the body, or changed its
    /// colliders.</summary>
    public void Rest()
    {
        law.Rest();
        measured = 0;
    }

    void OnEnable()
    {
        hull = new Hull(GetComponent<Rigidbody2D>());
        hull.Launch();
        Rest();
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
        Vector2 at = hull.Body.worldCenterOfMass;
        Vector2 water = CurrentAt == null ? current : CurrentAt(at),
                air = WindAt == null ? wind : WindAt(at);
        // clang-format off
        law.Constants = new BoatConstants
        {
            Mass = mass, Moment = moment, Damping = damping, SpinDamping = spinDamping,
            ForwardLinear = forwardLinear, ForwardQuadratic = forwardQuadratic, Keels = keels,
            AddedForward = addedForward, AddedLateral = addedLateral, AddedMoment = addedMoment,
            Thrust = thrust, FreeSpeed = freeSpeed, Astern = astern, Diameter = diameter,
            Rudder = rudder, RudderMaxAngle = rudderMaxAngle, RudderRate = rudderRate,
            RudderWash = rudderWash, Board = board, Sail = sail, SailRate = sailRate,
        };
        // clang-format on
        law.Current = new Twist(water.x, water.y);
        law.Wind = new Twist(air.x, air.y);
        law.Throttle = throttle;
        law.Helm = helm;
        law.Sheet = sheet;
        if (!hull.IsDynamic || hull.Sleeps(law.IsDriven))
        {
            law.Rest();
            return;
        }
        if (hullLength <= 0 && measured == 0) measured = hull.MeasureLength();
        law.UnitsPerMetre = (hullLength <= 0 ? measured : hullLength) / length;
        var velocity = new Twist(hull.Velocity.x, hull.Velocity.y, hull.Spin);
        velocity = law.Step(hull.Angle, velocity, hull.Body.freezeRotation, dt);
        hull.Give(velocity.X, velocity.Y, velocity.Spin);
    }
}
