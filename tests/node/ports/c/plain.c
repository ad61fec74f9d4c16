// Makes the runs of suite.mjs with no engine, as the text's opening comment says to.

#include "text.h"

#include "run.h"

#if POND
static keel_inputs inputs_at(int step, double y)
{
    keel_inputs inputs = {KEEL_CURRENT + run.flow + run.shear * y, 0, throttle_at(step), run.helm};
    return inputs;
}

static void drag(boat_state *boat, keel_inputs inputs)
{
    boat_impulse j = keel_drive(*boat, inputs, run.dt / 2);
    boat->vx += j.x / boat->mass;
    boat->vy += j.y / boat->mass;
    if (boat->moment > 0) boat->spin += j.angular / boat->moment;
}

static const char *sail(void)
{
    boat_state boat = {run.mass, run.fixed ? 0 : run.mass, run.length, run.angle, run.vx, run.vy,
                       run.spin};
    for (int i = 0; i < run.steps; i++) {
        drag(&boat, inputs_at(i, run.y));
        run.x += boat.vx * run.dt, run.y += boat.vy * run.dt, boat.angle += boat.spin * run.dt;
        drag(&boat, inputs_at(i, run.y));
        printf("%.9g %.9g %.9g 1 ", run.x, run.y, boat.angle);
    }
    return NULL;
}
#else
static const char *sail(void)
{
    lee_body body = {{run.x, run.y}, run.angle, {run.vx, run.vy, run.spin}, run.fixed != 0};
#if TANK
    double x = run.length / 2, y = run.height / 2;
    lee_vector corners[] = {{-x, -y}, {-x, y}, {x, y}, {x, -y}};
    lee_floater floater = lee_make_floater();
    if (run.shape == BOX) lee_add_polygon(&floater.outline, corners, 4);
    if (run.shape == CIRCLE) lee_add_circle(&floater.outline, lee_xy(0, 0), y);
#else
    lee_boat boat = lee_make_boat(run.shape == NONE ? 0 : run.length, run.size);
#endif
    for (int i = 0; i < run.steps; i++) {
#if TANK
        lee_pool pool = pool_at(i);
        lee_error error = lee_floater_move(&floater, &body, &pool, run.dt);
#else
        steer(&boat, i, body.centre.y, body.angle);
        lee_error error = lee_boat_move(&boat, &body, run.dt);
#endif
        if (error) return error;
        printf("%.9g %.9g %.9g 1 ", body.centre.x, body.centre.y, body.angle);
    }
    return NULL;
}
#endif

int main(void)
{
    while (read_run()) {
        const char *error = sail();
        puts(error ? error : "");
    }
}
