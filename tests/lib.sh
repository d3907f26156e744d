# shellcheck shell=bash
# Sourced by every script test. CTest sets FOURCOL, FOURCOL_CHECK, FOURCOL_SOURCE and, if there is
# one, FOURCOL_REFERENCE. The test runs in an empty folder that is removed afterwards.

set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 77
}

# expect_exit CODE COMMAND...: runs it, leaving its output in the files out and err.
expect_exit() {
    local expected=$1 actual=0
    shift
    "$@" >out 2>err || actual=$?
    [ "$actual" = "$expected" ] || fail "$* exited with $actual, not $expected: $(head -c 2000 err)"
}

# expect_in FILE TEXT
expect_in() {
    grep -qF -- "$2" "$1" || fail "no '$2' in: $(head -c 2000 "$1")"
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    [ "$1" = "$2" ] || fail "got '$1', not '$2'"
}

# fields KEYS ARGUMENT...: fourcol's rows of those keys, tab-separated, without the header.
fields() {
    local keys=$1
    shift
    "$FOURCOL" "$@" --format tsv --fields "$keys" | tail -n +2
}
