#include "sim/tape.h"

#include <stdint.h>

#define SAMPLE_TICKS 4  // between two samples of the fingers: 30 a second
#define MAX_MOVE 30     // the largest code of a move, either way
#define AXIS_UNITS 1000 // in a whole axis
#define GRAIN_BIAS 20   // a grain is 2 to the power of its code less this, in m
#define MAX_GRAIN 34
#define MAX_PLACE 1e6 // m
#define HALF 31       // of the digits. A number's last digit is below it, and its others are not
#define MAX_DIGITS 9

static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// In grains. Small moves are exact, and what a large one misses by is made up by the next.
static int move_of(int code)
{
    return code + code * code * code / 64;
}

static int next_sample(const tape_head *head)
{
    int after = head->entry_tick > head->move_tick ? head->entry_tick : head->move_tick;
    return (after + SAMPLE_TICKS - 1) / SAMPLE_TICKS * SAMPLE_TICKS;
}

// ---- Reading ----

typedef struct reader {
    const tape *tape;
    int cursor;
    bool damaged;
} reader;

static int read_digit(reader *r)
{
    int c = r->cursor < r->tape->length ? r->tape->text[r->cursor++] : 0;
    for (int value = 0; digits[value]; value++)
        if (digits[value] == c) return value;
    r->damaged = true;
    return 0;
}

static double read_number(reader *r, double most)
{
    double value = 0.0;
    double unit = 1.0;
    for (int i = 0; i < MAX_DIGITS; i++) {
        int digit = read_digit(r);
        value += unit * (digit % HALF);
        if (value > most) break;
        if (digit < HALF) return value;
        unit *= HALF;
    }
    r->damaged = true;
    return 0.0;
}

static int read_count(reader *r, int most)
{
    r->damaged |= most < 0;
    return (int)read_number(r, most);
}

// Signs are folded in: 0, -1, 1, -2, 2 and so on.
static cpVect read_pair(reader *r, double most)
{
    double both[2];
    for (int i = 0; i < 2; i++) {
        int64_t folded = (int64_t)read_number(r, 2.0 * ceil(most));
        both[i] = (double)(folded >> 1);
        if (folded % 2) both[i] = -1.0 - both[i];
    }
    return cpv(both[0], both[1]);
}

static cpVect read_place(reader *r, double grain)
{
    return cpvmult(read_pair(r, MAX_PLACE / grain), grain);
}

static double grain_of(int code)
{
    return ldexp(1.0, code - GRAIN_BIAS);
}

static void read_moves(reader *r, tape_head *head)
{
    r->damaged |= head->input.pointer_count == 0;
    for (int i = 0; i < head->input.pointer_count; i++) {
        tape_finger *finger = &head->fingers[i];
        int x = move_of(read_digit(r) - MAX_MOVE);
        cpVect move = cpvmult(cpv(x, move_of(read_digit(r) - MAX_MOVE)), finger->grain);
        finger->aim = cpvadd(finger->aim, move);
        finger->glide = cpvmult(move, 1.0 / SAMPLE_TICKS);
    }
    head->move_tick = head->entry_tick + SAMPLE_TICKS;
}

static void read_press(reader *r, tape_head *head)
{
    tape_finger finger = {.id = head->presses++, .grain = grain_of(read_count(r, MAX_GRAIN))};
    finger.from = read_place(r, finger.grain);
    finger.aim = read_place(r, finger.grain);
    r->damaged |= head->input.pointer_count == MAX_POINTERS;
    if (!r->damaged) head->fingers[head->input.pointer_count++] = finger;
}

static void read_release(reader *r, tape_head *head)
{
    int released = read_count(r, head->input.pointer_count - 1);
    if (r->damaged) return;
    head->input.pointer_count--;
    for (int i = released; i < head->input.pointer_count; i++)
        head->fingers[i] = head->fingers[i + 1];
}

