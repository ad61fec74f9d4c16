# Each tests/c/NAME_test.c is one program and one ctest test.

add_library(test_support STATIC c/check.c c/rig.c)
use_house_rules(test_support)
target_link_libraries(test_support PUBLIC leeway_scenes)

# The README's example, so that the compiler and the linters see it.
add_executable(example ../docs/example.c)
use_house_rules(example)
target_link_libraries(example PRIVATE leeway::leeway)

file(GLOB tests CONFIGURE_DEPENDS c/*_test.c)
foreach(source ${tests})
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    use_house_rules(${name})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
endforeach()
