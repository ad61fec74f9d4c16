#undef malloc // the build's name for arena_malloc

#include "sim/arena.h"

#include <stdlib.h>
#include <string.h>

#define CHUNKS 12             // each is twice as large as the one before, and none is ever freed
#define FIRST_CHUNK (1 << 19) // bytes
#define SIZES 104             // of blocks: four for each power of two

typedef struct block {
    _Alignas(8) struct block *next; // while it is free
    int size;                       // which of the sizes it is
} block;

static char *chunks[CHUNKS];

static struct {
    size_t used[CHUNKS];
    block *unused[SIZES];
    int blocks; // in use
} state;

static size_t bytes_of(int size)
{
    return (size_t)(4 + size % 4) << (3 + size / 4);
}

void *arena_malloc(size_t size)
{
    int fits = 0;
    while (fits < SIZES && bytes_of(fits) - sizeof(block) < size)
        fits++;
    if (fits == SIZES) return NULL;
    block *found = state.unused[fits];
    if (found) state.unused[fits] = found->next;
    for (int i = 0; !found; i++) {
        if (i == CHUNKS) return NULL;
        size_t room = (size_t)FIRST_CHUNK << i;
        if (bytes_of(fits) > room - state.used[i]) continue;
        if (!chunks[i]) chunks[i] = malloc(room);
        if (!chunks[i]) return NULL;
        found = (block *)(chunks[i] + state.used[i]);
        state.used[i] += bytes_of(fits);
    }
    found->size = fits;
    state.blocks++;
    return found + 1;
}

void *arena_calloc(size_t count, size_t size)
{
    void *memory = arena_malloc(count * size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void *arena_realloc(void *memory, size_t size)
{
    size_t had = memory ? bytes_of(((block *)memory - 1)->size) - sizeof(block) : 0;
    if (memory && size <= had) return memory;
    void *larger = arena_malloc(size);
    if (!larger || !memory) return larger;
    memcpy(larger, memory, had);
    arena_free(memory);
    return larger;
}

void arena_free(void *memory)
{
    if (!memory) return;
    block *freed = (block *)memory - 1;
    freed->next = state.unused[freed->size];
    state.unused[freed->size] = freed;
    if (--state.blocks == 0) memset(&state, 0, sizeof state); // so that the next scene starts small
}

size_t arena_copy_size(void)
{
    size_t size = sizeof state;
    for (int i = 0; i < CHUNKS; i++)
        size += state.used[i];
    return size;
}

void arena_copy_to(void *copy)
{
    char *to = (char *)memcpy(copy, &state, sizeof state) + sizeof state;
    for (int i = 0; i < CHUNKS; to += state.used[i++])
        if (state.used[i]) memcpy(to, chunks[i], state.used[i]);
}

void arena_restore(const void *copy)
{
    memcpy(&state, copy, sizeof state);
    const char *from = (const char *)copy + sizeof state;
    for (int i = 0; i < CHUNKS; from += state.used[i++])
        if (state.used[i]) memcpy(chunks[i], from, state.used[i]);
}
