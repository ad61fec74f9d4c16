#include "check.h"

#include <stdarg.h>
#include <stdio.h>

static const char *test_name = "";
static char case_name[200];
static int checks, failures, failures_in_test;

bool check_range(const char *file, int line, const char *what, double value, double low,
                 double high)
{
    checks++;
    if (value >= low && value <= high) return true;
    failures++;
    if (++failures_in_test <= 8)
        printf("FAILED %s:%d: %s [%s]: %s is %.9g, not in [%.9g, %.9g]\n", file, line, test_name,
               case_name, what, value, low, high);
    return false;
}

void check_begin(const char *name)
{
    test_name = name;
    case_name[0] = '\0';
    failures_in_test = 0;
    printf("%s\n", name);
    fflush(stdout);
}

void check_case(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(case_name, sizeof case_name, format, arguments);
    va_end(arguments);
}

void figure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("    figure: ");
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
}

double worse(double a, double b)
{
    return isnan(a) || a > b ? a : b;
}

int check_end(void)
{
    printf("%d checks, %d failed\n", checks, failures);
    return failures > 0 || checks == 0;
}
