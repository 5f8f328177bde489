/* The words of the game page: what it asks or tells, and which keys it offers. */
#include "board/play/correction.h"
#include "board/view/parts.h"
#include "text/write.h"

/* "Ana, do this", or "Do this" for a person with no name. */
static struct problem address_player(const struct setup *setup, enum role role, const char *request)
{
    const struct escaped name = name_of(setup, role);
    if (name.text[0])
        return message("%s, %s", name.text, request);
    return message("%c%s", request[0] - 'a' + 'A', request + 1);
}

static const char *tries_word(size_t count)
{
    return count == 1 ? "try" : "tries";
}

struct problem match_outcome(const struct series *series)
{
    enum role winner;
    if (!match_winner(&series->match, &winner))
        return message("The match is a tie.");
    return message("%s wins the match!", name_of(&series->setup, winner).text);
}

static struct problem puzzle_outcome(const struct play *play, struct code secret)
{
    struct position given = play_position(play);
    const struct formatted answer = format_code(given.rules, secret);
    struct problem why = {"Given up."};
    if (position_won(given))
        return message("You solved it: %s is the code that fits!", answer.text);
    if (given.count == (size_t)given.rules->tries) {
        const struct code guess = given.turns[--given.count].guess;
        check_guess(given, guess, &why);
    }
    return message("%s It was %s.", why.text, answer.text);
}

static struct problem outcome(const struct play *play)
{
    const struct referee *referee = &play->referee;
    const size_t count = referee->game.count;
    const struct escaped name = name_of(&play->setup, ROLE_BREAKER);
    const struct code *secret = play_secret(play);
    if (referee->forfeit != FORFEIT_NONE)
        return message("Game over: %s. %s", referee->details.text, referee->last_error.text);
    if (play_is_puzzle(play) && secret)
        return puzzle_outcome(play, *secret);
    if (game_won(&referee->game))
        return message("%s solved it in %zu %s!", name.text[0] ? name.text : "You", count,
                       tries_word(count));
    const char *how = game_over(&referee->game) ? "Out of tries."
                      : play->given_up          ? "Given up."
                                                : "The maker ended the game.";
    if (!secret)
        return message("%s The secret was not revealed.", how);
    return message("%s The secret was %s.", how, format_code(&play->setup.rules, *secret).text);
}

static struct problem prompt_over(const struct series *series)
{
    if (match_is_over(&series->match, &series->setup))
        return message("%s %s", outcome(&series->play).text, match_outcome(series).text);
    return message("%s%s", outcome(&series->play).text,
                   series->setup.rounds > 0 ? " Enter swaps the roles." : "");
}

static struct problem prompt_hiding(const struct play *play)
{
    if (!play_is_human(play, ROLE_MAKER))
        return message(play_is_puzzle(play) ? "Setting up the puzzle."
                                            : "Waiting for the next secret.");
    return address_player(&play->setup, ROLE_MAKER,
                          play_is_human(play, ROLE_BREAKER)
                              ? "type your secret code, then Enter. It will not show."
                              : "type your secret, or just press Enter to keep it in your head.");
}

static struct problem prompt_guessing(const struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    if (play->setup.assist && !play->notes_editor.open)
        return message("Type the guess in row %zu of your board, then Enter.", play->at + 1);
    if (play->notes_editor.open && !play_awaits_hint(play))
        return message(
            "Type a colour to cross it out, and again to confirm it. ↑ and ↓ pick a peg.");
    if (play_awaits_hint(play))
        return message("Looking for a hint. Play on, or press Esc to cancel.");
    if (row_is_full(&play->row, rules) && rules->named)
        return message("Press Enter to try %s.",
                       format_code(rules, row_as_code(&play->row, rules)).text);
    if (row_is_full(&play->row, rules))
        return message("Press Enter to try this row.");
    if (play_is_puzzle(play))
        return message("Find the code that fits all these rows. You have one guess.");
    if (play->at + 1 == (size_t)rules->tries)
        return message("This is the last try.");
    if (play->at > 0)
        return message("%zu tries left.", (size_t)rules->tries - play->at);
    return address_player(&play->setup, ROLE_BREAKER,
                          symbols_are_alphabet(rules)
                              ? "guess the word: type or click the letters, then press Enter."
                              : "guess the code: type or click the colours, then press Enter.");
}

