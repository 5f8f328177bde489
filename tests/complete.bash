#!/bin/bash
# usage: complete.bash TOOL WORD...
# Prints what the bash completion offers for the last word. With SHOW_COMPOPT set, it first prints
# the options that the completion changes.
# shellcheck source=cmd/completion/mastermind.bash
. "$ROOT/cmd/completion/mastermind.bash"
compopt() { [ -z "${SHOW_COMPOPT:-}" ] || echo "compopt $*"; }
COMP_WORDS=("$@")
COMP_CWORD=$(($# - 1))
_mastermind "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
printf '%s\n' "${COMPREPLY[@]}"
