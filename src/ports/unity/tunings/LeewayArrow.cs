public class LeewayArrow : Leeway.Boat2D
{
    protected override void Tune(Leeway.BoatTuning arrow)
    {
        arrow.keels[0].linear = 4.0; // {{keel1_linear}} N s/m: the fletching's drag
        arrow.keels[0].offset = 1.0; // {{keel1_offset}} m behind the centre of mass

        arrow.falls = true;
        arrow.length = 3.0;  // {{length}} m, which is scaled to your colliders
        arrow.moment = 0.75; // {{moment}} kg m^2
        // {{each}} arrow.PATH = VALUE; // UNIT
    }
}
