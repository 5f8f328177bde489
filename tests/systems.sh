#!/bin/sh
# usage: systems.sh BUILD [LIBRARIES]
# Builds for other systems with `zig cc`, compares results on other processors under qemu-user, and
# runs the tests on musl. A warning is an error. zig is in conda-forge; `make deps` installs the rest.
# LIBRARIES/TARGET may hold ncursesw and Check as built for a target, such as musl or x86_64-freebsd.
# Without them mm-board is compiled but not linked, and the tests that need either are left out.
set -eu

native=$1/bin build=$1/systems libraries=${2:-/nonexistent}
: "${MAKE:=make}" "${ZIG:=zig}"
for tool in "$ZIG" musl-gcc qemu-s390x; do
    command -v "$tool" >/dev/null || { echo "$tool was not found; see mastermind(7)." && exit 2; }
done

# make_for TARGET ARGUMENT...
make_for() {
    folder=$1
    shift
    PKG_CONFIG_LIBDIR=$libraries/$folder/lib/pkgconfig $MAKE -s BUILD="$build/$folder" "$@"
}

# Only these headers are lent, since the rest of this system's would hide the target's own.
lend_curses_headers() {
    mkdir -p "$build/curses"
    for header in curses.h ncurses_dll.h unctrl.h term.h; do
        cp "$(pkg-config --variable=includedir ncursesw)/$header" "$build/curses"
    done
}

cross_build() {
    target=$1 cpu=baseline
    # Unlike clang, zig does not let -mavx512bw turn on 512-bit vectors.
    case $target in x86_64-*) cpu=baseline+evex512 ;; esac
    set -- "$target" CC="$ZIG cc -target $target -mcpu=$cpu" AR="$ZIG ar" \
        CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror'
    # zig lacks the data behind __builtin_cpu_supports(), which a system's own compiler supplies.
    echo 'int __cpu_model[4], __cpu_features2[3]; void __cpu_indicator_init(void) {}' >"$build/cpu.c"
    $ZIG cc -target "$target" -c -o "$build/cpu.o" "$build/cpu.c"
    make_for "$@" LDLIBS="$build/cpu.o" all >/dev/null
    if [ -e "$build/$target/bin/mm-board" ]; then
        echo "$target: every tool compiled and linked"
        return
    fi
    for file in cmd/mm-board/*.c; do set -- "$@" "$build/$target/${file%.c}.o"; done
    make_for "$@" CURSES_CFLAGS="-isystem $build/curses"
    echo "$target: every tool compiled, and all but mm-board linked"
}

# results FOLDER [EMULATOR]: what every engine and seeded generator gives, with the tools in FOLDER.
results() (
    tools=$1 emulator=${2:-}
    mm() { tool=$1 && shift && $emulator "$tools/mm-$tool" "$@"; }
    for strategy in knuth entropy random optimal lookahead; do
        mm solve -s $strategy --seed 1 --tree
    done
    for strategy in knuth optimal; do mm solve -p 7 -c 3 -s $strategy --tree; done
    for scoring in blacks marks total; do mm solve -p 3 --scoring $scoring -s optimal --tree; done
    for rules in '-p 10 -c 8' '-p 5 -c 20 -u' '--rules words' '--rules words --hard' '--rules jotto'; do
        # shellcheck disable=SC2086 # several options
        mm secret $rules -H -n 2 --seed 1 | mm solve --play | mm review
    done
    mm puzzle --level hard --seed 1 | mm solve --explain
    rm -f "$build/roster"
    mm quest --roster "$build/roster" new Ana 25 25
    yes 1 | mm quest --roster "$build/roster" play --seed 1
)

# compare_under_qemu TARGET: a 32-bit or big-endian processor must give the same bytes as this one.
compare_under_qemu() {
    make_for "$1" CC="$1-gcc" AR="$1-ar" CFLAGS='-O2 -Werror' all >/dev/null
    results "$build/$1/bin" "qemu-${1%%-*} -L /usr/$1" >"$build/$1/results"
    cmp "$build/results" "$build/$1/results"
    echo "$1: the same $(wc -l <"$build/results") lines of results"
}

test_on_musl() {
    set -- musl CC=musl-gcc CPPFLAGS=-Werror
    if [ -d "$libraries/musl" ]; then
        make_for "$@" check
        return
    fi
    make_for "$@" all
    grep -L -e mm-board -e _replay tests/cli/*.sh | xargs sh tests/run.sh "$build/musl"
}

lend_curses_headers
for system in macos freebsd linux-musl; do
    cross_build "x86_64-$system"
    cross_build "aarch64-$system"
done
results "$native" >"$build/results"
for target in aarch64-linux-gnu arm-linux-gnueabihf s390x-linux-gnu; do
    compare_under_qemu $target
done
test_on_musl
