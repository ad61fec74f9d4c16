#include "app/controls.h"

#include <SDL.h>

// Two keys each for right, left, up and down. These are places on the keyboard, not letters.
static const SDL_Scancode keys[] = {
    SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, SDL_SCANCODE_A, SDL_SCANCODE_LEFT,
    SDL_SCANCODE_W, SDL_SCANCODE_UP,    SDL_SCANCODE_S, SDL_SCANCODE_DOWN,
};

static void on_key(controls *controls, const SDL_KeyboardEvent *event)
{
    for (unsigned i = 0; i < SDL_arraysize(keys); i++) {
        if (keys[i] != event->keysym.scancode) continue;
        if (event->type == SDL_KEYUP) {
            controls->held &= ~(1U << i);
        } else {
            controls->held |= 1U << i;
            controls->struck |= 1U << i;
        }
    }
}

static void on_finger(controls *controls, const SDL_TouchFingerEvent *event)
{
    cpVect at = cpv(event->x, event->y);
    if (event->type == SDL_FINGERDOWN) {
        if (controls->contact_count < MAX_POINTERS)
            controls->contacts[controls->contact_count++] =
                (contact){.id = (int)event->fingerId, .at = at, .from = at, .fresh = true};
        return;
    }
    for (int i = 0; i < controls->contact_count; i++) {
        contact *c = &controls->contacts[i];
        if (c->id != event->fingerId || c->released) continue;
        c->released = event->type == SDL_FINGERUP;
        if (!c->released) c->at = at;
    }
}

static double axis(unsigned bits, double driven)
{
    return cpfclamp(driven + ((bits & 3) != 0) - ((bits & 12) != 0), -1.0, 1.0);
}

static void drain_events(controls *controls)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) on_key(controls, &event.key);
        if (event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION)
            on_finger(controls, &event.tfinger);
    }
}

static void drop_released(controls *controls)
{
    int kept = 0;
    for (int i = 0; i < controls->contact_count; i++)
        if (!controls->contacts[i].released) controls->contacts[kept++] = controls->contacts[i];
    controls->contact_count = kept;
}

input controls_read(controls *controls, const painter *picture)
{
    drain_events(controls);
    unsigned down = controls->held | controls->struck;
    input now = {.axes = {axis(down, controls->driven.x), axis(down >> 4, controls->driven.y)},
                 .tapped = controls->tapped,
                 .tap = controls->tap,
                 .pixel = picture->scale > 0.0 ? px(picture, 1.0) : 0.0};
    for (int i = 0; i < controls->contact_count; i++) {
        const contact *c = &controls->contacts[i];
        if (c->released && !c->fresh) continue;
        cpVect at = painter_to_world(picture, c->at);
        now.pointers[now.pointer_count++] =
            (pointer){c->id, at, cpvsub(at, painter_to_world(picture, c->from))};
    }
    return now;
}

void controls_tap(controls *controls, const painter *picture, cpVect at)
{
    drain_events(controls);
    drop_released(controls); // the tap stands for its press, which would otherwise outlast it
    controls->tapped = true;
    controls->tap = painter_to_world(picture, at);
}

void controls_used(controls *controls)
{
    drop_released(controls);
    for (int i = 0; i < controls->contact_count; i++)
        controls->contacts[i].fresh = false;
    controls->struck = 0;
}
