#!/usr/bin/env bash
# Gathering Qt's libraries on macOS, and with MSVC.
# shellcheck disable=SC2016 # the stand-ins expand their own code
# shellcheck source=tests/scripts/stand_ins.sh
source "$(dirname "$0")/stand_ins.sh"

seal=("$root/resources/scripts/seal-bundle" "my app.app" 12.0 arm64 x86_64)
core=QtCore.framework/Versions/A/QtCore
plugin=PlugIns/platforms/libqcocoa.dylib

# binary PATH PROCESSORS OLDEST_MACOS [LIBRARY]: a text, from which the stand-ins answer.
binary() {
    mkdir -p "$(dirname "my app.app/Contents/$1")"
    printf '%s\n' Mach-O "$2" "$3" /usr/lib/libSystem.B.dylib "${@:4}" >"my app.app/Contents/$1"
}

sound_bundle() {
    stand_in codesign
    stand_in file 'head -n 1 "${!#}"'
    stand_in lipo 'sed -n 2p "${!#}"'
    stand_in otool 'echo "${!#} (architecture arm64):"
        if [[ $* == *" -L "* ]]; then sed -n "4,\$s/.*/\t& (compatibility version 1.0.0)/p" "${!#}"
        else sed -n "3s/.*/    minos &/p" "${!#}"; fi'
    binary MacOS/miettes 'x86_64 arm64' 12.0 "@rpath/$core"
    binary "Frameworks/$core" 'x86_64 arm64' 11.0 /System/Library/Frameworks/AppKit.framework/AppKit
    binary $plugin 'x86_64 arm64' 12.0 "@loader_path/../../Frameworks/$core" "@executable_path/../Frameworks/$core"
    echo '<plist/>' >"my app.app/Contents/Info.plist"
}

test_a_sound_bundle_is_signed_and_verified() {
    sound_bundle
    succeeds "${seal[@]}"
    called 'codesign .*--sign - my app.app'
    called 'codesign --verify .*my app.app'
}

test_a_bundle_for_this_mac_alone_needs_no_version_or_processors() {
    sound_bundle
    binary $plugin arm64 26.0
    succeeds "${seal[@]:0:2}" ''
}

test_a_broken_signature_fails() {
    sound_bundle
    stand_in codesign '[[ $1 != --verify ]]'
    fails "${seal[@]}"
}

test_a_library_outside_the_bundle_fails() {
    sound_bundle
    for library in /opt/homebrew/lib/libpng.dylib /usr/local/opt/glib/libglib.dylib @rpath/QtDBus; do
        binary $plugin 'x86_64 arm64' 12.0 $library
        fails "${seal[@]}"
        said "libqcocoa.dylib needs $library"
    done
}

test_a_missing_processor_fails() {
    sound_bundle
    binary $plugin arm64 12.0
    fails "${seal[@]}"
    said 'libqcocoa.dylib is not built for x86_64'
}

test_a_library_for_a_newer_macos_fails() {
    sound_bundle
    binary $plugin 'x86_64 arm64' 14.4
    fails "${seal[@]}"
    said 'libqcocoa.dylib needs macOS 14.4'
}

test_a_bundle_with_no_program_fails() {
    sound_bundle
    stand_in file 'echo data'
    fails "${seal[@]}"
}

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
