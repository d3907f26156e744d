#include <fourcol/fourcol.h>
#include <stdio.h>

int main(void) {
    return puts(fc_version()) < 0;
}
