#include "scenes/common/figures.h"

#include <stddef.h>

#define FIGURE_PLACE(name, field) offsetof(boat_figures, field),

void list_boat_figures(const boat_figures *boat, double *numbers)
{
    static const unsigned short places[] = {BOAT_FIGURES(FIGURE_PLACE)};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        numbers[i] = *(const double *)((const char *)boat + places[i]);
}
