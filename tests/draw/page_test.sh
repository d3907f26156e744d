#!/usr/bin/env bash
# Plays against the HTML page in a real browser.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"

browser=$(command -v chromium chromium-browser google-chrome | head -n 1) || true
[ -n "$browser" ] || skip "no Chromium on PATH"
flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --user-data-dir="$PWD/profile" --dump-dom)
[ "$(id -u)" != 0 ] || flags+=(--no-sandbox)

play() {
    { cat "$1" && echo '<script>' && cat "$FOURCOL_SOURCE/tests/draw/page_driver.js" &&
        echo '</script>'; } >driven.html
    "$browser" "${flags[@]}" "file://$PWD/driven.html" 2>browser.log |
        sed -n 's/.*<title>\(.*\)<\/title>.*/\1/p'
}

expect_exit 0 "$FOURCOL" prove 6 --player white --ceiling 5 --certificate white.txt --threads 1
expect_exit 0 "$FOURCOL" draw proof white.txt --to white.html
! grep -qE 'src=|href=|url\(|@import' white.html || fail "the page needs another file"
expect_equal "$(play white.html | cut -d " " -f 1-3)" "faults=0 reader-wins=false page-wins=true"

# Here the reader is White, and games go on far above the ceiling.
expect_exit 0 "$FOURCOL" prove 5 --player black --certificate black.txt --threads 1
expect_exit 0 "$FOURCOL" draw proof black.txt --to black.html
expect_equal "$(play black.html | cut -d " " -f 1,2,4)" "faults=0 reader-wins=false long-games=true"

# The same reader does beat a page that only ever follows up.
sed 's/reply = listedReply(game.model, attack)/reply = attack/' white.html >weak.html
play weak.html >result
expect_in result "faults=0 reader-wins=true"
