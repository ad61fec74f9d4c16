# One build for both worlds. With Emscripten it makes the demo and writes the site to dist/;
# natively it makes the library, the scenes and their tests.

cmake_minimum_required(VERSION 3.21...3.25)
project(leeway VERSION 0.1.0 LANGUAGES C)

option(LEEWAY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LEEWAY_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/scripts/cmake")
include(flags)
include(rooms)
include(chipmunk)

# app -> scenes -> (sim, draw, leeway) -> Chipmunk2D
add_room(leeway chipmunk)
add_room(sim chipmunk)
add_room(draw chipmunk)
add_room(scenes leeway leeway_sim leeway_draw)
add_library(leeway::leeway ALIAS leeway)

add_executable(describe src/scenes/describe.c)
use_house_rules(describe)
target_link_libraries(describe PRIVATE leeway_scenes)

if(EMSCRIPTEN)
    include(sdl2)
    include(site)
else()
    enable_testing()
    add_subdirectory(tests)
endif()
