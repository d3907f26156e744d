#!/usr/bin/env bash
# White's certificate at 6 shrinks to at most 10,000 positions, and is the one in results/.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

[ "$FOURCOL_BUILD_TYPE" = Release ] || skip "too slow outside the release build"
positions=$(fields positions prove 6 --player white --shrink --threads 2 --certificate white.txt)
((positions <= 10000)) || fail "it lists $positions positions"
cmp white.txt "$FOURCOL_SOURCE/results/cylinder-6-white.txt" || fail "run jobs/cannot-lose"
expect_exit 0 "$FOURCOL_CHECK" white.txt "$FOURCOL_SOURCE/results/cylinder-6-black.txt"
expect_in out "draw"
