# shellcheck shell=sh
# make dist, install and uninstall.

test_the_tarball_installs_and_uninstalls() {
    [ -z "${SANITIZED:-}" ] || skip 'it builds its own programs'
    make -s -C "$ROOT" dist BUILD="$PWD/dist"
    tar xzf dist/mastermind-*.tar.gz
    stage="$PWD/a stage"
    # A pkg-config that finds nothing stands for a system with neither ncurses nor Check.
    set -- -s -j 2 -C mastermind-* CFLAGS=-O0 DESTDIR="$stage" PREFIX=/opt/mm
    contains "$(make "$@" PKG_CONFIG=false)" 'Skipped mm-board'
    equal "$(find mastermind-*/build/bin -type f | wc -l)" \
        "$(find "$ROOT/cmd" -name 'mm-*' ! -name mm-board | wc -l)"
    if make "$@" PKG_CONFIG=false check 2>complaint; then fail 'check ran without Check'; fi
    contains "$(cat complaint)" 'make deps check'

    mkdir -p "$stage/opt/mm/bin"
    : >"$stage/opt/mm/bin/bystander"
    make "$@" install
    # shellcheck disable=SC2088 # the tilde is for make
    make "$@" DESTDIR= PREFIX='~/a prefix' install
    [ -x "$HOME/a prefix/bin/mm-solve" ] || fail 'the tilde was not expanded'
    refuses "make -s -C mastermind-* PREFIX='~ana/bin' uninstall" '' 'as a full path'
    mv mastermind-*/build gone
    PATH="$stage/opt/mm/bin:/usr/bin:/bin"
    gives 'echo 3632 | mm-match mm-solve | mm-review --standings' '' '1 1 1 0 5.0000 mm-solve\n'
    for file in bin/mm-board share/man/man1/mm-solve.1 share/man/man7/mastermind.7 \
        share/bash-completion/completions/mm-quest share/zsh/site-functions/_mastermind; do
        [ -s "$stage/opt/mm/$file" ] || fail "$file was not installed"
    done

    make "$@" uninstall
    equal "$(find "$stage" ! -type d)" "$stage/opt/mm/bin/bystander"
}

test_the_tarball_has_the_same_bytes_each_time() {
    make -s -C "$ROOT" dist BUILD="$PWD/first" SOURCE_DATE_EPOCH=86400
    contains "$(TZ=UTC tar tvzf first/*.tar.gz | sed 1q)" '1970-01-02 00:00'
    (umask 077 && tar xzf first/*.tar.gz --no-same-permissions)
    touch mastermind-*/README.md
    make -s -C mastermind-* dist BUILD="$PWD/second"
    cmp first/*.tar.gz second/*.tar.gz
}

test_the_folders_can_be_chosen() {
    planned=$(make -n -C "$ROOT" uninstall prefix=/usr bindir=/usr/games mandir=/usr/man)
    contains "$planned" '"/usr/games/'
    contains "$planned" '"/usr/man/man'
    [ ! -e /etc/debian_version ] || contains "$planned" /usr/share/zsh/vendor-completions/
}

test_the_flags_can_choose_the_target() {
    command -v clang >/dev/null || skip 'it needs clang'
    planned=$(make -n -C "$ROOT" BUILD="$PWD/build" CC=clang CFLAGS=--target=aarch64-apple-darwin)
    contains "$planned" -DWAIT_WITH_SELECT
    equal "$(echo "$planned" | grep -c avx2)" 0
}
