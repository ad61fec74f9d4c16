// Stand-ins for the parts of SDL and Chipmunk that the page does without. The build makes the
// originals weak (scripts/cmake/site.cmake), so the linker takes these in their place, and then
// drops all that only the originals used.
//
// SDL's own DOM listeners are the part that must go: they swallow Tab, F5, the wheel and swipes for
// the whole page (see app/controls.h for what replaces them). The rest is a third of the download.

#include <GLES2/gl2.h>
#include <SDL.h>
#include <emscripten/console.h>
#include <stdbool.h>

// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter): the signatures are theirs
#pragma clang diagnostic ignored "-Wunused-parameter"

// clang-format off

// Listeners on the DOM, and the devices behind them.
void Emscripten_RegisterEventHandlers(void *window) {}
void Emscripten_UnregisterEventHandlers(void *window) {}
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
int SDL_MouseInit(void) { return 0; }
void SDL_MouseQuit(void) {}
void SDL_SetMouseFocus(SDL_Window *window) {}
int SDL_KeyboardInit(void) { return 0; }
void SDL_SetKeyboardFocus(SDL_Window *window) {}
void SDL_ReleaseAutoReleaseKeys(void) {}
void SDL_StartTextInput(void) {}
void SDL_TouchQuit(void) {}
void SDL_GestureProcessEvent(SDL_Event *event) {}
int SDL_QuitInit(void) { return 0; }
void SDL_QuitQuit(void) {}

// There is one display, whose mode never changes, and SDL runs until the page is closed.
int SDL_GetWindowDisplayIndex(SDL_Window *window) { return 0; }
int SDL_GetWindowDisplayMode(SDL_Window *window, SDL_DisplayMode *mode) { return -1; }
int SDL_RecreateWindow(SDL_Window *window, Uint32 flags) { return -1; }
void SDL_qsort(void *base, size_t nmemb, size_t size, int (*compare)(const void *, const void *)) {}
unsigned eglGetConfigAttrib(void *display, void *config, int attribute, int *value)
{ return (*value = 0), 1; }
void SDL_VideoQuit(void) {}
void SDL_QuitSubSystem(Uint32 flags) {}

// Pixels in memory: everything is drawn as triangles.
int Emscripten_CreateWindowFramebuffer(void *video, SDL_Window *window, Uint32 *format,
                                       void **pixels, int *pitch) { return -1; }
int Emscripten_UpdateWindowFramebuffer(void *video, SDL_Window *window, const SDL_Rect *rects,
                                       int count) { return -1; }
void Emscripten_DestroyWindowFramebuffer(void *video, SDL_Window *window) {}
void SDL_FreeSurface(SDL_Surface *surface) {}
int SDL_ConvertPixels(int width, int height, Uint32 src_format, const void *src, int src_pitch,
                      Uint32 dst_format, void *dst, int dst_pitch) { return -1; }

// Textures, and what the renderer asks of GL only for them or for its messages. Each GL call
// would bring its share of JavaScript.
int SDL_SetRenderTarget(SDL_Renderer *renderer, SDL_Texture *texture) { return 0; }
void SDL_DestroyTexture(SDL_Texture *texture) {}
void glGenTextures(GLsizei n, GLuint *textures) {}
void glDeleteTextures(GLsizei n, const GLuint *textures) {}
void glBindTexture(GLenum target, GLuint texture) {}
void glActiveTexture(GLenum texture) {}
void glTexParameteri(GLenum target, GLenum pname, GLint param) {}
void glPixelStorei(GLenum pname, GLint param) {}
void glTexImage2D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height,
                  GLint border, GLenum format, GLenum type, const void *pixels) {}
void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width,
                     GLsizei height, GLenum format, GLenum type, const void *pixels) {}
void glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                  void *pixels) {}
void glGenFramebuffers(GLsizei n, GLuint *framebuffers) {}
void glDeleteFramebuffers(GLsizei n, const GLuint *framebuffers) {}
void glFramebufferTexture2D(GLenum target, GLenum attachment, GLenum textarget, GLuint texture,
                            GLint level) {}
void glGetIntegerv(GLenum pname, GLint *data) { *data = 0; }
const GLubyte *glGetString(GLenum name) { return NULL; }
void glGetShaderInfoLog(GLuint shader, GLsizei bufSize, GLsizei *length, GLchar *infoLog) {}
void glGetProgramInfoLog(GLuint program, GLsizei bufSize, GLsizei *length, GLchar *infoLog) {}
const char *eglQueryString(void *display, int name) { return NULL; }

// Full screen, frame timing and extensions: the page sees to the first two, and none is needed.
int emscripten_request_fullscreen_strategy(const char *target, bool defer, const void *strategy)
{ return -1; }
int emscripten_exit_fullscreen(void) { return -1; }
unsigned eglSwapInterval(void *display, int interval) { return 1; }
SDL_bool SDL_EGL_HasExtension(void *video, int type, const char *name) { return SDL_FALSE; }
SDL_bool SDL_GL_ExtensionSupported(const char *extension) { return SDL_FALSE; }

// A look-up by name would link every GL function; the renderer links those that it calls.
void *eglGetProcAddress(const char *name) { return NULL; }

// Formatted messages, which would link printf. The page words its own.
int SDL_SetError(const char *fmt, ...) { return -1; }
int SDL_Error(SDL_errorcode code) { return -1; }
void SDL_ClearError(void) {}
const char *SDL_GetError(void) { return ""; }
void SDL_Log(const char *fmt, ...) {}
void SDL_LogInfo(int category, const char *fmt, ...) {}
void SDL_LogDebug(int category, const char *fmt, ...) {}
void SDL_LogError(int category, const char *fmt, ...) {}
int SDL_snprintf(char *text, size_t maxlen, const char *fmt, ...) { return text[0] = 0; }
int SDL_asprintf(char **strp, const char *fmt, ...) { return (*strp = NULL), -1; }
int SDL_sscanf(const char *text, const char *fmt, ...) { return 0; }
void cpMessage(const char *condition, const char *file, int line, int is_error, int is_hard,
               const char *message, ...) { emscripten_console_error(condition); }

// A page has no environment to take hints from, no libraries to open, and must never sleep.
char *SDL_getenv(const char *name) { return NULL; }
const char *SDL_GetHint(const char *name) { return NULL; }
SDL_bool SDL_GetHintBoolean(const char *name, SDL_bool default_value) { return default_value; }
void SDL_AddHintCallback(const char *name, SDL_HintCallback callback, void *userdata) {}
void SDL_DelHintCallback(const char *name, SDL_HintCallback callback, void *userdata) {}
void SDL_UnloadObject(void *handle) {}
void SDL_Delay(Uint32 ms) {}
// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library's timers, which bring its signals
void _emscripten_timeout(int which, double now) {}

// clang-format on
// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)
