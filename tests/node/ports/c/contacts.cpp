// In Box2D 2.4. Given a count of crates and whether they float, it prints a raft's heights under
// them and then without them. Given a speed, it prints what a boat says in a current that fast.

#include "text.h"

#include <stdlib.h>
#include <unistd.h>

static const float DT = 1.0f / 60;
static b2World world({0, -9.81f});
static b2Body *bodies[4];
static lee_floater floaters[4];

static b2Body *make_box(float length, float y)
{
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position.y = y;
    b2PolygonShape box;
    box.SetAsBox(length / 2, 0.5f);
    b2Body *body = world.CreateBody(&def);
    body->CreateFixture(&box, 10);
    return body;
}

static void settle(int afloat)
{
    lee_pool pool = lee_make_pool(0, -9.81);
    for (int step = 0; step < 960; step++) {
        for (int i = 0; i < afloat; i++)
            lee_b2_floater_step(&floaters[i], bodies[i], &pool, DT, 1);
        world.Step(DT, 8, 3);
        if (step >= 900) printf("%.9g ", bodies[0]->GetPosition().y);
    }
}

static void drift(float speed)
{
    dup2(STDOUT_FILENO, STDERR_FILENO);
    b2Body *body = make_box(8, 0);
    body->SetLinearVelocity({speed, 0});
    lee_boat boat = lee_make_boat(8, 1);
    boat.current.x = speed;
    for (int step = 0; step < 10; step++) {
        lee_b2_boat_step(&boat, body, DT);
        world.Step(DT, 8, 3);
    }
}

int main(int count, char **words)
{
    if (count == 2) {
        drift(atof(words[1]));
        return 0;
    }
    int crates = atoi(words[1]);
    for (int i = 0; i <= crates; i++) {
        bodies[i] = make_box(i ? 1 : 8, i);
        lee_b2_floater_init(&floaters[i], bodies[i]);
    }
    settle(atoi(words[2]) ? 1 + crates : 1);
    for (int i = 1; i <= crates; i++)
        world.DestroyBody(bodies[i]);
    settle(1);
}