// Returns an action, or TAPE_NOTHING.
static int read_event(reader *r, tape_head *head, char kind)
{
    input *held = &head->input;
    switch (kind) {
    case 'a': {
        cpVect units = read_pair(r, AXIS_UNITS);
        held->axes = cpv(units.x / AXIS_UNITS, units.y / AXIS_UNITS);
        break;
    }
    case 't':
        held->tapped = true;
        held->tap = read_place(r, grain_of(read_count(r, MAX_GRAIN)));
        break;
    case 'p':
        read_press(r, head);
        break;
    case 'l':
        read_release(r, head);
        break;
    case 's':
        head->stride = 1 + read_count(r, TAPE_MAX_STRIDE - 1);
        break;
    case 'c':
        return read_count(r, HALF);
    default:
        r->damaged |= kind != 'w';
    }
    return TAPE_NOTHING;
}

int tape_read(tape_head *head, const tape *tape)
{
    int action = TAPE_NOTHING;
    while (action == TAPE_NOTHING && head->cursor < tape->length) {
        reader r = {tape, head->cursor};
        char kind = 0;
        int due = next_sample(head);
        if (tape->text[r.cursor] == '-') {
            r.cursor++;
            kind = digits[read_digit(&r)];
            due = head->entry_tick + read_count(&r, TAPE_MAX_TICKS);
        }
        if (r.damaged || due > TAPE_MAX_TICKS) return TAPE_DAMAGED;
        if (due > head->tick) break;
        head->entry_tick = due;
        if (kind)
            action = read_event(&r, head, kind);
        else
            read_moves(&r, head);
        if (r.damaged) return TAPE_DAMAGED;
        head->cursor = r.cursor;
    }
    return action;
}

input tape_tick(tape_head *head)
{
    input now = head->input;
    head->input.tapped = false;
    head->tick++;
    double to_go = fmax(head->move_tick - head->tick, 0);
    for (int i = 0; i < now.pointer_count; i++) {
        const tape_finger *finger = &head->fingers[i];
        cpVect at = cpvsub(finger->aim, cpvmult(finger->glide, to_go));
        now.pointers[i] = (pointer){finger->id, at, cpvsub(at, finger->from)};
    }
    return now;
}

int tape_measure(const tape *tape, int actions)
{
    if (tape->length < 0 || tape->length > TAPE_ROOM) return TAPE_DAMAGED;
    tape_head head = tape_start();
    head.tick = TAPE_MAX_TICKS;
    for (;;) {
        int action = tape_read(&head, tape);
        if (action == TAPE_DAMAGED || action >= actions) return TAPE_DAMAGED;
        if (action == TAPE_NOTHING) return head.entry_tick;
    }
}

int64_t tape_steps(const tape *tape, int ticks)
{
    int64_t steps = 0;
    for (tape_head head = tape_start(); head.tick < ticks; head.tick++) {
        while (tape_read(&head, tape) >= 0) {
        }
        steps += head.stride;
    }
    return steps;
}

// ---- Writing ----

static void write_digit(tape *tape, int64_t value)
{
    tape->text[tape->length++] = digits[value];
}

static void write_number(tape *tape, int64_t value)
{
    for (; value >= HALF; value /= HALF)
        write_digit(tape, HALF + value % HALF);
    write_digit(tape, value);
}

static void write_pair(tape *tape, cpVect pair)
{
    for (int i = 0; i < 2; i++) {
        int64_t whole = (int64_t)round(i ? pair.y : pair.x);
        write_number(tape, whole < 0 ? -2 * whole - 1 : 2 * whole);
    }
}

static void write_place(tape *tape, cpVect at, int grain)
{
    write_pair(tape, cpvmult(cpvclamp(at, MAX_PLACE), 1.0 / grain_of(grain)));
}

// The head first takes up the entry before, from which this one's wait is counted.
static void begin_event(tape_head *head, tape *tape, char kind)
{
    tape_read(head, tape);
    tape->text[tape->length++] = '-';
    tape->text[tape->length++] = kind;
    write_number(tape, head->tick - head->entry_tick);
}

