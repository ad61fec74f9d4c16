// The SDL window and renderer on the page's canvas.

#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "draw/painter.h"

#include <SDL.h>

typedef struct screen {
    SDL_Window *window;
    SDL_Renderer *renderer;
} screen;

// Takes the canvas that is on the page now, letting go of any earlier one. False without WebGL.
bool screen_open(screen *screen);
void screen_close(screen *screen);
// Sizes the canvas to the picture, and shows the picture in one draw call.
void screen_show(const screen *screen, const painter *picture);

#endif
