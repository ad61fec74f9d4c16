using Leeway;

public class LeewayCarWeight : CarWeight3D
{
    // The page's car had these tyres and springs. On the same ones, yours leans as far.
    public const float Grip = 1.0f; // {{grip}} the most that the tyres hold, over the car's weight
    public const float RollStiffness = 24500.0f; // {{roll_stiffness}} N m/rad
    public const float PitchStiffness = 135000.0f; // N m/rad
    public const float Mass = 1093.3f; // kg

    protected override void Tune()
    {
        lift = 1.0f; // {{lift}}
        circle = false; // {{circle}}
    }
}
