#!/usr/bin/env bash
# Where the monkey and the fuzzer get their seed.
# shellcheck disable=SC2016 # the stand-ins expand their own code
# shellcheck source=tests/scripts/stand_ins.sh
source "$(dirname "$0")/stand_ins.sh"

# project_at [COMMIT]
project_at() {
    copy_project
    stand_in git "echo ${1:-fffffff}"
    [[ -z ${1:-} ]] || mkdir project/.git
    stand_in uname 'echo Linux'
    stand_in dpkg-query 'echo installed'
    stand_in cmake
    stand_in ninja
    stand_in ctest 'echo "monkey $MIETTES_SEED" >>"$HOME/calls"'
    stand_in miettes-fuzz
    mkdir project/build-fuzz
    mv bin/miettes-fuzz project/build-fuzz
}

# both_use SEED [NAME=VALUE]
both_use() {
    succeeds "${@:2}" project/run test
    said "MIETTES_SEED=$1\\b"
    called "^monkey $1\$"
    succeeds "${@:2}" project/resources/scripts/fuzz
    said "MIETTES_SEED=$1\\b"
    called "^miettes-fuzz .*-seed=$1 "
}

test_the_commit_gives_the_seed() {
    project_at 00000ff0123456789abcdef0123456789abcdef0
    both_use 256
}

test_a_seed_can_be_given() {
    project_at 00000ff0123456789abcdef0123456789abcdef0
    both_use 77 MIETTES_SEED=77
}

test_outside_a_checkout_the_seed_is_fixed() {
    project_at
    both_use 1
}

test_a_wrong_seed_is_refused() {
    project_at
    for seed in 0 abc -1 4294967296; do
        fails MIETTES_SEED=$seed project/run test
        said 'must be a number'
    done
}

run_all
