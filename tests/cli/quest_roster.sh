# shellcheck shell=sh
# mm-quest's roster: the commands, the menu and the file.

roster=data/mastermind/roster
sample_list='1 0 0 Latch Rat\n8 0 0 Vault Wyrm\n9 1 7 João Ç\n11 1 0 #1 "Ace" \\ 勇者\n'
new_knight='class knight\nlevel 1\nexperience 0\nvictories 0\nfight 0\n'

hero_count() {
    mm-quest list | awk '$2 == 1 { n++ } END { print n + 0 }'
}

test_a_fresh_roster_has_the_cast_and_writes_nothing() {
    equal "$(mm-quest list | grep -c '^[1-8] 0 0 [A-Z]')" 8
    equal "$(hero_count)" 0
    [ ! -e data ] || fail "list made a folder"
}

test_new_show_edit_delete() {
    gives 'mm-quest new Ana 20 10' '' '9\n'
    gives 'mm-quest show 9' '' 'name Ana\nlife 100\nattack 20\ndefense 10\nspecial 50\nbest 0\nown 1\n'"$new_knight"
    gives 'mm-quest edit 9 --life 999' '' ''
    gives 'mm-quest edit --attack 1 --name Rita 9' '' ''
    gives 'mm-quest show 9' '' 'name Rita\nlife 999\nattack 1\ndefense 10\nspecial 50\nbest 0\nown 1\n'"$new_knight"
    gives 'mm-quest delete 9' '' ''
    refuses 'mm-quest show 9' '' 'no character has the id 9'
    gives 'mm-quest new Ana 20 10' '' '10\n'
    equal "$(ls -A data/mastermind)" roster
}

test_bad_commands_change_nothing() {
    mm-quest new Ana 20 10
    cp $roster before
    refuses 'mm-quest new A 0 5' '' 'attack must be a whole number from 1 to 50, not "0"'
    refuses 'mm-quest new A 5 51' '' 'defense must be'
    refuses 'mm-quest new A 5 4294967301' '' 'defense must be'
    refuses 'mm-quest new Ana Rita 5 5' '' 'quote a name'
    refuses 'mm-quest new " " 5 5' '' 'blank'
    refuses "mm-quest new $(printf '%041d' 0) 5 5" '' '41 characters'
    refuses "mm-quest new '$(printf 'a\033[2Jb')' 5 5" '' 'a\x1'
    refuses "mm-quest new '$(printf 'a\nb')' 5 5" '' 'not printable'
    refuses "mm-quest new '$(printf 'Jo\343o')' 5 5" '' 'UTF-8'
    refuses 'mm-quest new A 5 5 --life 7' '' 'only with edit'
    refuses 'mm-quest edit 9' '' 'needs --name'
    refuses 'mm-quest edit 9 --defense 3' '' 'defense'
    refuses 'mm-quest edit 9 --name B --life 1000' '' 'from 1 to 999'
    refuses 'mm-quest edit 99 --life 5' '' 'id 99'
    refuses 'mm-quest delete 99' '' 'id 99'
    refuses 'mm-quest delete Ana' '' 'an id must be'
    refuses 'mm-quest list --seed 1' '' 'only with play'
    refuses 'mm-quest new A 5 5 --class bard' '' 'knight, seer or rogue'
    refuses 'mm-quest edit 1 --class seer' '' 'only a hero has a class'
    refuses 'mm-quest play --class seer' '' 'only with new or edit'
    refuses 'mm-quest list --campaign' '' 'only with play'
    refuses 'mm-quest play --restart' '' 'only with play --campaign'
    refuses 'mm-quest fly' '' 'no command'
    cmp before $roster
}

test_names_come_back_as_typed() {
    forty=$(printf '%040d' 0 | sed 's/0/勇/g')
    for name in João '"Ace"' '# 1' "it's" 'a\x41\n' ' wide  gap ' -x %s%n "$forty"; do
        id=$(mm-quest new -- "$name" 5 5)
        equal "$(mm-quest show "$id" | head -n 1)" "name $name"
        equal "$(LC_ALL=C mm-quest list | tail -n 1)" "$id 1 0 $name"
    done
}

