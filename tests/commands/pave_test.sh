#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

expect_equal "$(fields diagrams pave 1 {3..5} 7 8 --certificate small.txt | sort -u)" 1
expect_equal "$(fields method,result pave 2 --player black --certificate two.txt)" $'invariant\tholds'
expect_equal "$(fields method,exceptions pave 14 999999999999 --player white --out wide.h5)" \
    $'diagrams\t8\nstrips\t1'
expect_equal "$(fields conclusion verify small.txt two.txt)" \
    "The game is a draw at circumferences 1, 3 to 5, 7, 8. Black cannot lose at circumference 2."
expect_equal "$(fields conclusion verify wide.h5)" \
    "White cannot lose at circumferences 5, 7, 8, 10, 12 to 18, 20 and up."

# Several diagrams, with exceptions that lead from one to another.
diagrams=$(fields diagrams pave 6 --player black --certificate six.txt)
((diagrams > 1 && diagrams < 20)) || fail "Black at 6 took $diagrams diagrams"
expect_exit 0 "$FOURCOL_CHECK" six.txt

# Three diagrams, with exceptions that may come at any time.
expect_equal "$(fields diagrams pave 11 --player white --certificate eleven.txt)" 3
expect_exit 0 "$FOURCOL_CHECK" eleven.txt
grep -qx "opening B1W2" eleven.txt || fail "White at 11 does not open with B1W2"

expect_exit 3 "$FOURCOL" pave 11 --player white --node-limit 2000
expect_exit 3 "$FOURCOL" pave 6 --player white --node-limit 2000 --format json
expect_in out '"reason":"nodes"'
expect_exit 3 "$FOURCOL" pave 1000 --node-limit 2000
expect_exit 2 "$FOURCOL" pave 0
expect_in err "not a circumference"
