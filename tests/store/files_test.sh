#!/usr/bin/env bash
# Results files: storing, querying, other programs' view of them, and failures.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

nauty-geng -cq 6 >graphs.g6
expect_exit 0 "$FOURCOL" value snort --input graphs.g6 --out snort.h5 --format tsv
mv out printed.tsv
expect_exit 0 "$FOURCOL" export snort.h5
cmp out printed.tsv

expect_equal "$(fields temperature show snort.h5 --sort -temperature --limit 3 --where 'edges < 7' \
    --where 'temperature<=7/2' | xargs)" "$(fields temperature,edges,temperature_number show snort.h5 |
    awk '$2 < 7 && $3 <= 3.5' | sort -k 3gr | head -n 3 | cut -f 1 | xargs)"
expect_equal "$(fields graph show snort.h5 --where outcome!=N | wc -l)" \
    "$(fields outcome show snort.h5 | grep -cv N)"
expect_exit 2 "$FOURCOL" show snort.h5 --sort warmth
expect_exit 2 "$FOURCOL" show snort.h5 --where outcome
expect_exit 2 "$FOURCOL" show graphs.g6
expect_exit 4 "$FOURCOL" show missing.h5

h5dump -p -H snort.h5 >layout
for property in CHUNKED DEFLATE FLETCHER32 format_version program_version command_line; do
    expect_in layout "$property"
done
/usr/bin/python3 "$FOURCOL_SOURCE/examples/read_results.py" snort.h5 graph edges value >read.tsv
expect_in read.tsv "# fourcol value snort --input graphs.g6"
expect_equal "$(tail -n +2 read.tsv)" "$(fields graph,edges,value show snort.h5)"

expect_exit 0 "$FOURCOL" prove 5 --out proof.h5 --certificate direct.txt
expect_exit 0 "$FOURCOL" export proof.h5 --certificate exported.txt
cmp direct.txt exported.txt
expect_exit 2 "$FOURCOL" export snort.h5 --certificate none.txt
expect_exit 2 "$FOURCOL" export proof.h5 --certificate ./proof.h5

# An existing file survives a refusal, bad input, a full disk and a kill.
cp snort.h5 original
expect_exit 2 "$FOURCOL" value col path:3 --out snort.h5
expect_in err --force
expect_exit 2 "$FOURCOL" value col path:3 --out snort.h5 --resume
expect_in err "different problem"
expect_exit 2 "$FOURCOL" value col nonsense:3 --out snort.h5 --force
for kilobytes in 1 20; do
    (ulimit -f "$kilobytes" && export ASAN_OPTIONS=detect_leaks=0 &&
        expect_exit 4 "$FOURCOL" prove 6 --out snort.h5 --force)
    expect_in err "cannot write"
done
expect_equal "$(echo snort.h5*)" snort.h5
timeout -s KILL 0.5 "$FOURCOL" value snort path:3 grid:6x7 --out snort.h5 --force >/dev/null || true
cmp snort.h5 original

# --resume keeps what was decided, seconds and all, and tries the rest again.
expect_exit 3 "$FOURCOL" value snort path:3 grid:3x4 --node-limit 20 --out two.h5
first=$(fields seconds show two.h5 --limit 1)
expect_exit 0 "$FOURCOL" value snort path:3 grid:3x4 --out two.h5 --resume
expect_equal "$(fields seconds show two.h5 --limit 1)" "$first"
expect_equal "$(fields outcome show two.h5 | xargs)" "N N"
