#!/usr/bin/env bash
# Stored work survives every mix of --resume, --out and --checkpoint, and an unkind end.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

small=(--threads 1 --memory 64M)

# Results that were saved without proofs do not stand in for those with them.
solve=("$FOURCOL" solve --board flat:4x4 empty "${small[@]}" --checkpoint proofs --resume)
expect_exit 0 "${solve[@]}"
expect_exit 0 "${solve[@]}" --out proofs.h5
expect_exit 0 "$FOURCOL" verify proofs.h5
expect_exit 0 "${solve[@]}" --certificate proofs.txt
expect_exit 0 "$FOURCOL_CHECK" proofs.txt

# Other lines on standard input, be they fewer or more, are another problem.
piped=("$FOURCOL" value snort "${small[@]}" --out piped.h5 --resume)
printf 'path:%d\n' 1 2 | expect_exit 0 "${piped[@]}"
printf 'path:%d\n' 1 2 | expect_exit 0 "${piped[@]}"
cp piped.h5 original
for sizes in 3 "3 4" "1 2 3"; do
    read -ra words <<<"$sizes"
    printf 'path:%d\n' "${words[@]}" | expect_exit 2 "${piped[@]}"
    expect_in err "piped.h5 is of another input"
    cmp piped.h5 original
done

# A results file may know more than the checkpoint.
grid=("$FOURCOL" value snort grid:3x4 "${small[@]}" --out grid.h5 --resume)
expect_exit 3 "${grid[@]}" --node-limit 5 --checkpoint behind
expect_exit 0 "${grid[@]}"
expect_exit 0 "${grid[@]}" --node-limit 5 --checkpoint behind

# A run that decides less leaves the file alone.
atlas=("$FOURCOL" atlas 5 --plies 1 "${small[@]}" --out atlas.h5 --resume)
expect_exit 0 "${atlas[@]}"
expect_exit 3 "${atlas[@]}" --node-limit 5
expect_in err "atlas.h5 holds more"
expect_equal "$(fields winner show atlas.h5 | xargs)" "draw draw"

# A reader that leaves early does not cost the file.
seq -f 'path:%g' 9 | awk '{ for (i = 0; i < 200; i++) print }' >many.txt
{ "$FOURCOL" value col --input many.txt "${small[@]}" --format json --out many.h5 2>err || true; } |
    head -n 1 >/dev/null
expect_equal "$(fields rows,complete show many.h5 --about | xargs)" "1800 1"

# Nor does a terminal that closes, even while a pipe has sent half a line.
mkfifo pipe
env --default-signal=HUP "$FOURCOL" value col --input pipe "${small[@]}" --out hung-up.h5 >rows 2>err &
exec 3>pipe
printf 'path:3\npa' >&3
for _ in {1..300}; do [ -s rows ] || sleep 0.1; done
kill -HUP $!
expect_exit 5 wait $!
exec 3>&-
expect_equal "$(fields graph show hung-up.h5 2>err)" path:3

# An output replaces neither an input nor another output.
expect_exit 2 "$FOURCOL" value col --input many.txt --report ./many.txt
expect_exit 2 "$FOURCOL" value col path:3 --out both --report both

# A command without a search heeds --wall-limit too.
expect_exit 5 "$FOURCOL" bench --suite flat --wall-limit 0
