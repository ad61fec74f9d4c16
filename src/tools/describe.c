// A build tool: prints every scene's sheet as JSON, for the page and the manual. Given
// "constants", it prints the numbers that the page shares with the C code. Given "tables", it
// prints the library's tables of constants.

#include "../leeway/core/maths/private/checks.h" // for the ranges in the tables
#include "leeway/leeway.h"
#include "scenes/scenes.h"
#include "sim/tape.h"

#include <stdio.h>
#include <string.h>

// The writer puts a comma before everything but the first item of a list or an object.
typedef struct json {
    bool follows;
} json;

static void put_string(const char *text)
{
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') putchar('\\');
        putchar(*text);
    }
    putchar('"');
}

// A NULL key is for an item of a list.
static void put_key(json *out, const char *key)
{
    if (out->follows) putchar(',');
    if (key) printf("\"%s\":", key);
    out->follows = true;
}

static void begin(json *out, const char *key, char bracket)
{
    put_key(out, key);
    putchar(bracket);
    out->follows = false;
}

static void end(json *out, char bracket)
{
    putchar(bracket);
    out->follows = true;
}

// An empty field is left out: NULL, false, or the colour 0.
static void text(json *out, const char *key, const char *value)
{
    if (!value) return;
    put_key(out, key);
    put_string(value);
}

static void number(json *out, const char *key, double value)
{
    put_key(out, key);
    printf("%.15g", value);
}

static void flag(json *out, const char *key, bool value)
{
    if (!value) return;
    put_key(out, key);
    printf("true");
}

static void paint(json *out, uint32_t value)
{
    if (!value) return;
    put_key(out, "color");
    printf("\"#%06x\"", (unsigned)(value >> 8));
}

