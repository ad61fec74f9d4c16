# The demo as wasm, and the static site around it.

file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/app/*.c")
add_executable(engine ${sources})
expose_room(engine app)
target_link_libraries(engine PRIVATE leeway_scenes sdl2)
# -Oz takes the C library whose pow and log need no tables. Each file keeps its own optimisation.
# scripts/site/split.mjs needs the symbols, and the table's high start.
target_link_options(engine PRIVATE -Oz --no-entry --emit-symbol-map -sTABLE_BASE=7000
    "--js-library=${PROJECT_SOURCE_DIR}/src/app/unused.js"
    -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=256KB
    -sINCOMING_MODULE_JS_API=instantiateWasm,canvas -sEXPORTED_RUNTIME_METHODS=HEAPF64
    -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_POOL_TEMP_BUFFERS=0)
set_target_properties(engine PROPERTIES LINK_DEPENDS "${PROJECT_SOURCE_DIR}/src/app/unused.js")

# What unused.c stands in for is made weak where SDL and Chipmunk define it. Any other name that is
# defined twice is still an error.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/app/unused.c)
file(READ "${PROJECT_SOURCE_DIR}/src/app/unused.c" stand_ins)
string(REGEX MATCHALL "(SDL_|Emscripten_|cp)[A-Za-z_]+\\(" stand_ins "${stand_ins}")
list(TRANSFORM stand_ins REPLACE "(.+)\\(" "#pragma weak \\1\n")
list(JOIN stand_ins "" pragmas)
file(CONFIGURE OUTPUT weak.h CONTENT "${pragmas}")
set(weaken "-include${PROJECT_BINARY_DIR}/weak.h")
target_compile_options(sdl2 PRIVATE "${weaken}")
set_source_files_properties("${chipmunk_SOURCE_DIR}/src/chipmunk.c" PROPERTIES
    COMPILE_OPTIONS "${weaken}")

# See src/sim/arena.h.
foreach(target leeway leeway_chipmunk leeway_sim leeway_scenes)
    target_compile_definitions(${target} PRIVATE
        malloc=arena_malloc calloc=arena_calloc realloc=arena_realloc free=arena_free)
endforeach()

target_link_options(describe PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME)
target_link_options(portray PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME -sNODERAWFS
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB)
# All are CommonJS, whatever the package.json further up says.
file(WRITE "${PROJECT_BINARY_DIR}/package.json" "{ \"type\": \"commonjs\" }\n")

execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# Bundling takes a moment and reads many files, so it simply runs every time.
add_custom_target(site ALL
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${PROJECT_SOURCE_DIR}/scripts/site/assemble.mjs"
        --build "${PROJECT_BINARY_DIR}" --chipmunk "${chipmunk_SOURCE_DIR}"
        --sdl2 "${sdl2_SOURCE_DIR}" --emscripten "${EMSCRIPTEN_ROOT_PATH}" --binaryen "${binaryen}/bin"
    COMMENT "Assembling dist/" VERBATIM)
add_dependencies(site engine describe portray)

# Everything is built for size. -Oz does not even inline a sum of two vectors, so the library and
# what else runs for every body stay at -Os. A boat's step and the fleet's own work are built for
# speed.
foreach(target engine leeway_chipmunk leeway_sim leeway_draw leeway_scenes)
    target_compile_options(${target} PRIVATE -Oz)
endforeach()
set(hot_chipmunk cpArbiter.c cpSpaceStep.c)
list(TRANSFORM hot_chipmunk PREPEND "${chipmunk_SOURCE_DIR}/src/")
set_source_files_properties(${hot_chipmunk} src/draw/painter.c PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(src/leeway/core/boat/boat.c src/leeway/core/boat/hull.c
    src/leeway/core/maths/foresight.c src/scenes/fleet/contacts.c src/scenes/fleet/fleet.c
    src/scenes/fleet/grid.c src/scenes/fleet/look.c PROPERTIES COMPILE_OPTIONS -O3)

# For scripts/bench: the fleet on a Chipmunk that is built wholly for speed.
get_target_property(chipmunk_sources leeway_chipmunk SOURCES)
add_executable(stock EXCLUDE_FROM_ALL tests/bench/stock.c ${chipmunk_sources})
target_link_libraries(stock PRIVATE leeway_scenes)
target_compile_options(stock PRIVATE -O3 -w)
target_link_options(stock PRIVATE -O3 --no-entry -sMODULARIZE -sENVIRONMENT=node
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB)

# For scripts/bench: the library and Chipmunk alone, both built for speed as a game would.
get_target_property(library_sources leeway SOURCES)
add_executable(library EXCLUDE_FROM_ALL tests/bench/library.c tests/bench/harbour.c
    ${library_sources} ${chipmunk_sources})
target_include_directories(library PRIVATE src "${chipmunk_SOURCE_DIR}/include")
target_compile_options(library PRIVATE -O3 -flto -DNDEBUG -w)
target_link_options(library PRIVATE -O3 -flto --no-entry -sMODULARIZE -sENVIRONMENT=node
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB)
