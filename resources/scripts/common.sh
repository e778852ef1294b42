# shellcheck shell=bash
# What the project's scripts share. Their progress goes to standard error, so that `./run cli` can be piped.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# For what is slow to fetch or build, and belongs to no one checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ramasse-miettes

have() { command -v "$1" >/dev/null; }

fail() {
    echo "$*" >&2
    exit 1
}

apt_install() {
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# install_packages "APT PACKAGES" "HOMEBREW PACKAGES" "MSYS2 PACKAGES"
install_packages() {
    local package packages
    if [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then
        for package in $3; do
            pacman -Q "$MINGW_PACKAGE_PREFIX-$package" >/dev/null 2>&1 ||
                pacman -S --noconfirm --needed "$MINGW_PACKAGE_PREFIX-$package"
        done
    elif have apt-get; then
        read -ra packages <<<"$1"
        apt_install "${packages[@]}"
    elif have brew; then
        for package in $2; do
            [[ -e $(brew --prefix)/opt/$package ]] || brew install "$package"
        done
        CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:-$(brew --prefix qt):$(brew --prefix)}
        export CMAKE_PREFIX_PATH
    elif ! have cmake || ! have ninja; then
        fail "Install CMake, Ninja, a C and C++ compiler, and Qt 6.4 or later with Svg and Linguist."
    fi
} >&2 </dev/null

install_build_tools() {
    install_packages "g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools \
        qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins qt6-gtk-platformtheme libgl1-mesa-dev \
        fonts-noto-core fonts-noto-mono" \
        "cmake ninja qt" "gcc cmake ninja qt6-base qt6-svg qt6-tools qt6-translations"
}

# Exports are checked with other people's renderers. A test that finds none of its own is skipped.
install_test_tools() {
    local browser=chromium
    if have google-chrome || ! grep -qs '^ID=debian' /etc/os-release; then browser=; fi
    install_packages "libcmocka-dev librsvg2-bin poppler-utils $browser" "cmocka librsvg poppler" "cmocka"
}

# conda_tool NAME PACKAGE: prints the folder where that package of conda-forge is installed.
conda_tool() {
    have micromamba || fail "This check needs micromamba, to install $2 from conda-forge."
    if [[ ! -e $cache/$1/conda-meta/history ]]; then
        micromamba create -q -y -p "$cache/$1" -c conda-forge "$2" >&2 </dev/null || fail "Cannot install $2."
    fi
    echo "$cache/$1"
}

# build FOLDER [CMAKE OPTIONS]: prints nothing when there is nothing to do.
build() {
    local folder=$root/$1 log
    shift
    if (($#)) || [[ ! -e $folder/build.ninja ]]; then
        log=$(cmake -S "$root" -B "$folder" -G Ninja "$@" 2>&1) || fail "$log"
    fi
    cmake --build "$folder" | { grep -v --line-buffered -e '^ninja: no work' -e 'Re-checking globbed' || true; }
} >&2 </dev/null

run_tests() {
    local folder=$root/$1
    shift
    ctest --test-dir "$folder" --output-on-failure --no-tests=error -j "$(getconf _NPROCESSORS_ONLN)" "$@"
}
