# shellcheck shell=bash
# What the project's scripts share. Their progress goes to standard error, so that `./run cli` can be piped.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# For what is slow to fetch or build, and belongs to no one checkout.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ramasse-miettes
oldest_qt=6.4

have() { command -v "$1" >/dev/null; }

fail() {
    echo "$*" >&2
    exit 1
}

# is_at_least VERSION OLDEST: by their first two numbers.
is_at_least() {
    awk -v a="$1" -v b="$2" 'BEGIN { split(a, x, "."); split(b, y, "."); exit x[1] * 1000 + x[2] < y[1] * 1000 + y[2] }'
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

apt_update() { as_root apt-get update -qq || echo "Some package lists could not be updated."; } >&2 </dev/null

apt_install() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    apt_update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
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
        CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$(brew --prefix qt):$(brew --prefix)
        export CMAKE_PREFIX_PATH
    elif ! have cmake || ! have ninja; then
        fail "Install CMake, Ninja, a C and C++ compiler, and Qt $oldest_qt or later with Svg and Linguist."
    fi
} >&2 </dev/null

# first_usable_qt: prints the first folder, of those on its input, that holds a recent enough Qt.
first_usable_qt() {
    local prefix version
    while read -r prefix; do
        [[ -n $prefix && $prefix != /usr ]] || continue # that one is the package manager's
        version=$(sed -n 's/^set(PACKAGE_VERSION "\([0-9.]*\)")/\1/p' \
            "$prefix"/lib{,64,/*}/cmake/Qt6/Qt6ConfigVersion*.cmake 2>/dev/null) || true
        if is_at_least "${version%%$'\n'*}" $oldest_qt; then
            echo "$prefix"
            return
        fi
    done
}

# apt_has_qt: whether it has installed a recent enough one, or can.
apt_has_qt() {
    is_at_least "$(dpkg-query -W -f '${Version}' qt6-base-dev 2>/dev/null)" $oldest_qt && return
    apt_update
    is_at_least "$(LC_ALL=C apt-cache policy qt6-base-dev | awk '$1 == "Candidate:" { print $2 }')" $oldest_qt
}

# Sets own_qt to the folder of a Qt to use in place of the package manager's, or to nothing.
choose_qt() {
    local prefixes=${Qt6_ROOT:-}:${CMAKE_PREFIX_PATH:-}
    own_qt=$(first_usable_qt <<<"${prefixes//:/$'\n'}")
    if [[ -z $own_qt ]] && have apt-get && ! apt_has_qt; then
        # Where Qt's own installer puts it.
        own_qt=$(first_usable_qt <<<"$(printf '%s\n' {"$HOME",/opt}/Qt/6.*/gcc_* | sort -rV)")
        [[ -n $own_qt ]] || fail "Ramasse-miettes needs Qt $oldest_qt or later, which this system's apt does not offer.
Install one with Svg, Linguist and Qt's translations, from Qt's installer or conda-forge's qt6-main,
and name its folder: export CMAKE_PREFIX_PATH=/path/to/Qt/6.8.3/gcc_64"
        export CMAKE_PREFIX_PATH=$own_qt${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
    fi
    # conda-forge's needs the newer C++ library that comes with it.
    if [[ -n $own_qt && -e $own_qt/lib/libstdc++.so ]]; then
        export LDFLAGS="-L$own_qt/lib -Wl,-rpath,$own_qt/lib ${LDFLAGS:-}"
    fi
}

install_build_tools() {
    local apt_qt="qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools \
        qt6-translations-l10n qt6-qpa-plugins qt6-gtk-platformtheme" brew_qt=qt
    choose_qt
    [[ -z $own_qt ]] || apt_qt="libxkbcommon-dev libxcb-cursor0" brew_qt=
    # MSYS2's lupdate does not start without qt6-declarative, which qt6-tools does not bring.
    install_packages "g++ cmake ninja-build libgl1-mesa-dev fonts-noto-core fonts-noto-mono $apt_qt" \
        "cmake ninja $brew_qt" "gcc cmake ninja qt6-base qt6-svg qt6-tools qt6-declarative qt6-translations"
}

# Exports are checked with other people's renderers. A test that finds none of its own is skipped.
install_test_tools() {
    local browser=chromium
    if have google-chrome || ! grep -qs '^ID=debian' /etc/os-release; then browser=; fi
    install_packages "libcmocka-dev librsvg2-bin poppler-utils xvfb xdotool openbox $browser" "cmocka librsvg poppler" "cmocka"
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

# Exports and prints MIETTES_SEED, for the monkey and the fuzzer. Unless it is given, it comes from the commit, so
# that each commit tries something new and a second run tries the same. It is never 0, libFuzzer's "any".
choose_seed() {
    local commit=0
    if [[ -e $root/.git ]]; then commit=$(git -C "$root" rev-parse --verify -q HEAD 2>/dev/null) || commit=0; fi
    export MIETTES_SEED=${MIETTES_SEED:-$((16#${commit:0:7} + 1))}
    [[ $MIETTES_SEED =~ ^[1-9][0-9]{0,8}$ ]] || fail "MIETTES_SEED must be a number from 1 to 999999999."
    echo "MIETTES_SEED=$MIETTES_SEED" >&2
}

run_tests() {
    local folder=$root/$1
    shift
    choose_seed
    ctest --test-dir "$folder" --output-on-failure --no-tests=error -j "$(getconf _NPROCESSORS_ONLN)" "$@"
}
