// A scene's sheet: everything that the page shows about it, as data.
//
// Sliders, link keys, the manual's tables and the range-sweep test all come from here. The build
// prints the sheets as JSON for the page, which can then show its controls before the wasm arrives;
// the wasm itself carries none of these words. Every list ends at its first empty entry.

#ifndef SIM_SHEET_H
#define SIM_SHEET_H

#include <stdbool.h>
#include <stdint.h>

#define MAX_PARAMS 16
#define MAX_COLUMNS 4
#define MAX_CONSTANTS 32
#define MAX_ITEMS 12 // in any other list

// Runs over one of a sheet's lists, up to the entry whose `key` field is empty.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define FOR_EACH(type, item, list, key)                                                            \
    for (const type *item = (list);                                                                \
         item < (list) + sizeof(list) / sizeof *(list) && item->key != 0; item++)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct setting {
    const char *param;
    double value;
} setting;

typedef struct choice {
    const char *name; // in links
    const char *label;
    setting implies[MAX_ITEMS]; // values that choosing it also sets, unless given with it
} choice;

typedef struct column {
    const char *name; // in messages, and as a heading in a pasted table
    double min, max;
    int decimals;
    const char *aliases; // other headings, with | between
    const char *outside; // what a number out of range would mean, if there is more to say
    bool optional;       // it may also be 0
} column;

// Rows of numbers, written as "1,2;3,4".
typedef struct list {
    const char *item;    // what a row is called. An s makes the plural
    const char *initial; // the default, which may be ""
    int least, most;     // rows
    column columns[MAX_COLUMNS];
    // The name of a list that this one adds to, as the river's gates add to its points. Setting
    // that list alone empties this one. This one's box is folded away on the page.
    const char *part_of;
} list;

// A number, one of some choices, or a list. To the scene a choice is its index, and settings_list
// gives a list.
typedef struct param {
    const char *name; // the key in links
    const char *label;
    const char *unit; // "" for a plain ratio
    const char *help;
    double min, max, initial;
    bool curved;       // its slider gives the small values more room
    bool logarithmic;  // its slider gives each decade the same room. `min` is above 0
    bool whole;        // a count
    bool first;        // shown at once, and not under "More"
    bool surroundings; // like the current: a preset that does not name it leaves it alone
    // A parameter that a released scene gains is `added`. A link that spells out all the others, as
    // the page's own do, and does not name this one gets `formerly`, which keeps what it showed.
    bool added;
    double formerly; // unused for a list, which is then empty
    choice choices[MAX_ITEMS];
    list list;
    setting implies[MAX_ITEMS]; // values that a list also sets, if it is not empty
} param;

typedef struct action {
    const char *name;
    const char *label;
    const char *help;
} action;

typedef struct readout {
    const char *name;
    const char *label;
    const char *unit; // as shown: "°", "%" and "ms" convert from radians, a ratio and seconds
    int decimals;
    uint32_t color; // of the body that it is about, or 0
} readout;

typedef struct legend_entry {
    const char *name; // in a link's `show`. An entry that stands for a body has that body's name
    const char *label;
    const char *mark; // "boat", "disc", "box", or "arrow" or "line", which hide with the vectors
    uint32_t color;
    // A condition: names of parameters, with spaces between. It holds while one of them is not 0
    // or empty or, where written as name=choice, is that choice. Those joined by & must all hold.
    const char *needs;
    const char *otherwise; // the label while it does not hold; without one it is hidden
    // While the parameter `versus` is not 0, two tunings are compared, and the label is `compared`.
    // There, {name} stands for a parameter's value. A part after a comma may end in "if" and a
    // condition, and is left out unless that holds.
    const char *versus, *compared;
    bool optional; // it is drawn only when `show` names it
} legend_entry;

// The line that says what to do. The first one whose condition holds is shown. A condition may
// also name no_BODY, which holds while that body is left out.
typedef struct hint {
    const char *keys;
    const char *touch;
    const char *param; // with `choice`, the condition. Alone, it is as a legend's `needs`
    const char *choice;
} hint;

// A button over the scene for a thumb. The axes of all that are held add up.
typedef struct pad {
    const char *label;
    double x, y;
    const char *param; // as for a hint
    const char *choice;
} pad;

// Constants that a preset does not name go back to their defaults.
typedef struct preset {
    const char *label;
    setting settings[MAX_ITEMS];
} preset;

typedef struct series {
    const char *label;
    uint32_t color;
    const char *needs, *otherwise, *versus, *compared; // as for a legend's entry
} series;

// The scene gives the points. The axes grow to hold them.
typedef struct plot {
    const char *title;
    const char *x_unit, *y_unit;
    double x_span, y_span; // the least that each axis shows
    series lines[MAX_ITEMS];
    // The origin is in the middle, and x has y's scale. The first line's points are then
    // directions, and the sector that they sweep is shaded.
    bool polar;
} plot;

// A number that the scene's own part of the page needs too, and imports from "build:constants".
typedef struct constant {
    const char *name;
    double value;
} constant;

#define CONSTANT(name)                                                                             \
    {                                                                                              \
#name, name                                                                                \
    }

typedef struct sheet {
    const char *name;
    const char *title;
    const char *summary;           // what the picture shows, also for those who cannot see it
    const char *versus, *compared; // another summary, as for a legend's entry
    double still; // s after the main action: the moment of which the build makes a picture
    // Its force vectors are hidden at first. An older link, which spells out the parameters and has
    // no `vectors` key, still shows them.
    bool uncluttered;
    // A held pointer does other work than a tap, such as carrying a body or holding the throttle
    // open, so only a brief press is a tap. In other scenes every press ends as a tap on the spot
    // where it is released.
    bool dragged;
    const char *bodies[MAX_ITEMS];
    const char *numbered; // any further bodies have this name and a number from 0
    param params[MAX_PARAMS];
    action actions[MAX_ITEMS]; // the first is the main one, which the scene repeats by itself
    readout readouts[MAX_ITEMS];
    legend_entry legend[MAX_ITEMS];
    hint hints[MAX_ITEMS];
    pad pads[MAX_ITEMS];
    preset presets[MAX_ITEMS];
    plot plot; // or none, without a title
    // The names of numbers that its copied code needs and no parameter gives, with spaces between.
    // The scene's `derive` callback gives their values in the same order. A name that ends in [] is
    // a list, which is given as its length and then its numbers.
    const char *derived;
    // The library's tables whose constants follow those numbers, such as "boat oars"; or NULL.
    const char *tables;
    // Keys of a link that only its own part of the page reads, with spaces between.
    const char *keys;
    constant constants[MAX_CONSTANTS];
} sheet;

#endif
