#!/usr/bin/env bash
# The Col and Node Kayles engines on positions too large for a whole game tree: every way of running
# them gives one answer, and each pruning rule saves work where it should.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

one=(--threads 1 --memory 64M)

# agree GAME OPTION...: the values of the positions in the file GAME match those of the default search.
agree() {
    local game=$1
    shift
    [ -f "$game.values" ] || fields value value "$game" --input "$game" "${one[@]}" >"$game.values"
    expect_equal "$(fields value value "$game" --input "$game" "$@")" "$(cat "$game.values")"
}

cat >col <<'END'
grid:3x7 R-.....R.....L.......
grid:4x5 L......R............
tube:7x3 L...R................
petersen:9,2 -R.......R........
random:18,20,1 L...R......L......
spider:3,3,3,3,3,3 .L...R..........L..
Sx[NwFv~x?}z?@DB_?N^x??C\]]v}wC?C L.......R..R.R.R.LL.
END
printf '%s\n' grid:3x13 grid:5x6 petersen:15,2 queens:8 torus:4x5 random:24,15,1 >node-kayles

agree col "${one[@]}" --set col.keys=labels --set col.simplify=off --set col.dominance=off \
    --set col.shared-first=off --set col.bounds=off
agree col "${one[@]}" --set col.keys=isomorphism
agree node-kayles "${one[@]}" --set kayles.search=plain --set kayles.keys=labels
agree node-kayles "${one[@]}" --set kayles.keys=isomorphism
for game in col node-kayles; do
    agree "$game" --threads 3 --memory 64M --set work.budget=50
    agree "$game" --threads 2 --memory 4M --set work.budget=50
done
expect_equal "$(tail -n 1 col.values)" 195/512 # as CGSuite has it

# The table of all positions, on the most vertices that it takes.
nauty-geng -q 9 0/200 >nine
expect_equal "$(fields value value col --input nine "${one[@]}")" \
    "$(fields value value col --input nine "${one[@]}" --set col.tabulate=off)"

# saves RULE GAME ARGUMENT...: switching the rule off costs nodes.
saves() {
    local rule=$1 on off
    shift
    on=$(fields nodes value "$@" "${one[@]}")
    off=$(fields nodes value "$@" "${one[@]}" --set "$rule=off")
    [ "$on" -lt "$off" ] || fail "$rule: $on nodes with it and $off without"
}
for rule in bounds order shared-first simplify; do saves "col.$rule" col grid:3x7; done
saves col.mirror col grid:4x5
saves col.dominance col caterpillar:3,2,3,2
for rule in order lookahead; do saves "kayles.$rule" node-kayles grid:3x13; done
saves kayles.mirror node-kayles queens:9

# A mirror answers at once what no search could.
expect_equal "$(fields outcome,nodes outcome col grid:15x16 "${one[@]}")" $'P\t0'
expect_equal "$(fields outcome,nodes outcome node-kayles queens:15 "${one[@]}")" $'N\t0'

# A dense graph may leave a sparse position.
expect_equal "$(fields nimber value node-kayles bipartite:23,24 "${one[@]}" --node-limit 100000)" 2

# A search that is cut short has no answer.
expect_exit 3 "$FOURCOL" value col grid:7x7 --node-limit 2000 "${one[@]}"
expect_in out undecided
expect_exit 3 "$FOURCOL" value node-kayles queens:14 --node-limit 2000 "${one[@]}"
expect_in out undecided

[ "$FOURCOL_BUILD_TYPE" = Release ] || exit 0
# A table that is far too small still keeps the costly results.
expect_equal "$(fields nimber value node-kayles petersen:29,2 --threads 1 --memory 1M --node-limit 400000)" \
    "$(fields nimber value node-kayles petersen:29,2 "${one[@]}")"
# A square board's transposes share an entry, though they turn shifts into something else.
expect_equal "$(fields nimber value node-kayles queens:12 "${one[@]}" --node-limit 2500000)" 0
