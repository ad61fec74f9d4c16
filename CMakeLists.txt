# One build for both worlds. By default, and inside another project, it makes the library alone.
# With Emscripten it makes the demo and writes the site to dist/. With LEEWAY_TESTS it makes the
# scenes and their tests, natively.

cmake_minimum_required(VERSION 3.21...3.25)
project(leeway VERSION 0.3.0 LANGUAGES C DESCRIPTION "Keels, buoyancy and oars for Chipmunk2D")

option(LEEWAY_OWN_CHIPMUNK "Download and build Chipmunk2D, even if there is one already" OFF)
if(PROJECT_IS_TOP_LEVEL)
    option(LEEWAY_SITE "Build the demo, which needs Emscripten" ${EMSCRIPTEN})
    option(LEEWAY_TESTS "Build the scenes and the tests, with sanitizers and warnings as errors" OFF)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release)
    endif()
endif()

list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/scripts/cmake")
include(flags)
include(rooms)
include(chipmunk)

# app -> scenes -> (sim, draw, leeway) -> Chipmunk2D
add_room(leeway leeway_chipmunk)
add_library(leeway::leeway ALIAS leeway)
keep_infinities(leeway)
keep_infinities(leeway_chipmunk)

if(LEEWAY_SITE OR LEEWAY_TESTS)
    add_room(sim leeway_chipmunk)
    add_room(draw leeway_chipmunk)
    add_room(scenes leeway leeway_sim leeway_draw)

    foreach(tool describe portray)
        add_executable(${tool} src/tools/${tool}.c)
        use_house_rules(${tool})
        target_link_libraries(${tool} PRIVATE leeway_scenes)
    endforeach()
endif()

if(LEEWAY_SITE)
    include(sdl2)
    include(site)
elseif(LEEWAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
elseif(PROJECT_IS_TOP_LEVEL)
    include(install)
endif()
