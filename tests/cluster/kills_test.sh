#!/usr/bin/env bash
# Every kind of search survives kill -9 at a random moment, and a resume on another number of ranks.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"
# shellcheck source=tests/cluster/simulated.sh
source "$FOURCOL_SOURCE/tests/cluster/simulated.sh"
[ "$FOURCOL_BUILD_TYPE" = Release ] || skip "its searches are too long for this build"

has_saved_or_ended() { compgen -G 'saved/facts-*-0' >/dev/null || ! kill -0 "$job" 2>/dev/null; }

# survives KEY ARGUMENT...: a search that ends before the kill starts over.
survives() {
    local search=("${@:2}" --memory 64M --format tsv --fields "$1") status=0
    local saving=(--checkpoint saved --resume --checkpoint-every 0.002)
    expect_exit 0 "$FOURCOL" "${search[@]}" --threads 1
    mv out expected
    for _ in 1 2 3 4 5; do
        rm -rf saved
        "$simulated" $((2 + RANDOM % 2)) "${search[@]}" "${saving[@]}" >out 2>err &
        job=$!
        wait_until has_saved_or_ended
        sleep "0.00$((RANDOM % 10))"
        pkill -9 -P "$job" || true
        wait "$job" || status=$?
        [ "$status" = 0 ] || break
    done
    expect_equal "$status" 137
    expect_exit 0 "$simulated" $((1 + 3 * (RANDOM % 2))) "${search[@]}" "${saving[@]}"
    cmp expected out || fail "${*:2} differs after a kill"
}

# Each search goes on for a good while after its first save, or the kill would come too late.
RANDOM=14
survives result prove 6 --player white --ceiling 7 --set ceiling.lower-first=off
survives score solve --board flat:7x6 44415
survives winner solve --board cylinder:6 B1W2B1W4
survives value value snort grid:3x7
survives outcome outcome snort grid:2x21 --coloured 0=1
survives outcome outcome col grid:3x13
survives nimber value node-kayles petersen:31,2
survives nimber value trichrome grid:2x11
survives moves angel grid:9x7 --power 1
