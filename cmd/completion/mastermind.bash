# shellcheck shell=bash
# Completes the Mastermind tools' options, which it reads from their --help.
# macOS has bash 3.2, so this uses no extended pattern, and keeps each regular expression in a variable.

_mastermind_strategies() {
    "$1" --help 2>/dev/null | awk 'sub(/.*--strategy NAME/, "") { on = 1 } /--/ { on = 0 } on'
}

# Sets `words` to the values of an option, and `files` if it takes a file. Fails if it takes nothing.
_mastermind_values() {
    local tool=$1 option=$2 kind form='^(-[[:alpha:]]|--[a-z-]+)$'
    [[ $option =~ $form ]] || return
    kind=$("$tool" --help | grep -v '^Example' |
        grep -oE -e " $option(, --[a-z-]+)?( |\[=)[A-Z]+" | sed 's/.*[ =]//;q')
    case $option:$kind in
    *:) return 1 ;;
    -s:* | --strategy:*) words=$(_mastermind_strategies "$tool") ;;
    --maker:*) words='computer human evil exec: -' ;;
    --breaker:*) words='human computer exec: -' ;;
    --effort:*) words='1 2 3 4 5 6 7 8 9' ;;
    *:LEVEL) words='easy medium hard' ;;
    *:FILE) files=yes ;;
    *) words=$("$tool" --help | sed -n "s/.* $option $kind (\([a-z]*|[a-z|]*\)).*/\1/p" | tr '|' ' ') ;;
    esac
}

_mastermind() {
    local tool=$1 word=$2 at=$((COMP_CWORD - 1)) words='' files='' seat=''
    local maker='--maker[ =]*computer$'

    # Bash makes a word of each = and : in --breaker=computer:knuth.
    [[ ${COMP_WORDS[COMP_CWORD]} == [=:] ]] && at=$COMP_CWORD word=''
    [[ ${COMP_WORDS[at]} == : ]] && seat=${COMP_WORDS[at - 1]}
    [[ ${COMP_WORDS[at]} == = ]] && at=$((at - 1))
    # The value of --puzzle or --quest can only follow an equals sign.
    case ${COMP_WORDS[at]} in --puzzle | --quest) [[ ${COMP_WORDS[at + 1]} == = ]] || at=0 ;; esac

    if [[ $seat == computer ]]; then
        [[ ${COMP_WORDS[*]:0:at} =~ $maker ]] ||
            words=$(_mastermind_strategies "${tool%mm-*}mm-solve")
    elif [[ $seat == exec ]]; then
        files=yes
    elif [[ -n $seat ]] || _mastermind_values "$tool" "${COMP_WORDS[at]}"; then
        :
    elif [[ $word == -* ]]; then
        words=$("$tool" --help | grep -v '^Example' |
            grep -oE -e ' (-[[:alpha:]],|--[a-z][a-z-]+)' | tr -d ,)
    elif [[ $tool == *mm-quest ]]; then
        words='new list show edit delete play'
    else
        files=yes
    fi

    COMPREPLY=()
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$word")
    # Bash 3, which macOS has, lacks compopt.
    [[ -n $files ]] || compopt +o default 2>/dev/null
    [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace 2>/dev/null
    return 0
}

complete -o default -F _mastermind mm-secret mm-score mm-solve mm-review mm-match mm-book \
    mm-puzzle mm-board mm-quest
