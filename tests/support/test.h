// What every C test needs: cmocka, and the optional reference files.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

// Opens a file such as "cylinder/scores.tsv", or skips the running test if there is none.
FILE *open_reference(const char *name);
