#!/bin/bash
# usage: complete.bash TOOL WORD...
# Prints what the bash completion offers for the last word.
# shellcheck source=cmd/completion/mastermind.bash
. "$ROOT/cmd/completion/mastermind.bash"
COMP_WORDS=("$@")
COMP_CWORD=$(($# - 1))
_mastermind "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
printf '%s\n' "${COMPREPLY[@]}"
