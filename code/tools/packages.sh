# shellcheck shell=bash
# What the course needs from the system, and how to get it. Sourced by ./course.

# One line per need: its group, a command or file that shows it is there, its
# Debian and Ubuntu package, and its Homebrew package (- for none). The course
# goes on without a need whose group ends in "?". Every command needs the
# group base, and the exercises need nothing else.
needs='
base   c++                               g++                    llvm
base   make                              make                   make
base   cmake                             cmake                  cmake
base   include/CLI/CLI.hpp               libcli11-dev           cli11
build  include/doctest/doctest.h         doctest-dev            doctest
test   include/nlohmann/json.hpp         nlohmann-json3-dev     nlohmann-json
build  include/cmark-gfm.h               libcmark-gfm-dev       cmark-gfm
build  include/cmark-gfm-extension_api.h libcmark-gfm-extensions-dev cmark-gfm
book?  doxygen                           doxygen                doxygen
book?  dot                               graphviz               graphviz
book?  share/doxygen-awesome-css         doxygen-awesome-css    -
book?  clang++                           clang                  -
book?  wasm-ld                           lld                    -
book?  include/wasm32-wasi/stdio.h       wasi-libc              -
book?  lib/wasm32-wasi/libc++.a          libc++-dev-wasm32      -
book?  lib/llvm-*/lib/clang/*/lib/wasi   libclang-rt-dev-wasm32 -
pdf    chromium                          chromium               chromium
pdf?   pdfinfo                           poppler-utils          poppler
bench  include/suitesparse/btf.h         libsuitesparse-dev     suite-sparse
bench  include/igraph/igraph.h           libigraph-dev          igraph
bench  lib/python3/dist-packages/scipy   python3-scipy          scipy
lint   clang++                           clang                  llvm
lint   clang-format                      clang-format           clang-format
lint   clang-tidy                        clang-tidy             llvm
lint   shellcheck                        shellcheck             shellcheck
lint   mypy                              mypy                   mypy
lint   python3                           python3                python
ci     git                               git                    git
ci     node                              nodejs                 node
ci     npm                               npm                    node
ci     dpkg-shlibdeps                    dpkg-dev               -
ci     file                              file                   -
ci     lib/llvm-*/lib/clang/*/lib/linux  libclang-rt-dev        -
'
assume_yes=0

is_present() {
    local prefix
    if [[ $1 != */* ]]; then
        command -v "$1" >/dev/null
        return
    fi
    for prefix in /usr /usr/local /opt/homebrew; do
        compgen -G "$prefix/$1" >/dev/null && return
    done
    return 1
}

# Sets `missing` to the packages that the given groups lack, by the names of this
# system, and `required` to those of them that nothing works without.
find_missing() {
    local group sign debian brew package
    missing='' required=''
    while read -r group sign debian brew; do
        [[ -n $group && " base $* " == *" ${group%\?} "* ]] || continue
        is_present "$sign" && continue
        package=$brew
        command -v apt-get >/dev/null && package=$debian
        [[ $package != - && "$missing " != *" $package "* ]] || continue
        missing+=" $package"
        [[ $group == *\? ]] || required+=" $package"
    done <<<"$needs"
}

may_install() {
    local reply
    ((EUID == 0 || assume_yes)) && return
    [[ -t 0 ]] || return 1
    read -r -p "Install them now, with sudo? [y/N] " reply
    [[ $reply == [Yy]* ]]
}

# Installs those of the missing packages that this release of the system offers.
apt_install() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive) package offered=()
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq || true
    for package in $missing; do
        if apt-get install --simulate "$package" >/dev/null 2>&1; then
            offered+=("$package")
        fi
    done
    ((${#offered[@]} == 0)) ||
        "${as_root[@]}" apt-get install -qq -y --no-install-recommends \
            "${offered[@]}"
}

install_missing() {
    find_missing "$@"
    [[ -n $missing ]] || return 0
    echo "Missing packages:$missing"
    if ! command -v apt-get >/dev/null; then
        # They may be somewhere that we do not look, so CMake has the last word.
        echo "Install them with your package manager. With Homebrew:"
        echo "    brew install$missing"
        return 0
    fi
    if may_install; then
        apt_install || true
        find_missing "$@"
    fi
    if [[ -n $required ]]; then
        echo "Cannot go on without:$required" >&2
        echo "Run ./course again with --yes, or: sudo apt-get install$missing" >&2
        exit 2
    fi
    [[ -z $missing ]] || echo "Going on without:$missing"
}
