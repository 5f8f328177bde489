# shellcheck shell=sh
# Lists as they are published, dictionaries, and the symbols that they bring.

# holds TEXT CODES [OPTIONS]: the list with this text has these codes.
holds() {
    gives "mm-secret --all ${3:-} --codes -" "$1" "$2"
}

test_more_columns_and_a_header_are_ignored() {
    for text in 'cigar 0.5\nrebut 1e-3' 'word,count\r\ncigar,120\r\nrebut,7\r\n' 'lemma;n\ncigar;1\nrebut;7' \
        '"cigar","tabac"\n"rebut","nouns"' 'cigar:120\nrebut:7' 'word\ncigar\nrebut' 'guess\tkind\ncigar\tnoun\nrebut\tverb' \
        'rank,word,n\n7,cigar,5\n8,rebut,4' ',word\n0,cigar\n1,rebut' '1. cigar\n2) rebut' 'cigar\nrebut, a verb' \
        'My words\n\nword,n\ncigar,1\nrebut,2' 'sep=;\nword;n\ncigar;1\nrebut;2' \
        'My words\ncigar 1\nrebut 2' 'Day number,word\n1,cigar\n2,rebut' '| word |\n|---|\n| cigar |\n| rebut |' \
        'part of speech,word length,word\ncount noun,5,cigar\n,5,rebut' \
        '| word | n |\n| cigar | 1 |\n| rebut | 2 |' 'c,i,g,a,r,120\nr,e,b,u,t,70'; do
        holds "$text" 'cigar\nrebut\n'
    done
    holds 'word,count\ngame,12\nword,7' 'game\nword\n'
    holds 'guess,12\ncigar,7' 'cigar\nguess\n'
    holds 'code\n1122\n1344' '1122\n1344\n'
    holds '1,1,2,2;5\n1 3 4 4\t6' '1122\n1344\n'
    holds '1122,1200\n1344,1100' '1122\n1344\n'
    holds 'code,n\nred,blue,12\nblue,blue,3' 'red,blue\nblue,blue\n' '--symbols red,blue'
}

test_many_words_on_a_line() {
    for text in '["guess", "cigar", "rebut"]' "['guess','cigar',\\n'rebut']" 'guess,cigar,rebut' \
        '[\n"guess",\n"cigar", "rebut"\n]' '"guess", "cigar",\n"rebut"' 'guess cigar rebut\ncigar rebut'; do
        holds "$text" 'cigar\nguess\nrebut\n'
    done
    holds '["(1+2)=3", "12-4=08"]' '(1+2)=3\n12-4=08\n'
    holds '["a\\u00e7\\u00f5es", "4\\/2=2"]' '4/2=2\nações\n'
    mm-secret --all >all
    printf '[%s]' "$(paste -s -d, all)" >json
    agree 'cat all' 'mm-secret --all --codes json'
    printf '[%s]' "$(sed 's/./&,/g; s/\(.*\),/[\1]/' all | paste -s -d, -)" >json
    agree 'cat all' 'mm-secret --all --codes json'
}

test_a_code_in_any_form_is_one_code() {
    holds '1,1,2,2\n1-3-4-4\n[3, 5, 2, 6]\n(4 4,4 4)\n5.5555\r6666' '1122\n1344\n3526\n4444\n5555\n6666\n'
    holds '[1122]\n[1, 3, 4, 4]' '1122\n1344\n'
    holds 'words\nc,i,g,a,r\n' 'cigar\nwords\n'
    holds 'guess\nr-e-b-u-t\n' 'guess\nrebut\n'
}

test_a_list_brings_its_symbols() {
    export LC_ALL=C
    gives 'mm-secret -H --all --codes - | sed "s/ codes=.*//"' 'ÓRGÃO\nAções\n' \
        'game pegs=5 colors=10 tries=15 symbols=aegorsãçóõ\nações\nórgão\n'
    printf 'ёжики\n' >secrets
    printf 'книга\n' >guesses
    gives 'mm-score --scoring marks --codes secrets --guesses guesses ЁЖИКИ' 'К н и г а\n' 'книга Y.G..\n'
    gives 'mm-score --symbols ÇÃ --pairs' 'game pegs=2 symbols=çã\nçÃ Ã-ã\n' 'game pegs=2 symbols=çã\nçã ãã 1 0\n'
    holds '12-4=8\n12/3=4' '12-4=8\n12/3=4\n'
    holds '12:30\n10:45' '10:45\n12:30\n'
    holds '1.5+1\n2.5+1' '1.5+1\n2.5+1\n'
    holds '1-2-3\n1+2-3' '1+2-3\n1-2-3\n'
    holds 'a|bc\n[a]b' '[a]b\na|bc\n'
    holds 'equation\n12+34=46' '12+34=46\n'
}

