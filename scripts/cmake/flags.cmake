# Compiler flags: those for everything, and the stricter ones for our own code.

if(LEEWAY_SITE)
    add_compile_options(-flto -msimd128 -Wno-version-check)
    add_link_options(-flto -msimd128 -Wno-version-check -sDEFAULT_TO_CXX=0 -sMALLOC=emmalloc)
    # Failed assertions name their file, which should not tell where the site was built.
    add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
elseif(LEEWAY_TESTS)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # for clang-tidy
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
elseif(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON) # a game is often a shared library of its engine
endif()

function(use_house_rules target)
    set_target_properties(${target} PROPERTIES C_STANDARD 17 C_EXTENSIONS OFF)
    if(LEEWAY_SITE OR LEEWAY_TESTS)
        # Tables leave their empty fields out, and enums serve as plain constants.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wvla
            -Wstrict-prototypes -Wno-missing-field-initializers
            $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>
            $<$<BOOL:${LEEWAY_TESTS}>:-Werror>)
    endif()
endfunction()

# Leeway and Chipmunk both compare with infinity, which a game's own -ffast-math would compile away.
# A target's options come after the game's, and so win. A Chipmunk that we do not build is left alone.
function(keep_infinities target)
    get_target_property(kind ${target} TYPE)
    if(kind STREQUAL "INTERFACE_LIBRARY" OR LEEWAY_SITE)
        return()
    elseif(MSVC)
        target_compile_options(${target} PRIVATE /fp:precise)
    else()
        target_compile_options(${target} PRIVATE -fno-fast-math -fno-finite-math-only)
    endif()
endfunction()
