# Chipmunk2D from source. Its own CMake is skipped: that adds -ffast-math although the library
# compares with infinity.

include(FetchContent)
include(archives)

FetchContent_Declare(chipmunk URL "${CHIPMUNK_URL}" URL_HASH SHA256=${CHIPMUNK_SHA256}
    SOURCE_SUBDIR no-cmake)
FetchContent_MakeAvailable(chipmunk)

file(GLOB sources "${chipmunk_SOURCE_DIR}/src/*.c")
list(FILTER sources EXCLUDE REGEX "cpHastySpace")
add_library(chipmunk STATIC ${sources})
target_include_directories(chipmunk SYSTEM PUBLIC "${chipmunk_SOURCE_DIR}/include")
# Without NDEBUG it prints a banner.
target_compile_definitions(chipmunk PRIVATE NDEBUG)
if(NOT MSVC)
    target_compile_options(chipmunk PRIVATE -w "-ffile-prefix-map=${chipmunk_SOURCE_DIR}=chipmunk")
    target_link_libraries(chipmunk PUBLIC m)
endif()