test_both_sigmas_are_one_symbol() {
    printf 'λόγος\nΛΌΓΟΣ\nσώμας\n' >list
    gives 'mm-secret --all --codes list' '' 'λόγος\nσώμας\n'
    gives 'mm-secret --all -p 5 --dictionary list' '' 'λόγος\nσώμας\n'
    gives 'mm-score --scoring marks --codes list ΣΏΜΑΣ λόγοσ' '' 'λόγος ....G\n'
    gives 'mm-score --symbols ας σς Σα' '' 'σα 1 0\n'
    refuses 'mm-secret --symbols σς' '' 'twice'
}

test_a_game_line_may_name_its_rules() {
    agree 'echo game rules=jotto | mm-solve --remaining' 'mm-solve --rules jotto --remaining'
    refuses 'mm-solve -p 4 --remaining' 'game rules=super\n' 'pegs=5'
}

# Stored games hold the checksum, so this value must never change.
test_the_checksum_is_of_lower_case_utf8() {
    gives 'mm-secret -H -n 0 --symbols AÇÕES --codes - | grep -o "codes=.*"' 'ações' 'codes=1:2a416b3a09c8b481\n'
}

test_any_sign_travels_through_every_tool() {
    printf '%s\n' ';=<&' '\]>-' '=1+é' '-:(|' '(é)1' '1.;=' '[->]' >list
    export MM_CODES=list MM_SCORING=marks
    mm-secret -H --all >secrets
    mm-solve --play <secrets >played
    contains "$(mm-review --summary <played)" 'solved 7'
    agree 'mm-match mm-solve <secrets | mm-review --summary' 'mm-review --summary <played'
    contains "$(mm-review --csv <played)" ",'=1+é,"
    mm-solve --tree >book
    agree 'mm-book <played' 'mm-book --paths book | mm-book'
    agree 'mm-solve --book book --stats' 'mm-solve --stats'
    mm-book --dot book | dot -Tsvg >drawing 2>warnings
    [ ! -s warnings ]
    contains "$(cat drawing)" '>&lt;</text>'
    contains "$(cat drawing)" '>\</text>'
}

test_a_dictionary_gives_its_lower_case_words() {
    printf '\357\273\277abbey\r\nAaron\nabbey'\''s\nabbeys\ncafés\nÉcole\ncafé\ncat\nab-cd\nbrisk \n' >dictionary
    gives 'mm-secret --all -p 5 --dictionary dictionary' '' 'abbey\nbrisk\ncafés\n'
    gives 'mm-secret --all --rules words --dictionary dictionary' '' 'abbey\nbrisk\ncafés\n'
    gives 'MM_DICTIONARY=dictionary mm-secret --all' '' 'café\n'
    gives 'mm-secret --all -u -p 5 --dictionary dictionary' '' 'brisk\ncafés\n'
    gives 'mm-score --dictionary dictionary cat cat' '' 'cat 3 0\n'
    gives "MM_DICTIONARY=dictionary mm-secret --codes '' -p 1 -c 2 --all" '' '1\n2\n'
    mm-secret -H --all -p 5 --dictionary dictionary >secrets
    contains "$(MM_DICTIONARY=dictionary mm-match mm-solve <secrets | mm-review --summary)" 'solved 3'
    refuses 'mm-secret -p 9 --dictionary dictionary' '' 'no line of it is a lower-case word of 9 letters'
}

test_players_get_one_code_on_each_line() {
    printf 'word,n\ncigar,1\n' >list
    # shellcheck disable=SC2016
    gives 'mm-match --codes list '\''head -n 1 "$MM_CODES"'\'' | tail -n 1' 'cigar\n' 'cigar 5 0\n'
}

