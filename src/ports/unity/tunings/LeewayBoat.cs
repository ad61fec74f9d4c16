public class LeewayBoat : Leeway.Boat2D
{
    protected override void Tune(Leeway.BoatTuning boat)
    {
        boat.pace = 1.0;           // {{pace}} times real time, as the page showed it
        boat.motor.thrust = 300.0; // {{motor_thrust}} N
        boat.current = 0.0;        // {{current}} m/s along +x

        boat.length = 4.0;   // {{length}} m, which is scaled to your colliders
        boat.moment = 120.0; // {{moment}} kg m^2
        // {{each}} boat.PATH = VALUE; // UNIT
    }
}
