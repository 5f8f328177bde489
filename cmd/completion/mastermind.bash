# shellcheck shell=bash
# Completes the Mastermind tools' options. Where it offers nothing, bash offers files.

_mastermind() {
    local tool=${1##*/} word=$2 previous=$3 options words=''
    local rules='-p --pegs -c --colors --symbols -u --unique --no-unique -t --tries'

    case $tool in
    mm-secret) options="$rules -n --count --seed --daily --all --ask -H --header" ;;
    mm-score) options="$rules -g --game --seed --evil --pairs --secret-file -H --header" ;;
    mm-solve)
        options="$rules --next --remaining --list --facts --rank --play --stats --tree -s --strategy
            --opening --fitting --max-depth --book --exact --effort --seed -j --threads -q --quiet"
        ;;
    mm-review) options="$rules --summary --standings -q --quiet" ;;
    mm-match) options="$rules --timeout -j --jobs" ;;
    mm-board) options="$rules --maker --breaker --rounds --assist --seed --daily --resume --ascii" ;;
    mm-quest) options='--name --life --attack --seed --roster' words='new list show edit delete play' ;;
    esac

    # Bash splits --option=value at the equals sign.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    -s | --strategy) words='knuth minimax parts expected entropy first random optimal' ;;
    --maker) words='computer human evil exec: -' ;;
    --breaker) words='human computer exec: -' ;;
    --roster) words='' ;;
    *) [[ $word == -* ]] && words="$options --help --version" ;;
    esac
    COMPREPLY=()
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$word")
}

complete -o default -F _mastermind mm-secret mm-score mm-solve mm-review mm-match mm-board mm-quest
