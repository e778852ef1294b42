#!/usr/bin/env bash
# What ./run installs and configures on each system.
# shellcheck disable=SC2016 # the stand-ins expand their own code
# shellcheck source=tests/scripts/stand_ins.sh
source "$(dirname "$0")/stand_ins.sh"

any_system() {
    copy_project
    stand_in uname "echo $1"
    stand_in cmake 'echo "with CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:-} LDFLAGS=${LDFLAGS:-}" >>"$HOME/calls"'
    stand_in ninja
    stand_in ctest
    stand_in cpack
    mkdir project/build project/build-package
    stand_in miettes
    mv bin/miettes project/build
}

# apt_system VERSION: nothing is installed, and apt offers that Qt. Before 6.4, its packages had other names.
apt_system() {
    any_system Linux
    stand_in sudo '"$@"'
    stand_in dpkg
    stand_in dpkg-query 'exit 1'
    stand_in apt-cache "echo '  Candidate: $1'"
    stand_in apt-get "[[ $1 == 6.[4-9]* || \$* != *qt6-svg-dev* ]]"
}

# qt_in FOLDER VERSION
qt_in() {
    mkdir -p "$1/lib/cmake/Qt6"
    echo "set(PACKAGE_VERSION \"$2\")" >"$1/lib/cmake/Qt6/Qt6ConfigVersionImpl.cmake"
}

# mac_system PROCESSORS: those that its Qt is built for.
mac_system() {
    any_system Darwin
    stand_in brew '[[ $1 != --prefix ]] || echo "$HOME/homebrew${2:+/opt/$2}"'
    stand_in lipo "echo $1"
}

test_a_recent_system_gets_qt_from_apt() {
    apt_system 6.4.2+dfsg-10
    succeeds project/run
    called 'apt-get install.* qt6-base-dev .*qt6-svg-dev'
    called '^miettes'
}

test_an_old_system_is_told_what_it_needs() {
    for offered in 6.2.4+dfsg-2ubuntu1 none; do
        rm -rf project
        apt_system $offered
        fails project/run
        said 'Qt 6.4 or later'
        said CMAKE_PREFIX_PATH
        never_called 'apt-get install'
    done
}

test_a_qt_on_the_prefix_path_is_used() {
    apt_system 6.2.4
    qt_in "my qt" 6.10.1
    succeeds CMAKE_PREFIX_PATH="/nowhere:$PWD/my qt" project/run
    called 'apt-get install.* g\+\+'
    never_called 'apt-get install.*qt6'
    called '^miettes'
}

test_an_old_qt_on_the_prefix_path_is_not_enough() {
    apt_system 6.2.4
    qt_in qt 6.3.2
    fails CMAKE_PREFIX_PATH="$PWD/qt" project/run
    said 'Qt 6.4 or later'
}

test_the_newest_qt_of_its_own_installer_is_found() {
    apt_system 6.2.4
    for version in 6.2.4 6.10.1 6.8.3; do qt_in Qt/$version/gcc_64 $version; done
    succeeds project/run
    called "CMAKE_PREFIX_PATH=$PWD/Qt/6.10.1/gcc_64"
}

test_a_qt_with_its_own_cxx_library_is_linked_with_it() {
    apt_system 6.2.4
    qt_in qt 6.12.0
    touch qt/lib/libstdc++.so
    succeeds CMAKE_PREFIX_PATH="$PWD/qt" project/run
    called "LDFLAGS=-L$PWD/qt/lib"
}

test_only_the_systems_qt_makes_a_deb() {
    apt_system 6.4.2
    qt_in qt 6.8.3
    succeeds CMAKE_PREFIX_PATH="$PWD/qt" project/run package
    called BUNDLE_QT=ON
    never_called BUNDLE_QT=OFF
    succeeds project/run package
    called BUNDLE_QT=OFF
}

test_msys2_gets_what_lupdate_needs() {
    any_system MINGW64_NT
    stand_in pacman '[[ $1 != -Q ]]'
    succeeds MINGW_PACKAGE_PREFIX=ucrt project/run
    called 'pacman -S .*ucrt-qt6-tools'
    called 'pacman -S .*ucrt-qt6-declarative'
}

test_homebrews_qt_opens_the_window_but_makes_no_disk_image() {
    mac_system arm64
    succeeds project/run
    called 'brew install qt'
    fails project/run package
    said 'both processors'
    never_called cpack
}

test_the_disk_image_is_for_both_processors_and_an_old_macos() {
    mac_system 'x86_64 arm64'
    qt_in qt 6.8.3
    succeeds CMAKE_PREFIX_PATH="$PWD/qt" project/run package
    never_called 'brew install qt'
    called 'OSX_ARCHITECTURES=arm64;x86_64 .*OSX_DEPLOYMENT_TARGET=12.0'
    called cpack
}

run_all
