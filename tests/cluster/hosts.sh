# shellcheck shell=bash
# Two hosts, as network namespaces: this one (10.99.0.1) and "far" (10.99.0.2). Call enter_own_network
# first, join the two with a pair of devices named near and far, then call address_hosts.

# Starts the calling script again, cut off from the machine's network. Fails where that is not allowed.
enter_own_network() {
    [ -z "${FOURCOL_OWN_NETWORK:-}" ] || return 0
    unshare --net --mount --uts true 2>/dev/null || return 1
    FOURCOL_OWN_NETWORK=1 exec unshare --net --mount --uts bash "$@"
}

make_hosts() {
    mount -t tmpfs none /run
    ip link set lo up
    ip netns add far
    ip -n far link set lo up
}

address_hosts() {
    ip link set far netns far
    ip address add 10.99.0.1/24 dev near
    ip -n far address add 10.99.0.2/24 dev far
    ip link set near mtu 9000 up
    ip -n far link set far mtu 9000 up
}

# mpirun_on_hosts FOLDER ARGUMENT...: a rank on each host, over TCP. FOLDER is scratch space.
mpirun_on_hosts() {
    cat >"$1/remote-shell" <<'SCRIPT'
#!/bin/sh
shift
exec ip netns exec far unshare --uts sh -c "hostname far; $*"
SCRIPT
    chmod +x "$1/remote-shell"
    timeout 300 mpirun --allow-run-as-root --bind-to none --host 10.99.0.1,10.99.0.2 -np 2 \
        --mca plm_rsh_agent "$1/remote-shell" --mca pml ob1 --mca btl self,tcp \
        --mca btl_tcp_if_include 10.99.0.0/24 --mca oob_tcp_if_include 10.99.0.0/24 "${@:2}"
}
