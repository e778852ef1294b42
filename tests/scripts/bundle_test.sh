#!/usr/bin/env bash
# Gathering Qt's libraries with MSVC.
# shellcheck disable=SC2016 # the stand-ins expand their own code
# shellcheck source=tests/scripts/stand_ins.sh
source "$(dirname "$0")/stand_ins.sh"

test_msvc_reads_dlls_with_dumpbin() {
    stand_in dumpbin '[[ $2 != *.exe ]] || printf "    zlib1.dll\r\n"'
    mkdir compiler
    mv bin/dumpbin compiler
    touch miettes.exe zlib1.dll
    cat >install.cmake <<END
set(MSVC ON)
set(CMAKE_CXX_COMPILER "$PWD/compiler/cl.exe")
include("$root/resources/cmake/dll_reader.cmake")
cmake_language(EVAL CODE "\${choose_dll_reader}")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$PWD/miettes.exe" RESOLVED_DEPENDENCIES_VAR found)
message("Found \${found}")
END
    succeeds "$(command -v cmake)" -P install.cmake
    said 'Found .*/zlib1.dll'
}

run_all
