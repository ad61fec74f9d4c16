# SDL2 from source, for the browser: video, events and the WebGL renderer. Its own CMake is skipped,
# because that takes minutes to configure under Emscripten.

FetchContent_Declare(sdl2 URL "${SDL2_URL}" URL_HASH SHA256=${SDL2_SHA256} SOURCE_SUBDIR no-cmake)
FetchContent_MakeAvailable(sdl2)

set(patterns . atomic cpuinfo events file libm loadso/dummy loadso/dlopen render render/opengles2
    render/software stdlib thread thread/generic timer timer/unix video video/dummy
    video/emscripten video/yuv2rgb)
list(TRANSFORM patterns REPLACE "(.+)" "${sdl2_SOURCE_DIR}/src/\\1/*.c")
file(GLOB sources ${patterns})

add_library(sdl2 STATIC ${sources})
target_include_directories(sdl2 SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")
target_compile_options(sdl2 PRIVATE -w -Oz)
target_compile_definitions(sdl2 PRIVATE SDL_LEAN_AND_MEAN=1 SDL_AUDIO_DISABLED SDL_JOYSTICK_DISABLED
    SDL_SENSOR_DISABLED SDL_HAPTIC_DISABLED SDL_HIDAPI_DISABLED __SDL_NOGETPROCADDR__)
