#include "app/screen.h"

void screen_close(screen *screen)
{
    if (screen->renderer) SDL_DestroyRenderer(screen->renderer);
    if (screen->window) SDL_DestroyWindow(screen->window);
    *screen = (struct screen){0};
}

bool screen_open(screen *screen)
{
    screen_close(screen);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    // The window is measured in device pixels, and the page says how many: SDL's own sizing follows
    // neither the layout nor a cap on the pixel ratio. A title would replace the page's.
    screen->window = SDL_CreateWindow(NULL, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
    if (!screen->window) return false;
    screen->renderer = SDL_CreateRenderer(screen->window, 0, SDL_RENDERER_PRESENTVSYNC);
    if (!screen->renderer) return false;
    return SDL_SetRenderDrawBlendMode(screen->renderer, SDL_BLENDMODE_BLEND) == 0;
}

void screen_show(const screen *screen, const painter *picture)
{
    if (!screen->renderer || picture->count == 0) return;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(screen->window, &width, &height);
    if (width != picture->width || height != picture->height)
        SDL_SetWindowSize(screen->window, picture->width, picture->height);

    const vertex *first = picture->vertices;
    SDL_RenderGeometryRaw(screen->renderer, NULL, &first->x, sizeof *first,
                          (const SDL_Color *)first->rgba, sizeof *first, NULL, 0, picture->count,
                          NULL, 0, 0);
    SDL_RenderPresent(screen->renderer);
}