// Begins an event with the code of a grain that is about as large as a pixel.
static int begin_placed_event(tape_head *head, tape *tape, char kind, double pixel)
{
    int grain = 0;
    while (grain < MAX_GRAIN && grain_of(grain) < 0.7 * (pixel > 0.0 ? pixel : 0.01))
        grain++;
    begin_event(head, tape, kind);
    write_number(tape, grain);
    return grain;
}

static const pointer *find_pointer(const input *live, int id)
{
    for (int i = 0; i < live->pointer_count; i++)
        if (live->pointers[i].id == id) return &live->pointers[i];
    return NULL;
}

static bool is_followed(const tape_head *head, int id)
{
    for (int i = 0; i < head->input.pointer_count; i++)
        if (head->fingers[i].source == id) return true;
    return false;
}

static void write_presses(tape_head *head, tape *tape, const input *live)
{
    for (int i = head->input.pointer_count - 1; i >= 0; i--) {
        if (find_pointer(live, head->fingers[i].source)) continue;
        begin_event(head, tape, 'l');
        write_number(tape, i);
        tape_read(head, tape);
    }
    for (const pointer *p = live->pointers; p < live->pointers + live->pointer_count; p++) {
        if (is_followed(head, p->id)) continue;
        int grain = begin_placed_event(head, tape, 'p', live->pixel);
        write_place(tape, cpvsub(p->at, p->moved), grain);
        write_place(tape, p->at, grain);
        tape_read(head, tape);
        head->fingers[head->input.pointer_count - 1].source = p->id;
    }
}

static int nearest_move(double grains)
{
    int code = 0;
    while (code < MAX_MOVE && 2.0 * fabs(grains) > move_of(code) + move_of(code + 1))
        code++;
    return grains < 0.0 ? -code : code;
}

static void write_moves(tape_head *head, tape *tape, const input *live)
{
    int codes[2 * MAX_POINTERS];
    int count = 0;
    bool moved = false;
    for (int i = 0; i < head->input.pointer_count; i++) {
        const tape_finger *finger = &head->fingers[i];
        cpVect gap = cpvsub(find_pointer(live, finger->source)->at, finger->aim);
        moved |= (codes[count++] = nearest_move(gap.x / finger->grain)) != 0;
        moved |= (codes[count++] = nearest_move(gap.y / finger->grain)) != 0;
    }
    if (!moved) return;
    // One sample in which nothing moved is shorter than a wait.
    int skipped = (head->tick - next_sample(head)) / SAMPLE_TICKS;
    if (skipped > 1) begin_event(head, tape, 'w');
    for (int i = skipped == 1 ? -count : 0; i < count; i++)
        write_digit(tape, MAX_MOVE + (i < 0 ? 0 : codes[i]));
}

void tape_write_input(tape_head *head, tape *tape, const input *live, int stride)
{
    write_presses(head, tape, live);
    if (head->tick % SAMPLE_TICKS == 0) write_moves(head, tape, live);
    cpVect units = cpvmult(live->axes, AXIS_UNITS);
    if (!cpveql(cpv(round(units.x) / AXIS_UNITS, round(units.y) / AXIS_UNITS), head->input.axes)) {
        begin_event(head, tape, 'a');
        write_pair(tape, units);
    }
    if (live->tapped)
        write_place(tape, live->tap, begin_placed_event(head, tape, 't', live->pixel));
    if (stride > TAPE_MAX_STRIDE) stride = TAPE_MAX_STRIDE;
    if (stride != head->stride) {
        begin_event(head, tape, 's');
        write_number(tape, stride - 1);
    }
    tape_read(head, tape);
}

void tape_write_action(tape_head *head, tape *tape, int action)
{
    begin_event(head, tape, 'c');
    write_number(tape, action);
    tape_read(head, tape);
}

void tape_write_end(tape_head *head, tape *tape)
{
    begin_event(head, tape, 'w');
    tape_read(head, tape);
}
