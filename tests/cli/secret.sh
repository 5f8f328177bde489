# shellcheck shell=sh
# mm-secret, and the rule options that every tool shares.

test_all_codes_ascend() {
    gives 'mm-secret --all -p 2 -c 2' '' '11\n12\n21\n22\n'
    gives 'mm-secret --all -p 2 --symbols ZyA -u' '' 'Zy\nZA\nyZ\nyA\nAZ\nAy\n'
    gives 'mm-secret --all -c 10 -u | sed -n "1p;\$p;\$="' '' '0123\n9876\n5040\n'
    gives 'mm-secret --all -p 10 -c 10 | head -n 2' '' '0000000000\n0000000001\n'
}

test_seeds() {
    agree 'mm-secret -n 9 --seed a' 'mm-secret -n 20 --seed a | head -n 9'
    [ "$(mm-secret -n 9 --seed a)" != "$(mm-secret -n 9 --seed b)" ]
    [ "$(mm-secret -n 9)" != "$(mm-secret -n 9)" ]
    today=$(date -u +%F)
    daily=$(TZ=XXX-14 mm-secret -n 9 --daily)
    [ "$(date -u +%F)" != "$today" ] || equal "$daily" "$(mm-secret -n 9 --seed "$today")"
}

header() {
    gives "$1 -H -n 0" '' "game $2\n"
}

test_options_beat_the_environment() {
    header 'MM_PEGS=3 MM_TRIES=5 MM_UNIQUE=1 mm-secret' 'pegs=3 colors=6 tries=5 unique=1'
    header 'MM_PEGS=x MM_UNIQUE=1 mm-secret -p 10 --colours 8 --no-unique' 'pegs=10 colors=8 tries=18'
    header 'MM_SYMBOLS=RGB mm-secret -c 4' 'pegs=4 colors=4 tries=10'
    header 'MM_COLORS=9 mm-secret --symbols RGB' 'pegs=4 colors=3 tries=10 symbols=RGB'
    header 'MM_PEGS= mm-secret --symbols 123456' 'pegs=4 colors=6 tries=10'
}

test_bad_usage() {
    refuses 'mm-secret -p 4x' '' '--pegs must be a number from 1 to 10, not "4x"'
    refuses 'mm-secret -c 37' '' 'from 2 to 36'
    refuses 'mm-secret -t 0' '' 'from 1 to 99'
    refuses 'mm-secret -n -1' '' '--count'
    refuses 'mm-secret -n' '' '--count needs a value'
    refuses 'mm-secret --all=1' '' '--all takes no value'
    refuses 'mm-secret -x' '' 'unknown option "-x"'
    refuses 'mm-secret --nonsense' '' 'unknown option "--nonsense"'
    refuses 'mm-secret --symbols AaB' '' 'twice'
    refuses 'mm-secret --symbols RGB -c 4' '' '3 colours, not 4'
    refuses 'MM_UNIQUE=1 mm-secret -p 7' '' 'MM_UNIQUE is set'
    refuses 'MM_COLORS=1 mm-secret' '' 'MM_COLORS'
    refuses 'mm-secret --all --seed a' '' 'do not go together'
    refuses 'mm-secret 5' '' 'unexpected operand'
    refuses 'setsid -w mm-secret --ask' '' 'needs a terminal'
}