static struct problem prompt_scoring(const struct play *play)
{
    static const char *const requests[SCORING_COUNT] = {
        [SCORING_PEGS] = "type the number of blacks, then of whites",
        [SCORING_BLACKS] = "type the number of blacks",
        [SCORING_MARKS] = "type G, Y or a dot for each peg, or click the pegs",
        [SCORING_TOTAL] = "type the number of right colours",
    };
    const struct rules *rules = &play->setup.rules;
    const struct score score = score_editor_score(&play->score_editor, rules);
    if (!play->score_editor.given)
        return message("Score row %zu: %s, then Enter.", play->at + 1, requests[rules->scoring]);
    return message("Row %zu: %s%s Enter confirms.", play->at + 1, describe_score(rules, score).text,
                   rules->scoring == SCORING_MARKS ? " " : ".");
}

static struct problem prompt_correcting(const struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    const size_t row = first_suspect_row(play);
    const struct turn turn = play_position(play).turns[row];
    const struct turn right = turn_against(rules, play->revealed, turn.guess);
    const struct problem given =
        rules->scoring == SCORING_PEGS
            ? message("%d and %d", score_blacks(turn.score), score_whites(turn.score))
            : describe_score(rules, turn.score);
    return message("Row %zu should be %s, not %s%s Enter corrects it.", row + 1,
                   describe_score(rules, right.score).text, given.text,
                   rules->scoring == SCORING_MARKS ? " " : ".");
}

static struct problem prompt_picking(const struct play *play)
{
    const struct hint *hint = &play->hint;
    if (!hint_found_no_code(hint) || hint_is_pending(hint))
        return message("Pick the row to correct with ↑ and ↓, then type its right score.");
    return message("%s Pick one with ↑ and ↓, and type its right score.",
                   hint->facts.any ? "A row marked ? is wrong." : "Several rows are wrong.");
}

static struct problem prompt_playing(const struct series *series)
{
    const struct play *play = &series->play;
    const enum role to_move = play->referee.stage == STAGE_GUESS ? ROLE_BREAKER : ROLE_MAKER;
    const bool name_is_shown = play->phase == PHASE_GUESSING || play->phase == PHASE_REVEALING;
    if (name_is_shown && play->row.name[0] && !play->row.name_placed)
        return message("%s… Type more of the name.", play->row.name);
    switch (play->phase) {
    case PHASE_HIDING:
        return prompt_hiding(play);
    case PHASE_WAITING:
        if (play_is_human(play, to_move) || play->referee.stage > STAGE_SCORE)
            return message("One moment.");
        return message("%s is thinking.", name_of(&play->setup, to_move).text);
    case PHASE_GUESSING:
        return prompt_guessing(play);
    case PHASE_SCORING:
        return prompt_scoring(play);
    case PHASE_REVEALING:
        return message(
            hint_found_no_code(&play->hint)
                ? "No code fits these scores. Type the secret to find the slip, or just Enter."
                : "Out of tries! Type the secret to show it, or just press Enter.");
    case PHASE_CORRECTING:
        return prompt_correcting(play);
    case PHASE_PICKING_ROW:
        return prompt_picking(play);
    case PHASE_OVER:
        return prompt_over(series);
    default:
        return message("The secret is hidden.");
    }
}

struct problem game_prompt(const struct board *board)
{
    const struct replay *replay = &board->replay;
    if (board->after_prefix)
        return message("Press the letter of a command, or Esc.");
    if (replay->wants_next && (board->replaying || board->solving_piped))
        return message("Waiting for the next game.");
    if (!board->replaying)
        return prompt_playing(&board->series);
    if (replay_has_puzzle(replay))
        return message("Waiting for the rest of the puzzle.");
    if (!replay_is_over(replay))
        return message(replay->paused ? "Paused." : "Replaying.");
    return message("%s %zu %s.", board_game_is_won(board) ? "Solved in" : "Not solved after",
                   replay->shown, tries_word(replay->shown));
}

static void add(struct tips *tips, const char *key, const char *label, enum action action,
                int value)
{
    struct tip *tip = &tips->list[tips->count++];
    *tip = (struct tip){.label = label, .click = {action, value}};
    snprintf(tip->key, sizeof tip->key, "%s", key);
}

static void add_command(struct tips *tips, const struct board *board, enum action action,
                        const char *label)
{
    tips->list[tips->count++] = command_tip(board, action, label);
}

