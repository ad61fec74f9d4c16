// What the reader is doing during one step, as plain data in the world's frame.

#ifndef SIM_INPUT_H
#define SIM_INPUT_H

#include <chipmunk/chipmunk.h>
#include <stdbool.h>

#define MAX_POINTERS 10

// A finger or a mouse button that is being held.
typedef struct pointer {
    int id;       // the same for as long as it is held
    cpVect at;    // m
    cpVect moved; // m since it came down, which may be far by the first step that sees it
} pointer;

typedef struct input {
    cpVect axes;                    // each -1 to 1: x as A and D, y as S and W
    pointer pointers[MAX_POINTERS]; // the longest held first
    int pointer_count;
    bool tapped;  // a press has just ended as a tap. One step alone sees it
    cpVect tap;   // m: where that press was
    double pixel; // m that a CSS pixel covers: a recording keeps places no more finely
} input;

// Is a key, a pad or a pointer down?
static inline bool input_is_held(const input *input)
{
    return input->pointer_count > 0 || !cpveql(input->axes, cpvzero);
}

#endif
