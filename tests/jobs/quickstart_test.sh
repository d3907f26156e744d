#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

expect_exit 0 "$FOURCOL_SOURCE/jobs/quickstart" "my proofs"
expect_in out "cylinder of circumference 6 is a draw"
expect_exit 0 "$FOURCOL" verify "my proofs/cylinder-6.h5"
expect_in out "The game is a draw at circumference 6."

ln -s "$(dirname "$FOURCOL")" programs
FOURCOL=programs/fourcol expect_exit 0 "$FOURCOL_SOURCE/jobs/quickstart" "my proofs"

# It announces nothing that the checker has not confirmed.
FOURCOL_CHECK=true expect_exit 1 "$FOURCOL_SOURCE/jobs/quickstart" "my proofs"
! grep -q "cylinder of circumference 6 is a draw" out || fail "announced without the checker"
