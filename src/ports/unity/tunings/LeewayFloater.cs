public class LeewayFloater : Leeway.Floater2D
{
    public override double TunedWaves => 0.0; // {{waves}} m from crest to trough, on a Water 2D

    protected override void Tune(Leeway.FloaterTuning floater)
    {
        floater.density = 0.5; // {{density}} as a share of water's
        floater.ballast = 0.0; // {{ballast}} below its centre, over its height

        floater.byBounds = false;  // {{by_bounds}} lift by the wet share of its box
        floater.hullMass = 1000.0; // {{hull_mass}} kg, for which a motor's thrust is stated
        // {{each}} floater.PATH = VALUE; // UNIT
    }
}
