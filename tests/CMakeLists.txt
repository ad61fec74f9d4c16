# Each tests/c/NAME_test.c is one program and one ctest test.

add_library(test_support STATIC c/check.c c/player.c c/rig.c)
use_house_rules(test_support)
target_link_libraries(test_support PUBLIC leeway_scenes)

# The manual's examples, which tests/node/examples.test.mjs runs. The one that needs no Chipmunk
# is built by tests/node/header.test.mjs.
file(GLOB examples CONFIGURE_DEPENDS ../docs/examples/*.c)
list(FILTER examples EXCLUDE REGEX "alone.c$")
foreach(source ${examples})
    get_filename_component(name "${source}" NAME_WE)
    add_executable(example_${name} "${source}")
    use_house_rules(example_${name})
    target_link_libraries(example_${name} PRIVATE leeway::leeway)
endforeach()

file(GLOB tests CONFIGURE_DEPENDS c/*_test.c)
foreach(source ${tests})
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    use_house_rules(${name})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

# Sweeps of many seconds, which the quick run leaves out. They start first.
set_tests_properties(passage_test tank_water_test scenes_test medals_test tank_test waves_test
    beat_test sail_scene_test handling_test tank_swell_test PROPERTIES LABELS long COST 10)

# Prints what every port must match, for tests/node/ports/vectors.mjs.
add_executable(port_vectors c/ports/vectors.c)
use_house_rules(port_vectors)
target_link_libraries(port_vectors PRIVATE leeway::leeway)

# Searches for the fastest line down a course, from which its medal times are set.
add_executable(best_line c/best_line.c)
use_house_rules(best_line)
target_link_libraries(best_line PRIVATE test_support)
