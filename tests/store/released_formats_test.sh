#!/usr/bin/env bash
# Files that earlier releases wrote still open, whole. Never remake the files in version-1.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"
cp -r "$FOURCOL_SOURCE/tests/store/version-1/." .

expect_exit 0 "$FOURCOL" verify proof.h5
expect_in out "draw at circumference 5"
expect_exit 0 "$FOURCOL_CHECK" proof.txt
expect_exit 0 "$FOURCOL" export proof.h5 --certificate exported.txt
cmp exported.txt proof.txt

expect_equal "$(fields graph,temperature,value show values.h5 | xargs)" \
    'path:4 3/2 +-{2|1} path:5 1 +-{1,{3|0}} path:6 0 *'

# The checkpoint is of a search that met its node limit. Its facts are read, and the search goes on.
search=(solve --board flat:6x6 empty --threads 1 --checkpoint checkpoint --resume)
expect_exit 3 "$FOURCOL" "${search[@]}" --node-limit 1 --dump-table --out facts.h5
[ "$(fields nodes show facts.h5 --table table | wc -l)" -gt 10 ] || fail "its facts were not read"
expect_equal "$(fields winner,score "${search[@]}")" $'white\t-1'

# resumes_from FOLDER LEAST_NODES_SAVED KEY ARGUMENT...
resumes_from() {
    local answer nodes resumed_answer resumed_nodes
    read -r answer nodes < <(fields "$3,nodes" "${@:4}" --threads 1)
    read -r resumed_answer resumed_nodes < <(fields "$3,nodes" "${@:4}" --threads 1 --checkpoint "$1" --resume)
    expect_equal "$resumed_answer" "$answer"
    [ "$resumed_nodes" -le $((nodes - $2)) ] || fail "$1 saved little: $resumed_nodes of $nodes nodes"
}
resumes_from snort-checkpoint 0 value value snort grid:3x6
resumes_from trails/snort-value 100 value value snort grid:3x6
resumes_from trails/snort-outcome 100 outcome outcome snort grid:2x11 --coloured 0=1
resumes_from trails/col 100 outcome outcome col grid:3x7
resumes_from trails/kayles 50 nimber value node-kayles petersen:15,2
resumes_from trails/general 100 nimber value trichrome grid:2x6
resumes_from trails/angel 100 moves angel grid:7x7 --power 1
general=(--set colouring.engine=general)
resumes_from trails/general-value 100 value value snort grid:3x4 "${general[@]}"
resumes_from trails/general-wins 100 outcome outcome snort grid:2x9 --coloured 0=1 "${general[@]}"
resumes_from trails/general-score 100 left_first outcome col grid:3x4 --play territory

resumes_from shards/ceiling 1000 result prove 6 --player white --ceiling 5
resumes_from shards/win 1000 winner solve --board cylinder:6 B1W2B1W4
resumes_from shards/snort-value 100 value value snort grid:3x6
resumes_from shards/snort-outcome 20 outcome outcome snort grid:2x11 --coloured 0=1
resumes_from shards/col 20 outcome outcome col grid:3x7
resumes_from shards/kayles 20 nimber value node-kayles petersen:17,2
resumes_from shards/general-nimber 20 nimber value trichrome grid:2x6
resumes_from shards/general-value 20 value value snort grid:3x4 "${general[@]}"
resumes_from shards/general-wins 20 outcome outcome col grid:3x5 --play misere
resumes_from shards/general-score 20 left_first outcome col grid:3x4 --play territory
resumes_from shards/angel 20 moves angel grid:7x7 --power 1
