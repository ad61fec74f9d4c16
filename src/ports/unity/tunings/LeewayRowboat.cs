public class LeewayRowboat : Leeway.Boat2D
{
    protected override void Tune(Leeway.BoatTuning boat)
    {
        boat.oars.torque = 400.0; // {{oars_torque}} N m on each oar
        boat.oars.rate = 44.0;    // {{oars_rate}} strokes a minute

        boat.rowed = true;
        boat.length = 4.0;   // {{length}} m, which is scaled to your colliders
        boat.moment = 120.0; // {{moment}} kg m^2
        // {{each}} boat.PATH = VALUE; // UNIT
        // {{each oars}} boat.oars.PATH = VALUE; // UNIT
    }
}
