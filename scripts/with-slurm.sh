#!/bin/bash
# Runs a command beside a one-node Slurm of its own, and stops that Slurm when the command ends.
# Both live in a new network namespace that has nothing but loopback.
#
# Needs root, and from Debian: slurmctld slurmd slurm-client munge iproute2.
# Usage: scripts/with-slurm.sh COMMAND [ARGUMENT...]
set -euo pipefail

if [[ ${1:-} != --inside ]]; then exec unshare --net "$0" --inside "$@"; fi
shift

home=$(mktemp -d)
host=$(hostname -s)
daemons=()
stop() {
  if ((${#daemons[@]} == 3)); then
    scancel --quiet --full --signal=KILL --partition=main || true
    scancel --quiet --partition=main || true
    for _ in {1..50}; do [[ $(squeue --noheader) ]] && sleep 0.2 || break; done
  fi
  for pid in "${daemons[@]}"; do kill "$pid" && wait "$pid" || true; done
  rm -rf "$home"
}
trap stop EXIT

chmod 755 "$home"
mkdir "$home/state" "$home/spool"
ip link set lo up
# Slurm resolves no address at all on a machine whose only one is 127.0.0.1.
ip addr add 127.0.0.2/8 dev lo

# The array limit is small so that tests reach it, and the scheduler is eager so that they are quick.
export SLURM_CONF=$home/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$host(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$home/munge.socket
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
MaxArraySize=4
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
SlurmdParameters=config_overrides
NodeName=$host NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000
PartitionName=main Nodes=ALL Default=YES State=UP
CONF

start() {
  "$@" </dev/null &>"$home/$1.log" &
  daemons=("$!" "${daemons[@]}")
}
await() {
  for _ in {1..300}; do if "$@"; then return; else sleep 0.2; fi; done
  tail "$home"/*.log >&2
  exit 1
}
is_idle() { [[ $(sinfo --noheader --format=%t 2>&1) == idle ]]; }

mungekey --create --keyfile="$home/munge.key"
start munged --foreground --socket="$home/munge.socket" --key-file="$home/munge.key" \
  --pid-file="$home/munged.pid" --seed-file="$home/munged.seed"
await test -S "$home/munge.socket"
start slurmctld -D
start slurmd -D
await is_idle

"$@"
