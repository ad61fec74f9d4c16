# Compiler flags: those for everything, and the stricter ones for our own code.

if(EMSCRIPTEN)
    add_compile_options(-flto -Wno-version-check)
    add_link_options(-flto -Wno-version-check -sDEFAULT_TO_CXX=0 -sMALLOC=emmalloc)
    # Failed assertions name their file, which should not tell where the site was built.
    add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
endif()

if(LEEWAY_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

function(use_house_rules target)
    set_target_properties(${target} PROPERTIES C_STANDARD 17 C_EXTENSIONS OFF)
    if(NOT MSVC)
        # Tables leave their empty fields out, and enums serve as plain constants.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wvla
            -Wstrict-prototypes -Wno-missing-field-initializers
            $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>
            $<$<BOOL:${LEEWAY_WERROR}>:-Werror>)
    endif()
endfunction()
