// The memory of a stage, kept together so that a moment can be saved and gone back to exactly.
//
// The site's build sends every allocation of Chipmunk, the library and the scenes here. So a copy
// of the arena holds all that a stage points to, down to the solver's cached contacts.

#ifndef SIM_ARENA_H
#define SIM_ARENA_H

#include <stddef.h>

void *arena_malloc(size_t size);
void *arena_calloc(size_t count, size_t size);
void *arena_realloc(void *memory, size_t size);
void arena_free(void *memory);

size_t arena_copy_size(void); // the bytes that a copy would take now
void arena_copy_to(void *copy);
void arena_restore(const void *copy);

#endif
