// The table of scenes, in the order of the page's tabs.

#ifndef SCENES_SCENES_H
#define SCENES_SCENES_H

#include "sim/stage.h"

// A row stands for the folder scenes/NAME, which defines NAME_scene and NAME_sheet.
#define SCENES(ROW)                                                                                \
    ROW(pond) ROW(harbour) ROW(sail) ROW(tank) ROW(oars) ROW(river) ROW(car) ROW(arrows) ROW(fleet)

#define SCENE_INDEX(name) SCENE_##name,
enum { SCENES(SCENE_INDEX) SCENE_COUNT };

#define SCENE_DECLARATIONS(name)                                                                   \
    extern const scene name##_scene;                                                               \
    extern const sheet name##_sheet;
SCENES(SCENE_DECLARATIONS)

// Two tables, so that a program which only runs scenes links none of their words.
extern const scene *const scene_table[SCENE_COUNT];
extern const sheet *const sheet_table[SCENE_COUNT];

#endif