test_version_1_is_read_and_saved_as_the_latest() {
    cp "$ROOT/tests/fixtures/roster-1" r
    gives 'mm-quest --roster r list' '' "$sample_list"
    mm-quest --roster r edit 9 --life 120
    sed '1s/1$/3/' "$ROOT/tests/fixtures/roster-1" | cmp r -
    gives 'mm-quest --roster r new A 1 1' '' '13\n'
}

test_a_campaign_of_version_2_goes_on_with_its_rows_and_life() {
    sed '4s/100/120/' "$ROOT/tests/fixtures/roster-2" >r
    contains "$(mm-quest --roster r show 9 | xargs)" 'class seer level 4 experience 670 victories 1 fight 2'
    for life in 999 100; do
        equal "$(mm-quest --roster r play 9 --campaign </dev/null | grep -vE '^(rules|ask)' | xargs)" \
            'fight 2 unique hero 123 132 40 16 4 seer João Ç enemy 70 4 6 Tumbler Crab turn 1234 1 1 fixed 1 1 saved over 1'
        mm-quest --roster r edit 9 --life $life
    done
    sed '1s/2$/3/; 6s/$/\
carried 120 0 0 0 0 heal/; 10s/$/\
carried 100 0 0 0 0 heal/' "$ROOT/tests/fixtures/roster-2" | cmp r -
    echo heal | mm-quest --roster r play 11 --campaign | grep -q '^fight 2'
}

test_an_edited_life_of_version_2_ends_with_the_saved_fight() {
    printf '%s\n' 'mm-quest roster 2' '9 1 999 50 1 0 "Ana"' 'campaign 1 1 0 7 3 0 100 1 0 0 456' 'next 10' >r
    equal "$(printf '%s\n' 456 sharpen | mm-quest --roster r play --campaign | awk '$1 == "hero" { print $2, $3 }' | xargs)" \
        '992 999 992 999 100 100'
}

test_notes_outlast_a_move_at_the_shell() {
    notes=$(printf '012012%.0s' 1 2 3 4 5)
    sed "7s/\$/ $notes/" "$ROOT/tests/fixtures/roster-3" >r
    echo 1 | mm-quest --roster r play 9 --campaign
    contains "$(grep -m 1 ^carried r)" " lens $notes"
}

test_version_3_is_read_and_written() {
    cp "$ROOT/tests/fixtures/roster-3" r
    mm-quest --roster r edit 9 --life 120
    cmp r "$ROOT/tests/fixtures/roster-3"
    contains "$(mm-quest --roster r play 9 --campaign </dev/null)" 'turn 1234 GY..'
    contains "$(mm-quest --roster r play 10 --campaign </dev/null)" 'hero 96 100 53 9 1 knight Rui'
}

test_a_damaged_campaign_is_refused_and_untouched() {
    sample='roster-2'
    damaged '4d' 'line 4: "class" must follow the line of a hero'
    damaged '5p' 'line 6: this hero has a second "class"'
    damaged '5s/seer/bard/' 'line 5: the class must be'
    damaged '6s/^campaign 7 2/campaign 7 12/' 'line 6: the fight must be'
    damaged '6s/1234$/1134/' 'line 6: "1134" is not a code'
    damaged '6s/1234$/1562/' 'line 6: the code has been cracked'
    damaged '6s/ 0 1562/ 1 1562/' 'line 6: the secret has a colour that is marked absent'
    damaged "6s/\$/$(printf ' 1234%.0s' $(seq 98))/" 'line 6: the campaign has more guesses'
    sample='roster-3'
    damaged '6d' 'line 6: "carried" must follow a campaign line'
    damaged '7p' 'line 8: "carried" must follow a campaign line'
    damaged '7s/$/ 0120/' 'line 7: the notes must be 30 digits'
    damaged "7s/\$/ $(printf '012345%.0s' 1 2 3 4 5)/" 'line 7: the notes must be 30 digits'
    damaged '7s/lens/luck/' 'line 7: "luck" is no reward'
}

test_a_roster_saved_by_an_editor_opens() {
    { printf '\357\273\277' && sed 's/ /\t /; s/$/ \r\n\r/' "$ROOT/tests/fixtures/roster-1"; } >r
    gives 'mm-quest --roster r list' '' "$sample_list"
    : >r
    gives 'mm-quest --roster r new A 1 1' '' '9\n'
}

