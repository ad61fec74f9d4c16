#include "sim/autoplay.h"

#define REST_SPEED 0.25            // m/s
#define REST_SPIN 0.15             // rad/s
#define REST_STEPS (STEP_RATE / 2) // the top of a bob is not rest

static bool says(bool (*question)(const stage *), const stage *stage)
{
    return question && question(stage);
}

static bool is_moving(const stage *stage)
{
    for (int i = 0; i < stage->actor_count; i++) {
        const cpBody *body = stage->actors[i].body;
        if (cpvlength(cpBodyGetVelocity(body)) > REST_SPEED ||
            fabs(cpBodyGetAngularVelocity(body)) > REST_SPIN)
            return true;
    }
    return false;
}

static bool is_steering(const stage *stage, const input *input)
{
    return input_is_held(input) || input->tapped || says(stage->scene->on_trip, stage);
}

void stage_autoplay(stage *stage, bool on)
{
    stage->autoplay = on ? AUTOPLAY_CUED : AUTOPLAY_OFF;
    stage->steered = false;
}

bool stage_cue(stage *stage, const input *input)
{
    const scene *scene = stage->scene;
    bool steering = is_steering(stage, input);
    if (stage->autoplay == AUTOPLAY_OFF || !scene->settled || says(scene->holds_work, stage))
        return steering || is_moving(stage) || says(scene->restless, stage);
    stage->autoplay = steering ? AUTOPLAY_WAITING : AUTOPLAY_CUED;
    stage->held = input_is_held(input);
    stage->calm_steps = 0;
    return true;
}

void autoplay_watch(stage *stage, const input *input)
{
    bool fresh = input->tapped || (input_is_held(input) && !stage->held);
    stage->held = input_is_held(input);
    stage->steered |= stage->held || input->tapped;
    if (stage->autoplay == AUTOPLAY_OFF) return;
    if (fresh || (stage->held && stage->autoplay != AUTOPLAY_WAITING))
        stage->autoplay = AUTOPLAY_IDLE;
    if (stage->autoplay != AUTOPLAY_WAITING) return;

    stage->calm_steps = is_steering(stage, input) || is_moving(stage) ? 0 : stage->calm_steps + 1;
    if (stage->calm_steps >= REST_STEPS)
        stage->autoplay = says(stage->scene->holds_work, stage) ? AUTOPLAY_IDLE : AUTOPLAY_CUED;
}

bool autoplay_is_due(const stage *stage)
{
    if (!stage->scene->settled) return false;
    return stage->autoplay == AUTOPLAY_CUED ||
           (stage->autoplay == AUTOPLAY_RUNNING && stage->scene->settled(stage));
}
