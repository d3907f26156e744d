#!/usr/bin/env bash
# Simulated ranks give the answers and certificates of one process, also with tiny tables and with
# messages delayed at random. Tiny budgets make small searches spread.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"
# shellcheck source=tests/cluster/simulated.sh
source "$FOURCOL_SOURCE/tests/cluster/simulated.sh"

# Each is the ranks, the most that a message is late in microseconds, and the memory.
worlds=("2 0 32M" "3 2000 2M" "8 300 32M" "16 100 2M")
[ "$FOURCOL_BUILD_TYPE" = Release ] || worlds=("3 2000 2M")

# agree KEYS ARGUMENT...
agree() {
    local common=("${@:2}" --format tsv --fields "$1") shared=0 ranks jitter memory
    expect_exit 0 "$FOURCOL" "${common[@]}" --threads 1 --memory 64M
    mv out expected
    for world in "${worlds[@]}"; do
        read -r ranks jitter memory <<<"$world"
        # A certificate needs room of its own.
        [[ " $* " != *" --certificate "* ]] || memory=32M
        rm -f proof.txt
        JITTER_US=$jitter expect_exit 0 "$simulated" "$ranks" "${common[@]}" --memory "$memory" \
            --set work.budget=40 --report report.tsv
        cmp expected out || fail "$world differs on ${*:2}"
        expect_in err "SIMULATED on $ranks ranks"
        if [[ " $* " == *" --certificate "* ]]; then expect_exit 0 "$FOURCOL_CHECK" proof.txt; fi
        shared=$((shared + $(total nodes report.tsv) - $(total nodes <(head -n 2 report.tsv))))
    done
    [ "$shared" -gt 0 ] || fail "only rank 0 worked on ${*:2}"
}

agree player,result prove 6 --player black --certificate proof.txt
agree winner,score,best solve --board flat:5x4 --best empty
agree winner,win_length solve --board cylinder:6 B1W1B1W2B4W3B5
agree value,moves value snort grid:2x9 --all-moves
agree value value snort 'union(grid:2x6,path:12)' grid:3x6 path:19 --coloured 0=1
agree temperature,mean temperature snort grid:3x6 cycle:19
agree value value snort grid:2x7 --set colouring.engine=general --coloured 0=1
agree outcome outcome snort grid:2x11 --coloured 0=1
agree outcome outcome col grid:3x7
agree outcome outcome col grid:3x7 --certificate proof.txt
agree nimber value node-kayles petersen:17,2
agree nimber value node-kayles grid:3x9 --set kayles.keys=isomorphism
agree nimber value trichrome grid:2x6
agree winner,moves angel grid:7x7 --power 1
agree graph,value value col --for s=1..12 random:20,15,s --coloured 0=1

# An input's nodes are those of all ranks.
JITTER_US=500 expect_exit 0 "$simulated" 8 outcome col grid:5x5 --memory 8M --set work.budget=40 \
    --format tsv --fields nodes --report report.tsv
expect_equal "$(tail -n 1 out)" "$(total nodes report.tsv)"
[ "$(total shard_facts report.tsv)" -gt 8 ] || fail "the shards are empty"

# With nothing copied to all ranks, what one finds reaches another only through its owner.
# shard_hits SETTING ARGUMENT...
shard_hits() {
    expect_exit 0 "$simulated" 5 "${@:2}" --memory 16M --format tsv --set work.gossip=0 \
        --set "work.shards=$1" --set work.budget=2000 --report report.tsv
    cmp expected out || fail "work.shards=$1 changes ${*:2}"
    total shard_hits report.tsv
}

# owners_answer KEYS ARGUMENT...
owners_answer() {
    "$FOURCOL" "${@:2}" --format tsv --fields "$1" >expected
    [ "$(shard_hits on "${@:2}" --fields "$1")" -gt "$((2 * $(shard_hits off "${@:2}" --fields "$1")))" ] ||
        fail "the owners have no more answers than jobs leave on ${*:2}"
}

if [ "$FOURCOL_BUILD_TYPE" = Release ]; then
    owners_answer result prove 6 --player white --ceiling 8 --set ceiling.lower-first=off
    owners_answer score solve --board flat:7x6 44455
    owners_answer outcome outcome col grid:5x7
    owners_answer nimber value node-kayles petersen:27,2
fi

# In the least memory, questions often have answers, which overtake searches in the middle.
# overtaken KEYS ARGUMENT...
overtaken() {
    local common=("${@:2}" --format tsv --fields "$1")
    "$FOURCOL" "${common[@]}" >expected
    JITTER_US=20 expect_exit 0 "$simulated" 4 "${common[@]}" --memory 1M --set work.gossip=0 --report report.tsv
    cmp expected out || fail "ranks with full tables differ on ${*:2}"
    [ "$(total shard_hits report.tsv)" -gt 20 ] || fail "few questions had answers on ${*:2}"
}

if [ "$FOURCOL_BUILD_TYPE" = Release ]; then
    overtaken nimber value node-kayles petersen:29,2
    overtaken nimber value node-kayles grid:3x23 --set kayles.keys=isomorphism
    overtaken value value col grid:5x7 --coloured 1=1
fi
