public class LeewaySailboat : Leeway.Boat2D
{
    protected override void Tune(Leeway.BoatTuning boat)
    {
        boat.wind = 5.0;      // {{wind}} m/s along -y
        boat.sheet = -1.0;    // {{sheet}} rad; below 0 the sail trims itself
        boat.sail.area = 7.0; // {{sail_area}} m^2

        boat.length = 4.0;   // {{length}} m, which is scaled to your colliders
        boat.moment = 120.0; // {{moment}} kg m^2
        // {{each}} boat.PATH = VALUE; // UNIT
    }
}
