#!/usr/bin/env bash
# A resumed search does not repeat what the last one had saved, and gives the same answers.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

small=(--memory 128M --threads 1)

# stopped_halfway PERCENT KEYS ARGUMENT...: at most that share of the first half is searched again.
stopped_halfway() {
    local nodes answer resumed_nodes resumed_answer
    read -r nodes answer < <(fields "nodes,$2" "${@:3}" "${small[@]}")
    expect_exit 3 "$FOURCOL" "${@:3}" "${small[@]}" --checkpoint half --force --node-limit $((nodes / 2))
    read -r resumed_nodes resumed_answer < <(fields "nodes,$2" "${@:3}" "${small[@]}" --checkpoint half --resume)
    expect_equal "$resumed_answer" "$answer"
    [ "$resumed_nodes" -le $((nodes * (100 + $1) / 200)) ] ||
        fail "${*:3} took $resumed_nodes of its $nodes nodes after resuming"
    [ -z "$(find half -name 'trail-*')" ] || fail "a finished search left its trail"
}

stopped_halfway 25 result prove 6 --player white --ceiling 7 --set ceiling.lower-first=off
stopped_halfway 25 score solve --board flat:6x5 empty
stopped_halfway 5 value value snort grid:3x6
stopped_halfway 5 outcome outcome snort grid:2x15 --coloured 0=1
stopped_halfway 15 outcome outcome col grid:3x11
# The trail has the answers, and not the other nimbers that were ruled out on the way.
stopped_halfway 25 nimber value node-kayles petersen:27,2
stopped_halfway 5 value value snort grid:3x5 --set colouring.engine=general
stopped_halfway 5 nimber value trichrome grid:2x9
stopped_halfway 5 outcome outcome col grid:4x5 --play misere
stopped_halfway 5 left_first,right_first outcome col grid:4x4 --play territory
stopped_halfway 25 moves angel grid:7x7 --power 1

# in_slices KEYS ARGUMENT...: a batch whose every input is stopped several times, and resumed with
# other threads and heuristics, ends with the answers of an unbroken run.
in_slices() {
    local rounds=0 status=3 changes=("--threads 1" "--threads 2 --set kayles.keys=labels --set col.keys=labels")
    fields "$@" "${small[@]}" >unbroken
    rm -rf slices
    for ((limit = 3; status == 3; limit *= 2, rounds++)); do
        read -ra change <<<"${changes[rounds % 2]}"
        status=0
        "$FOURCOL" "${@:2}" --memory 128M "${change[@]}" --checkpoint slices --resume --node-limit $limit \
            --format tsv --fields "$1" >sliced 2>err || status=$?
    done
    [ $status = 0 ] || fail "${*:2} exited with $status: $(cat err)"
    tail -n +2 sliced | cmp - unbroken || fail "${*:2}: $(cat err)"
    [ $rounds -gt 2 ] || fail "${*:2} was hardly stopped"
}

in_slices value value snort --for s=1..4 random:17,20,s
in_slices outcome outcome snort --for s=1..4 random:22,15,s --coloured 0=1
in_slices value value col --for s=1..4 random:20,15,s grid:4x5 --coloured 0=1
in_slices nimber value node-kayles --for s=1..4 random:30,12,s grid:4x6
in_slices value value custom --left-colours 1,2 --right-colours 2,3 --differ 1 --for s=1..4 random:8,40,s
for rule in --entail --anti-entail --change-colour "--play misere" "--play territory" "--same 2"; do
    read -ra words <<<"$rule"
    in_slices outcome outcome custom --left-colours 1,2 --right-colours 2,3 --differ 1 "${words[@]}" \
        --for s=1..4 random:10,35,s
done

# The other graphs of a batch do not push the unfinished one's results out.
batch=(value node-kayles --for n=19..23 "petersen:n,3" "petersen:29,2" "${small[@]}")
nodes=$(fields nodes "${batch[@]}" | tail -n 1)
expect_exit 3 "$FOURCOL" "${batch[@]}" --checkpoint batch --node-limit $((nodes * 3 / 4))
[ "$(fields nodes "${batch[@]}" --checkpoint batch --resume | tail -n 1)" -lt $((nodes / 2)) ] ||
    fail "the last graph of a batch lost its trail"

# A damaged segment is refused by name. Without the trail there is still a checkpoint.
search=("$FOURCOL" value node-kayles "petersen:23,2" "${small[@]}" --checkpoint damaged)
expect_exit 3 "${search[@]}" --node-limit 1000
printf X | dd of=damaged/trail-0-0 bs=1 seek=200 conv=notrunc status=none
expect_exit 2 "${search[@]}" --resume
expect_in err "damaged: damaged/trail-0-0"
expect_exit 3 "${search[@]}" --force --node-limit 1000 --set work.trail=off
[ -z "$(find damaged -name 'trail-*')" ] || fail "there is a trail though it is off"
expect_exit 0 "${search[@]}" --resume

# The trail keeps within half of --memory.
expect_exit 3 "$FOURCOL" outcome col grid:7x7 --memory 2M --threads 1 --checkpoint long --node-limit 200000
[ "$(cat long/trail-* | wc -c)" -le 1048576 ] || fail "the trail is too long: $(ls -l long)"
[ ! -e long/trail-0-0 ] || fail "the oldest segment was kept"
