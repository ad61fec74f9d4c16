// The boats' constants.

#include "scenes/sail/sail.h"

lw_boat_def dinghy_def(const double *params, int body)
{
    lw_boat_def def = lw_default_boat_def();
    double drag = params[SAIL_HULL_DRAG];
    def.forward = (lw_drag){0.5 * drag, drag};
    def.hull_speed = params[SAIL_HULL_SPEED];
    def.sail.foil.area = params[SAIL_SAIL_AREA];
    def.board.foil.area = body != SAIL_GRAY ? params[SAIL_KEEL_AREA] : 0.0;
    def.board.foil.stall = 0.35;
    def.board.offset = -0.1; // ahead, to balance the rudder
    def.rudder.foil.area = 0.11;
    def.spin_damping = 0.5;

    // The bare hull slides sideways almost as easily as it goes ahead.
    def.keels[0].linear = drag;
    def.keels[0].quadratic = 2.0 * drag;

    // Runners are taken as foils that hardly drag. At their speed, less helm is enough.
    if (params[SAIL_SURFACE] != 0.0) {
        def.board.foil.drag = def.rudder.foil.drag = 0.001;
        def.board.foil.aspect = 20.0;
        def.rudder.max_angle = 0.45;
    }
    return def;
}
