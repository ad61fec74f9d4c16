# Each folder of src/ is a room with its own target. A target can include "ROOM/file.h" only if it
# links that room: every room gets an include folder that holds nothing but a link to itself.

# As paths from src/.
file(GLOB_RECURSE public_headers RELATIVE "${PROJECT_SOURCE_DIR}/src" CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/src/leeway/*.h")
list(FILTER public_headers EXCLUDE REGEX "/private/")

function(expose_room target room)
    set(folder "${PROJECT_BINARY_DIR}/include/${room}")
    file(MAKE_DIRECTORY "${folder}")
    if(room STREQUAL "leeway") # only its public headers
        foreach(header ${public_headers})
            configure_file("${PROJECT_SOURCE_DIR}/src/${header}" "${folder}/${header}" COPYONLY)
        endforeach()
    else()
        file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${room}" "${folder}/${room}" SYMBOLIC)
    endif()
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    use_house_rules(${target})
endfunction()

# add_room(ROOM TARGETS...): a library of the room's sources, which may use these targets.
function(add_room room)
    set(target leeway_${room})
    if(room STREQUAL "leeway")
        set(target leeway)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${room}/*.c")
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${ARGN})
    expose_room(${target} ${room})
endfunction()
