namespace Leeway.Samples
{
    /// <summary>A small motorboat, in the form of a tuning from the harbour scene.</summary>
    public class Launch : Boat2D
    {
        protected override void Tune(BoatTuning boat)
        {
            boat.motor.thrust = 700; // N
            boat.length = 4;         // m
            boat.mass = 300;         // kg
            boat.moment = 360;       // kg m^2

            boat.forward.linear = 60;    // N s/m
            boat.forward.quadratic = 15; // N s^2/m^2
            boat.keels[0].linear = 600;  // N s/m
            boat.keels[0].offset = 1;    // m
            boat.keels[1].linear = 600;  // N s/m
            boat.keels[1].offset = -1;   // m
            boat.rudder.area = 0.05;     // m^2
        }
    }
}