static void add_row_tips(struct tips *tips, const struct rules *rules, const char *enter)
{
    enum { FEW_SYMBOLS = 10 };
    const struct string range =
        string_format("%s-%s", rules->names[0], rules->names[rules->colors - 1]);
    const bool as_range = rules_have_default_symbols(rules) || rules->colors > FEW_SYMBOLS;
    add(tips,
        rules->named ? "Names"
        : as_range   ? range.text
                     : format_colors(rules).text,
        "place", DO_NOTHING, 0);
    add(tips, "Bksp", "clear", DO_ERASE, 0);
    add(tips, "Enter", enter, DO_ENTER, 0);
}

static void add_over_tips(struct tips *tips, const struct board *board)
{
    const struct series *series = &board->series;
    if (match_is_over(&series->match, &series->setup)) {
        add(tips, "Enter", "result", DO_ENTER, 0);
        add_command(tips, board, DO_NEW, "rematch");
    } else if (series->setup.rounds > 0) {
        add(tips, "Enter", "go on", DO_ENTER, 0);
    } else if (!setup_has(&series->setup, PLAYER_PIPE)) {
        add_command(tips, board, DO_NEW,
                    play_is_puzzle(&series->play) ? "next one"
                    : series->setup.daily.text[0] ? "practise"
                                                  : "play again");
    }
    if (!play_is_puzzle(&series->play))
        add_command(tips, board, DO_REVIEW, "review");
    add_command(tips, board, DO_STATISTICS, "statistics");
}

static void add_play_tips(struct tips *tips, const struct board *board)
{
    const struct play *play = &board->series.play;
    static const char *const checks[CHECKING_COUNT] = {"no checks", "warnings", "hard mode"};
    const enum phase phase = play_is_about_to_ask(play) ? PHASE_GUESSING : play->phase;
    if (phase == PHASE_HIDING || phase == PHASE_REVEALING) {
        add_row_tips(tips, &play->setup.rules, "done");
    } else if (phase == PHASE_GUESSING && play->notes_editor.open) {
        add(tips, "←→↑↓", "move", DO_RIGHT, 0);
        add(tips, "Space", "note", DO_TYPE, ' ');
        add(tips, "Bksp", "clear", DO_ERASE, 0);
        add(tips, "Tab", "done", DO_TAB, 0);
        add_command(tips, board, DO_HINT, "hint");
    } else if (phase == PHASE_GUESSING && play_is_human(play, ROLE_BREAKER)) {
        add_row_tips(tips, &play->setup.rules, "submit");
        add(tips, "Tab", "notes", DO_TAB, 0);
        if (!play->setup.rules.named && !play_is_puzzle(play))
            add(tips, "Space", "hold", DO_TYPE, ' ');
        add_command(tips, board, DO_HINT, play->hint.known == HINT_GUESS ? "use hint" : "hint");
        if (play_offers_checks(play))
            add_command(tips, board, DO_CHECKS, checks[play->setup.checking]);
    } else if (phase == PHASE_GUESSING || phase == PHASE_SCORING) {
        add(tips, "Enter", "confirm", DO_ENTER, 0);
        add(tips, "Bksp", "clear", DO_ERASE, 0);
    } else if (phase == PHASE_WAITING) {
        add(tips, "Enter", "hurry", DO_ENTER, 0);
    } else {
        add(tips, "Enter", "correct", DO_ENTER, 0);
    }
    if (correction_is_under_way(play) || phase == PHASE_CORRECTING)
        add(tips, "Esc", "back", DO_ESCAPE, 0);
    else if (phase != PHASE_HIDING && play_is_scored_by_hand(play))
        add_command(tips, board, DO_CORRECT, "correct");
    if (phase != PHASE_HIDING && play_may_be_given_up(play))
        add_command(tips, board, DO_GIVE_UP, "give up");
}

struct tips game_tips(const struct board *board)
{
    struct tips tips = {0};
    if (board->replaying) {
        add(&tips, "←→", "step", DO_RIGHT, 0);
        add(&tips, "Space", board->replay.paused ? "go on" : "pause", DO_TYPE, ' ');
        add_command(&tips, board, DO_NEW, "next game");
        add_command(&tips, board, DO_REVIEW, "review");
    } else if (board_game_is_over(board)) {
        add_over_tips(&tips, board);
    } else {
        add_play_tips(&tips, board);
    }
    if (!board_takes_shortcut(board, shortcut_for_action(DO_QUIT).letter))
        add(&tips, (char[]){COMMAND_PREFIX, '\0'}, "command", DO_TYPE, COMMAND_PREFIX);
    add_command(&tips, board, DO_MENU, "menu");
    add_command(&tips, board, DO_HELP, "help");
    add_command(&tips, board, DO_QUIT, "quit");
    return tips;
}
