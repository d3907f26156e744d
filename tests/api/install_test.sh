#!/usr/bin/env bash
# Installed outside the checkout, it runs the main job, and C programs build against it.
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"
[ "$FOURCOL_BUILD_TYPE" = Release ] || skip "only a release build is installed"

cmake --install "$FOURCOL_BUILD" --prefix "$PWD/first" >/dev/null
mv first moved
prefix=$PWD/moved
library=$(find "$prefix" -name libfourcol.so)
examples=$prefix/share/doc/fourcol/examples

expect_exit 0 "$prefix/bin/fourcol" prove 6 --certificate proof.txt
expect_exit 0 "$prefix/bin/fourcol-check" proof.txt
expect_in out "draw"

read -ra flags <<<"$(PKG_CONFIG_PATH=${library%/*}/pkgconfig pkg-config --cflags --libs fourcol)"
cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$examples/prove.c" "${flags[@]}" -o prove
expect_equal "$(LD_LIBRARY_PATH=${library%/*} ./prove | xargs)" "black holds white holds"

mkdir project
cat >project/CMakeLists.txt <<PROJECT
cmake_minimum_required(VERSION 3.20)
project(user C)
find_package(fourcol 0.1 REQUIRED)
add_executable(prove $examples/prove.c)
target_link_libraries(prove fourcol::fourcol)
PROJECT
cmake -S project -B project/build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build project/build >/dev/null
expect_equal "$(project/build/prove | xargs)" "black holds white holds"

# The library exports what its header declares, and nothing else.
expect_equal "$(nm -D --defined-only "$library" | awk '$2 == "T" { print $3 }' | sort | xargs)" \
    "$(grep ^FC_PUBLIC "$prefix/include/fourcol/fourcol.h" | grep -oE 'fc_[a-z_]+\(' | tr -d '(' | sort | xargs)"
expect_equal "$(cd "$prefix/include" && echo fourcol/*)" "fourcol/fourcol.h fourcol/plugin.h"
expect_equal "$(readelf -d "$prefix/bin/fourcol-check" | grep -c NEEDED)" 1

expect_in "$prefix/share/man/man1/fourcol.1" '.SS "fourcol prove'
# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/fourcol"
completions() {
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _fourcol fourcol "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
expect_equal "$(completions fourcol pro)" prove
expect_equal "$(completions fourcol prove 6 --shr)" --shrink
expect_equal "$(completions fourcol prove 6 --player w)" white
