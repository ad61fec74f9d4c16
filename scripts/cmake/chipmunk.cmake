# The target leeway_chipmunk. A program must not hold two Chipmunks, so it is the first of these:
# a target of the project that includes us, one that is installed, or our own from source.

function(use_chipmunk library)
    add_library(leeway_chipmunk INTERFACE)
    target_link_libraries(leeway_chipmunk INTERFACE "${library}" ${libm})
    target_include_directories(leeway_chipmunk SYSTEM INTERFACE ${ARGN})
endfunction()

# FetchContent's own download retries for over a minute, and then does not say what to do.
function(download_chipmunk archive)
    if(EXISTS "${archive}")
        return()
    endif()
    message(STATUS "Leeway downloads ${CHIPMUNK_URL}")
    set(part "${archive}.part")
    # Only TIMEOUT covers connecting. A line that is slow but alive then gets all the time it needs.
    file(DOWNLOAD "${CHIPMUNK_URL}" "${part}" TIMEOUT 10 STATUS status)
    list(POP_FRONT status code)
    if(NOT code EQUAL 0 AND EXISTS "${part}")
        file(SIZE "${part}" received)
        if(received GREATER 0)
            file(DOWNLOAD "${CHIPMUNK_URL}" "${part}" INACTIVITY_TIMEOUT 30 STATUS status)
            list(POP_FRONT status code)
        endif()
    endif()
    if(code EQUAL 0)
        file(SHA256 "${part}" checksum)
        if(checksum STREQUAL CHIPMUNK_SHA256)
            file(RENAME "${part}" "${archive}")
            return()
        endif()
        set(status "it does not have the expected SHA-256")
    endif()
    file(REMOVE "${part}")
    message(FATAL_ERROR "Leeway could not download Chipmunk2D from ${CHIPMUNK_URL}: ${status}\n"
        "Offline, name a folder with its source: -DFETCHCONTENT_SOURCE_DIR_CHIPMUNK=FOLDER\n"
        "Or install it (libchipmunk-dev on Debian), and leave LEEWAY_OWN_CHIPMUNK off.")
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

include(FetchContent)
include(archives)
set(archive "${FETCHCONTENT_BASE_DIR}/chipmunk-${CHIPMUNK_SHA256}.tar.gz")
# A project that includes us may have declared its own source, which then wins over ours.
get_property(declared GLOBAL PROPERTY _FetchContent_chipmunk_savedDetails DEFINED)
if(NOT (declared OR FETCHCONTENT_SOURCE_DIR_CHIPMUNK OR FETCHCONTENT_FULLY_DISCONNECTED))
    download_chipmunk("${archive}")
endif()

# Its own CMake is skipped: that adds -ffast-math although the library compares with infinity.
FetchContent_Declare(chipmunk URL "${archive}" URL_HASH SHA256=${CHIPMUNK_SHA256}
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
