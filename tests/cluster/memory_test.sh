#!/usr/bin/env bash
# A search that thrashes in one rank's memory needs far fewer nodes on four ranks with that much each.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"
# shellcheck source=tests/cluster/ranks.sh
source "$FOURCOL_SOURCE/tests/cluster/ranks.sh"
[ "$FOURCOL_BUILD_TYPE" = Release ] || skip "its searches are too long for this build"

search=(value node-kayles grid:3x27 --threads 1 --memory 1M --format tsv --fields "nimber,nodes")
nimber=$(fields nimber value node-kayles grid:3x27)
# Ranks that share cores differ twofold from run to run, so the best of three counts.
for _ in 1 2 3; do on_ranks 4 "${search[@]}" | tail -n 1; done | sort -n -k 2 >runs
expect_equal "$(cut -f 1 runs | xargs)" "$nimber $nimber $nimber"
together=$(head -n 1 runs | cut -f 2)
expect_exit 3 "$FOURCOL" "${search[@]}" --node-limit $((together * 3 / 2))
