using Leeway;
using UnityEngine;

public class LeewayRiver : River3D
{
    protected override void Tune()
    {
        flow = 2.4f; // {{flow}} m/s
        width = 10.0f; // {{river_width}} m
        shear = 0.5f; // {{shear}}
        weathervane = 0.6f; // {{weathervane}} 1/s²
        buoyancy = 50.0f; // {{buoyancy}} 1/s²
        bobDamping = 0.4f; // {{bob_damping}}
        levelling = 40.0f; // {{levelling}} 1/s²
        bank = 25.0f; // {{bank}} 1/s²
        points = new Vector3[] {
            new(0f, 0f, 0f), // {{east}} {{up}} {{north}}
        };
        widths = new float[] { // m at each point. One that is 0 or missing is the width above
            10f, // {{point_width}}
        };
        rocks = new Vector3[] { // m along the river, side from -1 (right bank) to 1, and radius
            new(20f, 0f, 1f), // {{rock_distance}} {{rock_side}} {{rock_radius}}
        };
        gates = new Vector3[] { // m along the river, side, and width
            new(40f, 0f, 4f), // {{gate_distance}} {{gate_side}} {{gate_width}}
        };
        eddies = new Eddy[] { // m along the river, side, length, breadth, and strength
            new(24f, 0f, 6f, 2f, 1f), // {{eddy_distance}} {{eddy_side}} {{eddy_length}} {{eddy_breadth}} {{eddy_strength}}
        };
    }
}