# damaged SED_SCRIPT PART_OF_MESSAGE
damaged() {
    sed "$1" "$ROOT/tests/fixtures/${sample:-roster-1}" >r
    cp r before
    for command in list 'new A 1 1' 'delete 9' 'play 9' ''; do
        refuses "mm-quest --roster r $command" '' "r: $2"
    done
    cmp before r
}

test_a_damaged_or_newer_roster_is_refused_and_untouched() {
    damaged '1s/1/4/' 'line 1: version 4 is newer'
    damaged 1d 'line 2: a roster starts with'
    damaged '5s/120/1200/' 'line 5: life must be'
    damaged '5s/"$//' 'line 5: the line must end with a name'
    damaged '6s/^11/9/' 'line 6: the id 9 is used twice'
    damaged 7d 'line 6: the roster is cut short'
    damaged '7s/13/11/' 'line 7: "next" must be above every id'
    refuses 'mm-quest --roster . list' '' 'cannot read .'
    head -c 5000000 /dev/zero >r
    refuses 'mm-quest --roster r list' '' 'too large'
}

test_twenty_at_once_give_twenty_heroes() {
    for i in $(seq 20); do mm-quest new "Hero $i" 5 5 >"id$i" & done
    wait
    equal "$(cat id* | sort -n)" "$(seq 9 28)"
    equal "$(hero_count)" 20
}

test_a_kill_leaves_the_old_or_the_new_file() {
    mm-quest new First 5 5
    count=1
    for delay in $(seq 10 2 70); do
        timeout -s KILL "0.00$delay" mm-quest new Next 5 5 || :
        before=$count count=$(hero_count)
        [ "$count" = "$before" ] || equal "$count" $((before + 1))
    done
    mm-quest new Last 5 5
    equal "$(ls -A data/mastermind)" roster
}

test_a_failed_save_keeps_the_old_file() {
    mm-quest new Ana 5 5
    cp $roster before
    contains "$(ulimit -f 0 && { mm-quest new B 5 5 2>&1 || echo "status $?"; })" 'status 2'
    cmp before $roster
    equal "$(ls -A data/mastermind)" roster
}

test_the_roster_falls_back_to_home() {
    XDG_DATA_HOME='' mm-quest new Ana 5 5
    grep -q '"Ana"' .local/share/mastermind/roster
}

test_the_menu_asks_again_after_bad_entries() {
    run mm-quest 'x\n8\n2\n\033\nAna #1\n0\nten\n20\n\n10\n7\n2\nNever\n1\n1\n' 0
    equal "$(wc -l <.err)" 6
    equal "$(mm-quest list | sed 1,8d)" '9 1 0 Ana #1'
    contains "$(mm-quest show 9 | xargs)" 'attack 20 defense 10'
}

test_the_menu_shows_the_table_and_panel_before_an_edit() {
    mm-quest new João 20 10
    run mm-quest '5\n99\n9\n\n1000\n150\n\n' 0
    contains "$(sed -n '/Enemies/,/Which id/p' .out)" '  9  100     20      10      50    0  João'
    contains "$(sed -n '/Which id/,/Name (/p' .out)" 'Defense   10'
    contains "$(mm-quest show 9 | xargs)" 'name João life 150 attack 20'
}

test_the_menu_opens_with_the_heroes_or_says_that_there_are_none() {
    contains "$(mm-quest </dev/null)" 'no hero yet'
    mm-quest new Ana 20 10
    contains "$(mm-quest </dev/null)" '  9  100     20      10      50    0  Ana'
}

test_the_menu_confirms_a_delete() {
    mm-quest new Ana 20 10
    run mm-quest '6\n9\nmaybe\nn\n6\n9\n\n6\n9\n' 0
    equal "$(hero_count)" 1
    run mm-quest '6\n9\nY\n' 0
    equal "$(hero_count)" 0
}

test_the_menu_leaves_cleanly_wherever_input_ends() {
    mm-quest new Ana 20 10
    cp $roster before
    for input in '' 1 2 '2\nB' '2\nB\n5' 3 4 '4\n9' 5 '5\n9\nB' '5\n9\nB\n5' 6; do
        run mm-quest "$input" 0
        equal "$(cat .err)" ''
    done
    cmp before $roster
}

test_the_menu_outlives_an_overlong_line() {
    run mm-quest "$(printf '%05000d' 1)\n2\nAna\n5\n5\n" 0
    equal "$(hero_count)" 1
}
