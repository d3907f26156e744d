#!/usr/bin/env bash
# Ranks on two hosts, with nothing but TCP between them.
# shellcheck source=tests/cluster/hosts.sh
source "$FOURCOL_SOURCE/tests/cluster/hosts.sh"
enter_own_network "$0" || {
    echo "skipped: network namespaces are not allowed here"
    exit 77
}
# shellcheck source=tests/lib.sh
source "$FOURCOL_SOURCE/tests/lib.sh"
# shellcheck source=tests/cluster/ranks.sh
source "$FOURCOL_SOURCE/tests/cluster/ranks.sh"

make_hosts
ip link add near type veth peer name far
address_hosts

expect_exit 0 mpirun_on_hosts "$PWD" "$FOURCOL" prove 6 --player white --ceiling 6 --threads 1 \
    --certificate proof.txt --report report.tsv
expect_exit 0 "$FOURCOL_CHECK" proof.txt
[ "$(total loans report.tsv)" -gt 0 ] || fail "the second host got no work"
sent=$(ip netns exec far cat /sys/class/net/far/statistics/tx_bytes)
[ "$sent" -ge "$(total bytes <(sed 2d report.tsv))" ] || fail "the messages did not cross the link"
