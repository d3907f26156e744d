#!/usr/bin/env bash
# Algorithms, replacement policies and plug-ins beyond move orders: each is used, and none changes an answer.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

plug_in() { cc -O1 -shared -fPIC "${@:2}" -I"$FOURCOL_SOURCE/solver/include" -o "$1.so"; }
for name in history low_wins keep_costliest; do plug_in $name "$FOURCOL_SOURCE/examples/$name.c"; done
plug_in released "$FOURCOL_SOURCE/examples/history.c" -I"$FOURCOL_SOURCE/tests/workbench/0.1.0"
cat >wild.c <<'C'
#include <fourcol/plugin.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
static _Thread_local unsigned turn;
static void estimate(void *state, const fc_plugin_position *position, double *proof, double *disproof) {
    static const double numbers[] = {0, -1, NAN, INFINITY, -INFINITY, 1e-9, 4294967295.0};
    if (abs(position->goal) != 1 || *proof < 1 || *disproof < 1)
        abort();
    *proof = numbers[turn++ % 7];
    *disproof = numbers[turn / 7 % 7];
}
static int drop(const fc_plugin_bucket *bucket) {
    const int choices[] = {-1, INT_MAX, INT_MIN, bucket->count, bucket->count + 1, 1};
    return choices[turn++ % 6];
}
const fc_plugin fourcol_plugin = {FC_PLUGIN_VERSION, HOOK};
C
plug_in wild_drop wild.c -DHOOK=.drop=drop
plug_in wild_numbers wild.c -DHOOK=.estimate=estimate
plug_in idle wild.c -DHOOK=0
# Version 1, followed in memory by what must not be taken for the later functions.
cat >short.c <<'C'
#include <stdlib.h>
static void score(void) {}
const struct { int version; void (*functions[6])(void); } fourcol_plugin = {1, {0, 0, score, 0, abort, abort}};
C
plug_in short short.c

# compare 'COMMAND' 'INSTANCES' OPTION...: bench fails unless all finish and agree. Leaves the nodes in nodes.tsv.
compare() {
    tr ' ' '\n' <<<"$2" >suite.txt
    fields config,nodes bench --suite suite.txt --command "$1" --repeats 1 --summary --memory 1M "${@:3}" \
        >nodes.tsv 2>err || fail "$1: $(cat err)"
}
nodes_of() { awk -F '\t' -v config="$1" '$1 == config { print $2 }' nodes.tsv; }
# changed CONFIG...: each took other nodes than the default.
changed() {
    for config in "$@"; do
        [ "$(nodes_of "$config")" -ne "$(nodes_of default)" ] || fail "$config changed nothing: $(cat nodes.tsv)"
    done
}

# policies_matter SETTING ITS_DEFAULT 'COMMAND' 'INSTANCES' POLICY...
policies_matter() {
    local configs=(--config default --config "set:$1=$2,plugin=wild_drop.so")
    for policy in "${@:5}"; do configs+=(--config "$policy:$1=$policy"); done
    compare "$3" "$4" "${configs[@]}" --plugin wild_drop.so --plugin keep_costliest.so
    changed "${@:5}" wild_drop.so keep_costliest.so
}
policies_matter solve.replace work "solve --board flat:6x5" 33 always costlier never
expect_equal "$(nodes_of set)" "$(nodes_of default)" # a setting comes before a plug-in
policies_matter ceiling.replace work "prove --player white --ceiling 5 --towers never" 6 always never
policies_matter win.replace work "solve --board cylinder:6 --max-ceiling 4" 1364 never
policies_matter graph.replace always "value node-kayles" random:34,12,2 work costlier never oldest
compare "value snort" random:18,22,1 --config never:graph.replace=never
changed never
compare "angel --power 1 --set angel.carriers=off" grid:7x7 --config never:graph.replace=never
changed never
compare "outcome col" random:28,14,1 --config two:threads=2,plugin=wild_drop.so

compare "solve --board cylinder:5" "1425243 15511441 223231" --config deepening:win.search=deepening \
    --config default --plugin low_wins.so --plugin wild_numbers.so --plugin short.so \
    --config two:threads=2,plugin=wild_numbers.so
changed deepening low_wins.so wild_numbers.so
length() { fields winner,win_length,shortest solve --board cylinder:5 1425243 15511441 --threads 1 --memory 16M "$@"; }
expect_equal "$(length --plugin wild_numbers.so)" "$(length)"
compare "value node-kayles" grid:4x4 --config general:colouring.engine=general --config default --config plain:kayles.search=plain
changed general plain

# A plug-in of 0.1.0 does the same, whether it is compiled again or not.
compare "solve --board flat:6x5" 33 --plugin history.so --plugin released.so --plugin short.so
changed released.so
expect_equal "$(nodes_of released.so)" "$(nodes_of history.so)"

expect_exit 2 "$FOURCOL" solve --board flat:5x5 33 --plugin idle.so
expect_in err "no score, estimate or drop"
expect_exit 2 "$FOURCOL" solve --board flat:5x5 33 --plugin history.so --set order.moves=random
expect_exit 2 "$FOURCOL" solve --board flat:5x5 33 --set solve.replace=oldest
