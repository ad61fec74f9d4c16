#include "scenes/scenes.h"

#define SCENE_OF(name) &name##_scene,
const scene *const scene_table[SCENE_COUNT] = {SCENES(SCENE_OF)};

#define SHEET_OF(name) &name##_sheet,
const sheet *const sheet_table[SCENE_COUNT] = {SCENES(SHEET_OF)};
