#!/usr/bin/env bash
# A strip has edges, so its exceptions may not lead to a rotated or mirrored diagram.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

strips=$FOURCOL_SOURCE/results/diagrams/white-strips.txt
expect_exit 0 "$FOURCOL_CHECK" "$strips"
for placing in mirrored "at 2"; do
    sed "/^except/s/\$/ then 1 $placing/" "$strips" >placed.txt
    expect_exit 2 "$FOURCOL_CHECK" placed.txt
    cat out err >said
    expect_in said "${placing% *}"
done
