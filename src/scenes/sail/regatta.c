// The course: a beat, a reach, and a run back to the start. Its marks are not solid.

#include "scenes/sail/sail.h"

cpVect regatta_mark(const sailing *self, int index)
{
    static const cpVect marks[REGATTA_MARKS] = {{0.0, 36.0}, {-26.0, 22.0}, {-4.0, -6.0}};
    return cpvmult(marks[index], self->size);
}

double regatta_to_go(const sailing *self, const regatta *regatta, int body)
{
    double metres = 0.0;
    cpVect from = sail_place(self, body);
    for (int i = regatta->rounded; i < REGATTA_MARKS; i++) {
        metres += cpvdist(from, regatta_mark(self, i)) - MARK_RING * self->size;
        from = regatta_mark(self, i);
    }
    return metres;
}

void regatta_judge(const sailing *self, regatta *regatta, int body, double time)
{
    if (regatta->rounded == REGATTA_MARKS) return;

    cpVect bow = cpBodyGetRotation(self->boats[body].body);
    if (bow.x * regatta->side < -0.3) {
        regatta->side = -regatta->side;
        regatta->tacks += bow.y > 0.0;
    }
    if (cpvnear(sail_place(self, body), regatta_mark(self, regatta->rounded),
                MARK_RING * self->size)) {
        regatta->rounded++;
        regatta->ended = time;
    }
}
