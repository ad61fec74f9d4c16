#include "rig.h"

#include <chipmunk/chipmunk_structs.h>
#include <stdio.h>
#include <string.h>

static const sheet *sheet_of(const stage *stage)
{
    int i = 0;
    while (scene_table[i] != stage->scene)
        i++;
    return sheet_table[i];
}

static _Noreturn void unknown(const char *name)
{
    printf("the sheet has no \"%s\"\n", name);
    exit(1);
}

static int param_index(const sheet *sheet, const char *name)
{
    FOR_EACH (param, p, sheet->params, name)
        if (strcmp(p->name, name) == 0) return (int)(p - sheet->params);
    unknown(name);
}

void rig_write_list(settings *into, int param, const char *text)
{
    int head = 1;
    while (into->cells[head] != 0.0)
        head += 1 + (int)into->cells[head];
    into->params[param] = *text ? head : 0;
    for (char *end = NULL; *text; text = end + (*end != '\0'))
        into->cells[head + (int)++into->cells[head]] = strtod(text, &end);
}

stage rig_open(int scene)
{
    const sheet *sheet = sheet_table[scene];
    settings defaults = {0};
    FOR_EACH (param, p, sheet->params, name) {
        defaults.params[p - sheet->params] = p->initial;
        if (p->list.item) rig_write_list(&defaults, (int)(p - sheet->params), p->list.initial);
    }
    stage stage = {0};
    stage_open(&stage, scene_table[scene], &defaults);
    return stage;
}

void rig_set(stage *stage, const char *name, double value)
{
    const sheet *sheet = sheet_of(stage);
    const param *p = &sheet->params[param_index(sheet, name)];
    settings changed = stage->settings;
    changed.params[p - sheet->params] = value;
    if (p->choices[0].name)
        FOR_EACH (setting, s, p->choices[(int)value].implies, param)
            changed.params[param_index(sheet, s->param)] = s->value;
    stage_tune(stage, &changed);
}

void rig_set_points(stage *stage, const char *text)
{
    settings changed = stage->settings;
    memset(changed.cells, 0, sizeof changed.cells);
    rig_write_list(&changed, param_index(sheet_of(stage), "points"), text);
    stage_tune(stage, &changed);
}

double rig_get(const stage *stage, const char *name)
{
    return stage->params[param_index(sheet_of(stage), name)];
}

double rig_read(const stage *stage, const char *name)
{
    const sheet *sheet = sheet_of(stage);
    double values[MAX_ITEMS];
    stage->scene->read(stage, values);
    FOR_EACH (readout, r, sheet->readouts, name)
        if (strcmp(r->name, name) == 0) return values[r - sheet->readouts];
    unknown(name);
}

double rig_body(const stage *stage, int body, int field)
{
    double fields[BODY_FIELDS];
    stage_get_body(stage, body, fields);
    return fields[field];
}

static void merge_box(cpBody *body, cpShape *shape, void *box)
{
    (void)body;
    *(cpBB *)box = cpBBMerge(*(cpBB *)box, cpShapeCacheBB(shape));
}

cpBB rig_box(const stage *stage, int body)
{
    cpBB box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    cpBodyEachShape(stage->actors[body].body, merge_box, &box);
    return box;
}

void rig_place(stage *stage, int body, pose at, cpVect velocity, double spin)
{
    double fields[BODY_FIELDS] = {at.at.x, at.at.y, at.angle, velocity.x, velocity.y, spin};
    for (int i = BODY_SPIN + 1; i < BODY_FIELDS; i++)
        fields[i] = NAN;
    stage_place(stage, body, fields);
}

void rig_run(stage *stage, double seconds, double x, double y)
{
    stage_run(stage, seconds, &(input){.axes = {x, y}});
}

void rig_tap(stage *stage, cpVect at, double seconds)
{
    stage_run(stage, seconds, &(input){.tapped = true, .tap = at});
}

lone_body lone_open(double mass, double moment)
{
    cpSpace *space = cpSpaceNew();
    return (lone_body){space, cpSpaceAddBody(space, cpBodyNew(mass, moment))};
}

static void free_shape(cpBody *body, cpShape *shape, void *unused)
{
    (void)body, (void)unused;
    cpShapeFree(shape);
}

void lone_close(lone_body *lone)
{
    cpSpaceFree(lone->space);
    cpBodyEachShape(lone->body, free_shape, NULL);
    cpBodyFree(lone->body);
}

lw_motion coming_force(const cpBody *body, double dt)
{
    cpBody moved = *body;
    moved.position_func(&moved, dt);
    return (lw_motion){moved.f.x, moved.f.y, moved.t};
}

bool is_pushed(const cpBody *body)
{
    lw_motion force = coming_force(body, 1.0);
    return force.x != 0.0 || force.y != 0.0 || force.angular != 0.0;
}
