// In Box2D 2.4, makes the slip that its argument names for ten steps, and prints what is said of
// it.

#include <stdio.h>
#define LEE_WARN(words) puts(words)
#include "leeway_boat.h"

int main(int, char **words)
{
    auto is = [words](const char *slip) { return strcmp(words[1], slip) == 0; };
    b2World world({0, -10});
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.linearVelocity.x = is("pixels") ? 300 : 100;
    b2Body *body = world.CreateBody(&def);
    b2PolygonShape box;
    box.SetAsBox(4, 0.5f);
    body->CreateFixture(&box, 0);
    lee_boat boat = lee_make_boat(lee_b2_length(body), 1);
    boat.current.x = def.linearVelocity.x;
    boat.keep_mass = is("massless");
    if (is("rudderless")) boat.def.rudder.foil.area = 0;
    lee_vector point = {0, 50};
    lee_boat_go_to(&boat, &point);
    for (int step = 0; step < 10; step++) {
        lee_b2_boat_step(&boat, body, is("milliseconds") ? 16.7 : 1.0 / 60);
        world.Step(1.0f / 60, 8, 3);
    }
    if (is("none")) printf("%g t, hindered: %d\n", body->GetMass(), boat.cannot != 0);
}
