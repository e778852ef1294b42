# shellcheck shell=bash
# For testing the scripts on systems that are not at hand. Their tools are stand-ins, which note their calls.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
all_scratch=$(mktemp -d)
trap 'rm -rf "$all_scratch"' EXIT

# stand_in NAME [SHELL CODE]
stand_in() {
    rm -f "$scratch/bin/$1"
    printf '#!%s\necho "%s $*" >>"%s"\n%s\n' "$BASH" "$1" "$scratch/calls" "${2:-}" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

# isolated [NAME=VALUE]... COMMAND: with no real tool that could change this machine.
isolated() { env -i HOME="$scratch" PATH="$scratch/bin" "$@" >"$scratch/output" 2>&1; }

refute() {
    printf '%s\n' "$1" "Output:" "$(<"$scratch/output")" "Calls:" "$(<"$scratch/calls")" >&2
    exit 1
}

succeeds() { isolated "$@" || refute "It failed: $*"; }
fails() { ! isolated "$@" || refute "It succeeded: $*"; }
said() { grep -qE -- "$1" "$scratch/output" || refute "It never said: $1"; }
called() { grep -qE -- "$1" "$scratch/calls" || refute "It never called: $1"; }
never_called() { ! grep -qE -- "$1" "$scratch/calls" || refute "It called: $1"; }

# Runs each function named test_*, in a scratch folder of its own.
run_all() {
    local test tool
    for test in $(compgen -A function test_); do
        echo "$test"
        scratch=$all_scratch/$test
        mkdir -p "$scratch/bin"
        touch "$scratch/calls" "$scratch/output"
        for tool in awk bash cat dirname env find getconf git grep head mkdir mktemp rm sed sort tail; do
            if command -v $tool >/dev/null; then ln -s "$(command -v $tool)" "$scratch/bin"; fi
        done
        (cd "$scratch" && "$test")
    done
}

# Copies the scripts, so that what they build or look for is in the scratch folder.
copy_project() {
    mkdir -p project/resources
    cp "$root/run" project
    cp -R "$root/resources/scripts" project/resources
}