test_bad_lists() {
    refuses 'mm-secret --codes -' 'ox\nabide\nspeed\n' '-: line 1: "ox" is not one word of 5 letters'
    refuses 'mm-secret --codes -' "abide\\nabbey's\\n" '--dictionary'
    refuses 'mm-secret --codes -' 'cigar\nrebut sissy\n' 'line 2: '
    refuses 'mm-secret --codes -' 'word,n\ncigar,1\nTotal,1\n' 'may be a row of sums'
    refuses 'mm-secret --codes -' 'word,n\n' 'no code in it'
    refuses 'mm-secret --codes -' 'var a = ["cigar", "rebut"]' 'line 1: '
    refuses 'mm-secret --codes -' 'game pegs=4\n1122\n' 'a list has no game line'
    for option in --codes '-p 4 --dictionary'; do
        refuses "mm-secret $option -" 'abcd\ncafe\0314\0201\n' 'has a decomposed accent'
        refuses "mm-secret $option -" 'abcd\ncaf\0351\n' 'line 2: "caf\xe9" is not UTF-8'
        refuses "mm-secret $option -" '\0377\0376a\0' 'UTF-16'
    done
    refuses 'mm-secret --codes -' '中文\n' 'two columns wide'
    refuses 'mm-secret --codes -' 'abcdefghij\nklmnopqrst\nuvwxyz0123\n456789абвг\nдежзийклмн\nопрстуфхцч\nшщъыьэюяяя' \
        'line 7: "шщъыьэюяяя" makes more than 63 symbols'
    refuses 'mm-secret --symbols "a b"' '' 'no symbols'
    refuses 'mm-secret --symbols abcdefghijklmnopqrstuvwxyz0123456789+' '' '37 colours need a list'
    refuses 'mm-secret --codes missing' '' 'missing: No such file'
    refuses 'mm-secret --codes /dev/null' '' 'no code'
    refuses 'mm-secret --codes /dev/zero' '' '65536'
    refuses 'mm-secret --guesses -' 'abide\n' 'give --codes'
    refuses 'mm-secret -p 7 -c 5 --all | mm-secret --codes -' '' 'at most 65536'
}

# The same list is played with its 12 symbols as the lowest colours, and as the highest of 63.
test_the_engines_take_63_colours() {
    high=абвгдежзийкл
    mm-secret --symbols $high -n 90 --seed a >list
    for scoring in pegs blacks marks total; do
        for work in '--tree' '--tree -s entropy --hard' '--tree -s lookahead' '--stats -s optimal --fitting'; do
            solve="mm-solve --codes list --scoring $scoring -t 20 $work"
            agree "$solve | sed 1d" "$solve --symbols '0123456789abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíî$high' | sed 1d"
        done
    done
}

test_63_symbols_travel_by_game_line_and_variables() {
    printf '%s\n' abcdefghi jklmnopqr stuvwxyz0 123456789 абвгдежзи йклмнопрс туфхцч+=/ >list
    export MM_CODES=list
    mm-secret -H --all >secrets
    contains "$(cat secrets)" ' colors=63 tries=72 '
    contains "$(mm-match mm-solve <secrets | mm-review --summary)" 'solved 7'
    mm-solve --tree | mm-book --check
}

test_a_count_of_one_has_no_plural() {
    refuses 'mm-secret --codes -' 'a\nb\ncd\n' 'one word of 1 letter;'
    refuses 'mm-secret --dictionary - -p 1' 'cd\n' 'word of 1 letter;'
    refuses 'mm-solve --next' 'game pegs=4 codes=1:0123456789abcdef\n' 'a list of 1 code;'
}

test_a_json_object_is_refused_as_such() {
    for list in '{"words": ["cigar", "rebut"]}' '{\n  "cigar": 1,\n  "rebut": 1\n}\n' \
        '[\n{"word":"cigar"},\n{"word":"rebut"}]' "{'cigar', 'rebut'}" '{cigar, rebut}'; do
        refuses 'mm-secret --codes -' "$list" 'as a JSON object does'
    done
    gives 'mm-secret --codes - --all' '{a}\n{b}\n' '{a}\n{b}\n'
}

# shellcheck disable=SC2016
test_a_list_may_stand_in_a_markdown_fence() {
    for list in '```json\n["game", "word"]\n```\n' '```JSON\r\n[\r\n  "game",\r\n  "word"\r\n]\r\n```' \
        '```text\ngame\nword\n```\n' '```\ngame\nword\n```\n' '```game\nword```'; do
        holds "$list" 'game\nword\n'
    done
    refuses 'mm-secret --codes -' '```json\n{"words": ["game"]}\n```' 'as a JSON object does'
    refuses 'mm-secret --codes -' '```json\n["game",\n"word", "abc"]\n```' 'line 3: "abc"'
}

test_a_bad_word_in_an_array_is_the_one_that_is_named() {
    refuses 'mm-secret --codes -' '["cigar","rebut","abc"]' '"abc" is not one word of 5 letters'
    refuses 'mm-secret --codes -' '["cigar", "rebut", "mac\0314\0247as"]' 'decomposed accent'
}
