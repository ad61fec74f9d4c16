# The target leeway_chipmunk. A program must not hold two Chipmunks, so it is the first of these:
# a target of the project that includes us, one that is installed, or our own from source.

function(use_chipmunk library)
    add_library(leeway_chipmunk INTERFACE)
    target_link_libraries(leeway_chipmunk INTERFACE "${library}" ${libm})
    target_include_directories(leeway_chipmunk SYSTEM INTERFACE ${ARGN})
endfunction()

if(NOT MSVC)
    set(libm m)
endif()

if(NOT (LEEWAY_OWN_CHIPMUNK OR LEEWAY_SITE OR LEEWAY_TESTS))
    foreach(theirs IN ITEMS chipmunk_static chipmunk)
        if(TARGET ${theirs})
            # The targets of Chipmunk's own CMake do not tell where their headers are.
            get_target_property(folder ${theirs} SOURCE_DIR)
            if(EXISTS "${folder}/../include/chipmunk/chipmunk.h")
                use_chipmunk(${theirs} "${folder}/../include")
            else()
                use_chipmunk(${theirs})
            endif()
            return()
        endif()
    endforeach()

    find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk_structs.h)
    find_library(CHIPMUNK_LIBRARY chipmunk)
    if(CHIPMUNK_INCLUDE_DIR AND CHIPMUNK_LIBRARY)
        message(STATUS "Leeway uses ${CHIPMUNK_LIBRARY}")
        use_chipmunk("${CHIPMUNK_LIBRARY}" "${CHIPMUNK_INCLUDE_DIR}")
        return()
    endif()
endif()

# Its own CMake is skipped: that adds -ffast-math although the library compares with infinity.
include(FetchContent)
include(archives)
FetchContent_Declare(chipmunk URL "${CHIPMUNK_URL}" URL_HASH SHA256=${CHIPMUNK_SHA256}
    SOURCE_SUBDIR no-cmake)
FetchContent_MakeAvailable(chipmunk)

file(GLOB sources "${chipmunk_SOURCE_DIR}/src/*.c")
list(FILTER sources EXCLUDE REGEX "cpHastySpace")
add_library(leeway_chipmunk STATIC ${sources})
target_include_directories(leeway_chipmunk SYSTEM PUBLIC
    "$<BUILD_INTERFACE:${chipmunk_SOURCE_DIR}/include>")
target_link_libraries(leeway_chipmunk PUBLIC ${libm})
target_compile_definitions(leeway_chipmunk PRIVATE NDEBUG) # without it, it prints a banner
if(NOT MSVC)
    target_compile_options(leeway_chipmunk PRIVATE -w
        "-ffile-prefix-map=${chipmunk_SOURCE_DIR}=chipmunk")
endif()
