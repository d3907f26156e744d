# shellcheck shell=bash
# Sourced by the tests and benchmarks that read a --report.

# total KEY REPORT: the sum of a column.
total() {
    awk -F '\t' -v key="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == key) column = i; next }
        { sum += $column } END { printf "%.0f\n", sum }' "$2"
}