// Prints a sheet's list as an array of objects, each filled in by describe_TYPE.
#define LIST(out, owner, list, type, key)                                                          \
    do {                                                                                           \
        begin(out, #list, '[');                                                                    \
        FOR_EACH (type, each, (owner)->list, key) {                                                \
            begin(out, NULL, '{');                                                                 \
            describe_##type(out, each);                                                            \
            end(out, '}');                                                                         \
        }                                                                                          \
        end(out, ']');                                                                             \
    } while (0)

static void describe_setting(json *out, const setting *item)
{
    text(out, "param", item->param);
    number(out, "value", item->value);
}

static void describe_choice(json *out, const choice *item)
{
    text(out, "name", item->name);
    text(out, "label", item->label);
    LIST(out, item, implies, setting, param);
}

static void describe_column(json *out, const column *item)
{
    text(out, "name", item->name);
    number(out, "min", item->min);
    number(out, "max", item->max);
    number(out, "decimals", item->decimals);
    text(out, "aliases", item->aliases);
    text(out, "outside", item->outside);
    flag(out, "optional", item->optional);
}

static void describe_list(json *out, const list *rows)
{
    text(out, "kind", "list");
    text(out, "default", rows->initial);
    text(out, "item", rows->item);
    number(out, "least", rows->least);
    number(out, "most", rows->most);
    text(out, "partOf", rows->part_of);
    LIST(out, rows, columns, column, name);
}

static void describe_param(json *out, const param *p)
{
    text(out, "name", p->name);
    text(out, "label", p->label);
    text(out, "unit", p->unit);
    text(out, "help", p->help);
    flag(out, "first", p->first);
    flag(out, "surroundings", p->surroundings);
    if (p->added) number(out, "formerly", p->formerly);
    if (p->list.item) {
        describe_list(out, &p->list);
        LIST(out, p, implies, setting, param);
        return;
    }
    if (p->choices[0].name) {
        text(out, "kind", "choice");
        text(out, "default", p->choices[(int)p->initial].name);
        LIST(out, p, choices, choice, name);
        return;
    }
    text(out, "kind", "number");
    number(out, "default", p->initial);
    number(out, "min", p->min);
    number(out, "max", p->max);
    flag(out, "curved", p->curved);
    flag(out, "logarithmic", p->logarithmic);
    flag(out, "whole", p->whole);
}

static void describe_action(json *out, const action *item)
{
    text(out, "name", item->name);
    text(out, "label", item->label);
    text(out, "help", item->help);
}

static void describe_readout(json *out, const readout *item)
{
    text(out, "name", item->name);
    text(out, "label", item->label);
    text(out, "unit", item->unit);
    number(out, "decimals", item->decimals);
    paint(out, item->color);
}

static void describe_legend_entry(json *out, const legend_entry *item)
{
    text(out, "name", item->name);
    flag(out, "optional", item->optional);
    text(out, "label", item->label);
    text(out, "mark", item->mark);
    paint(out, item->color);
    text(out, "needs", item->needs);
    text(out, "otherwise", item->otherwise);
    text(out, "versus", item->versus);
    text(out, "compared", item->compared);
}

static void describe_hint(json *out, const hint *item)
{
    text(out, "keys", item->keys);
    text(out, "touch", item->touch);
    text(out, "param", item->param);
    text(out, "choice", item->choice);
}

static void describe_pad(json *out, const pad *item)
{
    text(out, "label", item->label);
    number(out, "x", item->x);
    number(out, "y", item->y);
    text(out, "param", item->param);
    text(out, "choice", item->choice);
}

static void describe_preset(json *out, const preset *p)
{
    text(out, "label", p->label);
    LIST(out, p, settings, setting, param);
}

static void describe_series(json *out, const series *item)
{
    text(out, "label", item->label);
    paint(out, item->color);
    text(out, "needs", item->needs);
    text(out, "otherwise", item->otherwise);
    text(out, "versus", item->versus);
    text(out, "compared", item->compared);
}

static void describe_plot(json *out, const plot *p)
{
    if (!p->title) return;
    begin(out, "plot", '{');
    text(out, "title", p->title);
    text(out, "xUnit", p->x_unit);
    text(out, "yUnit", p->y_unit);
    number(out, "xSpan", p->x_span);
    number(out, "ySpan", p->y_span);
    flag(out, "polar", p->polar);
    LIST(out, p, lines, series, label);
    end(out, '}');
}

// JSON has no infinity, but a number that is too large is read as one.
static void limit(json *out, const char *key, double value)
{
    put_key(out, key);
    if (fabs(value) >= DBL_MAX)
        printf("%s", value < 0.0 ? "-1e999" : "1e999");
    else
        printf("%.15g", value);
}

static void describe_row(json *out, const char *name, const char *unit, double low, double high,
                         lw_result unused, double value)
{
    (void)unused;
    begin(out, NULL, '{');
    text(out, "name", name);
    text(out, "unit", unit);
    limit(out, "min", low);
    limit(out, "max", high);
    limit(out, "default", value);
    end(out, '}');
}

#define DESCRIBE_ROW(field, unit, range, value) describe_row(out, #field, unit, range, value);
#define TABLE(name, ROWS)                                                                          \
    begin(out, name, '[');                                                                         \
    ROWS(DESCRIBE_ROW, SKIP_GROUP)                                                                 \
    end(out, ']');

static void describe_tables(json *out)
{
    TABLE("boat", LW_BOAT_CONSTANTS_)
    TABLE("oars", LW_OARS_CONSTANTS_)
    TABLE("floater", LW_FLOATER_CONSTANTS_)
    TABLE("water", LW_WATER_CONSTANTS_)
    TABLE("pool", LW_POOL_CONSTANTS_)
    TABLE("course", LW_COURSE_CONSTANTS_)
    TABLE("voyage", LW_VOYAGE_CONSTANTS_)
    TABLE("ride", LW_RIDE_CONSTANTS_)
    TABLE("chassis", LW_CHASSIS_CONSTANTS_)
}

static void describe_sheet(json *out, const sheet *s)
{
    text(out, "name", s->name);
    text(out, "title", s->title);
    text(out, "summary", s->summary);
    text(out, "versus", s->versus);
    text(out, "compared", s->compared);
    begin(out, "bodies", '[');
    for (int i = 0; i < MAX_ITEMS; i++)
        text(out, NULL, s->bodies[i]);
    end(out, ']');
    text(out, "numbered", s->numbered);
    LIST(out, s, params, param, name);
    LIST(out, s, actions, action, name);
    LIST(out, s, readouts, readout, name);
    LIST(out, s, legend, legend_entry, label);
    LIST(out, s, hints, hint, keys);
    LIST(out, s, pads, pad, label);
    LIST(out, s, presets, preset, label);
    describe_plot(out, &s->plot);
    text(out, "derived", s->derived);
    text(out, "tables", s->tables);
    flag(out, "uncluttered", s->uncluttered);
    flag(out, "dragged", s->dragged);
    text(out, "keys", s->keys);
    number(out, "still", s->still);
}

static void describe_constants(json *out)
{
    number(out, "STEP_RATE", STEP_RATE);
    number(out, "MAX_PARAMS", MAX_PARAMS);
    number(out, "TAPE_ROOM", TAPE_ROOM);
    for (int i = 0; i < SCENE_COUNT; i++)
        FOR_EACH (constant, c, sheet_table[i]->constants, name)
            number(out, c->name, c->value);
}

int main(int argc, char **argv)
{
    json out = {0};
    if (argc > 1) {
        begin(&out, NULL, '{');
        if (strcmp(argv[1], "tables") == 0)
            describe_tables(&out);
        else
            describe_constants(&out);
        puts("}");
        return 0;
    }
    begin(&out, NULL, '[');
    for (int i = 0; i < SCENE_COUNT; i++) {
        begin(&out, NULL, '{');
        describe_sheet(&out, sheet_table[i]);
        end(&out, '}');
    }
    puts("]");
    return 0;
}
