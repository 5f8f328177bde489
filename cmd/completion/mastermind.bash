# shellcheck shell=bash
# Completes the Mastermind tools' options, which it reads from their --help. Where it offers
# nothing, bash offers files.
_mastermind() {
    local tool=$1 word=$2 previous=$3 words=''
    [[ $tool == *mm-quest ]] && words='new list show edit delete play'

    # Bash splits --option=value at the equals sign.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    -s | --strategy) words=$("$tool" --help | sed -n 's/.*--strategy NAME//p') ;;
    --maker) words='computer human evil exec: -' ;;
    --breaker) words='human computer exec: -' ;;
    --roster) words='' ;;
    *)
        [[ $word == -* ]] && words=$("$tool" --help | grep -v '^Example' |
            grep -oE -e ' (-[[:alpha:]],|--[a-z][a-z-]+)' | tr -d ,)
        ;;
    esac
    COMPREPLY=()
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$word")
}

complete -o default -F _mastermind mm-secret mm-score mm-solve mm-review mm-match mm-board mm-quest
