#!/bin/sh
# Runs OxSHMEM's GPU tests and benchmark from the folder that `make gpu-check` built. It needs an NVIDIA
# driver and one GPU, and ends within 8 minutes. Status: 0 all passed, 1 some did not, 2 no GPU.
set -u
cd "$(dirname "$0")" || exit 1
export LD_LIBRARY_PATH="$PWD/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" CONFORMANCE_SMALL=1 SHMEM_DEVICE_DRIVER=cuda
# A kernel that is loaded at its first launch may wait for a stream that is waiting for it.
export CUDA_MODULE_LOADING=EAGER
logs=$(mktemp -d) || exit 1
deadline=$(($(date +%s) + 450))
passed=0 failed=0 unrun=0

# check NAME VARIABLES OSHRUN-ARGUMENTS...
check() {
    name=$1 variables=$2 left=$((deadline - $(date +%s))) log=$logs/$((passed + failed)).log
    shift 2
    if [ "$left" -lt 5 ]; then
        unrun=$((unrun + 1))
        echo "NO TIME $name [$variables]"
        return 1
    fi
    # shellcheck disable=SC2086 # The variables are a list of words.
    if env $variables bin/oshrun --timeout $((left < 60 ? left : 60)) "$@" >"$log" 2>&1; then
        passed=$((passed + 1))
        echo "ok      $name [$variables]"
    else
        failed=$((failed + 1))
        echo "FAILED  $name [$variables]"
        tail -n 5 "$log"
        return 1
    fi
}

# on_route VARIABLES OSHRUN-OPTIONS...
on_route() {
    route=$1
    shift
    check device "$route" "$@" bin/device user_kernels.ptx
    check particle_mesh "$route" "$@" bin/particle_mesh particle_mesh.ptx
    for memory in "TEST_LOCAL=registered" "TEST_LOCAL=host" "TEST_SYMMETRIC=host"; do
        check streams "$route $memory" "$@" bin/gpu-streams
        check plans "$route $memory" "$@" bin/gpu-plans
        check rma "$route $memory" "$@" env LD_PRELOAD=lib/mirror.so bin/rma
    done
    for test in signals atomics collectives reductions; do
        check "$test" "$route" "$@" env LD_PRELOAD=lib/mirror.so "bin/$test"
    done
}

check "host streams" "" -np 2 bin/streams
check "host plans" "" -np 2 bin/plans
check "host particle_mesh" "" -np 3 bin/particle_mesh
check peer_bandwidth "" -np 2 bin/peer_bandwidth "${LARGEST_BYTES:-67108864}" && cat "$log"

if [ "$(bin/oshrun -np 1 --timeout 20 bin/cases count | head -n 1)" = 0 ]; then
    SHMEM_DEBUG=1 bin/oshrun -np 1 --timeout 20 bin/cases count 2>&1 | grep 'no usable GPU'
    echo "$passed passed and $failed failed on the host. No GPU test has run."
    [ "$failed" = 0 ] && exit 2
    exit 1
fi

on_route SHMEM_DEVICE_ROUTE=auto -np 2
on_route SHMEM_DEVICE_ROUTE=staged -np 2
if bin/oshinfo | grep -q '^  ucx: UCX'; then
    on_route "UCX_TLS=tcp,self UCX_NET_DEVICES=lo" -np 2 --virtual-nodes 2
else
    echo "UCX is not installed, so nothing runs between virtual nodes."
fi
echo "$passed passed, $failed failed, $unrun had no time. The logs are in $logs."
[ "$failed$unrun" = 00 ]
