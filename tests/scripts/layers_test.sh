#!/usr/bin/env bash
# The folders depend on each other in no circle, and a collector sees nothing of the core but its own header.
# shellcheck source=tests/scripts/stand_ins.sh
source "$(dirname "$0")/stand_ins.sh"

# uses PARENT PREFIX: a line "folder other" for each include of PREFIXother/ from a folder of PARENT.
uses() {
    (cd "$root/$1" && grep -rE "^#include \"$2[a-z]+/" -- */) | sed -E "s|/.*\"$2([a-z]+)/.*| \1|"
}

test_no_folders_form_a_circle() {
    local tree
    for tree in core/src: app: app/window:window/; do
        uses "${tree%:*}" "${tree#*:}" >output
        said '^[a-z]+ [a-z]+$'
        tsort output >/dev/null || refute "There is a circle in ${tree%:*}"
    done
}

test_collectors_include_only_their_header_and_the_parts() {
    grep -h '^#include' "$root"/core/src/collectors/*.c "$root"/core/src/parts/*.h >output
    said miettes_collector.h
    ! grep -vE '<std[a-z]+\.h>|"(miettes_collector|list|parts/[a-z]+)\.h"' output || refute "That is private."
}

run_all
