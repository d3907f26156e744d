#!/usr/bin/env bash
# Capacity grows with the ranks: a search that thrashes in one rank's table needs far fewer nodes on
# 16 with such a table each, and it is the shards that save them.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"
# shellcheck source=tests/cluster/simulated.sh
source "$FOURCOL_SOURCE/tests/cluster/simulated.sh"
[ "$FOURCOL_BUILD_TYPE" = Release ] || skip "its searches are too long for this build"
simulated=$FOURCOL_BUILD/tests/search/toy/parity-simulated

search=(parity --memory 16M --format tsv --fields "verdict,nodes")
expect_exit 0 "$simulated" 1 "${search[@]}"
read -r expected _ < <(tail -n 1 out)

search+=(--table 8192)
expect_exit 0 "$simulated" 16 "${search[@]}"
read -r verdict together < <(tail -n 1 out)
expect_equal "$verdict" "$expected"

search+=(--node-limit $((3 * together)))
expect_exit 3 "$simulated" 1 "${search[@]}"
expect_exit 3 "$simulated" 16 "${search[@]}" --set work.shards=off
