/* The words of the game page: what it asks or tells, and which keys it offers. */
#include "board/mend.h"
#include "board/view/parts.h"
#include "text/write.h"

/* "Ana, do this", or "Do this" for a person with no name. */
static struct problem address(const struct setup *setup, enum role role, const char *request)
{
    const struct escaped name = name_of(setup, role);
    if (name.text[0])
        return say("%s, %s", name.text, request);
    return say("%c%s", request[0] - 'a' + 'A', request + 1);
}

static const char *tries_word(size_t count)
{
    return count == 1 ? "try" : "tries";
}

struct problem match_verdict(const struct series *series)
{
    enum role winner;
    if (!match_winner(&series->match, &winner))
        return say("The match is a tie.");
    return say("%s wins the match!", name_of(&series->setup, winner).text);
}

static struct problem outcome(const struct play *play)
{
    const struct referee *referee = &play->referee;
    const size_t count = referee->game.count;
    const struct escaped name = name_of(&play->setup, ROLE_BREAKER);
    const struct code *secret = play_secret(play);
    if (referee->forfeit != FORFEIT_NONE)
        return say("Game over: %s. %s", referee->details.text, referee->last_error.text);
    if (game_won(&referee->game))
        return say("%s solved it in %zu %s!", name.text[0] ? name.text : "You", count,
                   tries_word(count));
    const char *how = game_over(&referee->game) ? "Out of tries."
                      : play->given_up          ? "Given up."
                                                : "The maker ended the game.";
    if (!secret)
        return say("%s The secret was not revealed.", how);
    return say("%s The secret was %s.", how, format_code(&play->setup.rules, *secret).text);
}

static struct problem prompt_over(const struct series *series)
{
    if (match_is_over(&series->match, &series->setup))
        return say("%s %s", outcome(&series->play).text, match_verdict(series).text);
    return say("%s%s", outcome(&series->play).text,
               series->setup.rounds > 0 ? " Enter swaps the roles." : "");
}

static struct problem prompt_hiding(const struct play *play)
{
    if (!play_is_human(play, ROLE_MAKER))
        return say("Waiting for the next secret.");
    return address(&play->setup, ROLE_MAKER,
                   play_is_human(play, ROLE_BREAKER)
                       ? "type your secret code, then Enter. It will not show."
                       : "type your secret, or just press Enter to keep it in your head.");
}

static struct problem prompt_guessing(const struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    if (play->setup.assist)
        return say("Type the guess in row %zu of your board, then Enter.", play->at + 1);
    if (advice_is_pending(&play->advice))
        return say("Looking for a hint. Play on, or press Esc to cancel.");
    if (row_is_full(&play->row, rules))
        return say("Press Enter to try this row.");
    if (play->at + 1 == (size_t)rules->tries)
        return say("This is the last try.");
    if (play->at > 0)
        return say("%zu tries left.", (size_t)rules->tries - play->at);
    return address(&play->setup, ROLE_BREAKER,
                   "guess the code: type or click the colours, then press Enter.");
}

static struct problem prompt_scoring(const struct play *play)
{
    const int *count = play->scoring.count;
    if (!play->scoring.given)
        return say("Score row %zu: type the number of blacks, then of whites, then Enter.",
                   play->at + 1);
    return say("Row %zu: %d black, %d white. Enter confirms.", play->at + 1, count[FIELD_BLACK],
               count[FIELD_WHITE]);
}

static struct problem prompt_correcting(const struct play *play)
{
    const size_t row = mend_first_doubt(play);
    const struct turn turn = play_position(play).turns[row];
    const struct score right = turn_against(&play->setup.rules, play->revealed, turn.guess).score;
    return say("Row %zu should be %d black, %d white, not %d and %d. Enter mends it.", row + 1,
               score_blacks(right), score_whites(right), score_blacks(turn.score),
               score_whites(turn.score));
}

static struct problem prompt_picking(const struct play *play)
{
    const struct advice *advice = &play->advice;
    if (!advice_is_impossible(advice) || advice_is_pending(advice))
        return say("Pick the row to mend with ↑ and ↓, then type its right score.");
    return say("%s Pick one with ↑ and ↓, and type its right score.",
               advice->facts.any ? "A row marked ? is wrong." : "Several rows are wrong.");
}

static struct problem prompt_playing(const struct series *series)
{
    const struct play *play = &series->play;
    const enum role to_move = play->referee.stage == STAGE_GUESS ? ROLE_BREAKER : ROLE_MAKER;
    switch (play->moment) {
    case AT_HIDING:
        return prompt_hiding(play);
    case AT_WAITING:
        if (play_is_human(play, to_move) || play->referee.stage > STAGE_SCORE)
            return say("One moment.");
        return say("%s is thinking.", name_of(&play->setup, to_move).text);
    case AT_GUESSING:
        return prompt_guessing(play);
    case AT_SCORING:
        return prompt_scoring(play);
    case AT_REVEALING:
        return say(
            advice_is_impossible(&play->advice)
                ? "No code fits these scores. Type the secret to find the slip, or just Enter."
                : "Out of tries! Type the secret to show it, or just press Enter.");
    case AT_CORRECTING:
        return prompt_correcting(play);
    case AT_PICKING:
        return prompt_picking(play);
    case AT_OVER:
        return prompt_over(series);
    default:
        return say("The secret is hidden.");
    }
}

struct problem game_prompt(const struct board *board)
{
    const struct replay *replay = &board->replay;
    if (!board->replaying)
        return prompt_playing(&board->series);
    if (replay->wants_next)
        return say("Waiting for the next game.");
    if (!replay_is_over(replay))
        return say(replay->paused ? "Paused." : "Replaying.");
    return say("%s %zu %s.", board_game_is_won(board) ? "Solved in" : "Not solved after",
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
    const char range[] = {rules->symbols[0], '-', rules->symbols[rules->colors - 1], '\0'};
    add(tips, rules_have_default_symbols(rules) ? range : rules->symbols, "place", DO_NOTHING, 0);
    add(tips, "Enter", enter, DO_ENTER, 0);
    add(tips, "Bksp", "clear", DO_ERASE, 0);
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
        add_command(tips, board, DO_NEW, "play again");
    }
    add_command(tips, board, DO_REVIEW, "review");
    add_command(tips, board, DO_STATISTICS, "statistics");
}

static void add_play_tips(struct tips *tips, const struct board *board)
{
    const struct play *play = &board->series.play;
    const enum moment moment = play_is_about_to_ask(play) ? AT_GUESSING : play->moment;
    if (moment == AT_HIDING || moment == AT_REVEALING) {
        add_row_tips(tips, &play->setup.rules, "done");
    } else if (moment == AT_GUESSING && play_is_human(play, ROLE_BREAKER)) {
        add_row_tips(tips, &play->setup.rules, "submit");
        add(tips, "Space", "hold", DO_TYPE, ' ');
        add_command(tips, board, DO_HINT, play->advice.known == ADVICE_GUESS ? "use hint" : "hint");
    } else if (moment == AT_GUESSING || moment == AT_SCORING) {
        add(tips, "Enter", "confirm", DO_ENTER, 0);
        add(tips, "Bksp", "clear", DO_ERASE, 0);
    } else if (moment == AT_WAITING) {
        add(tips, "Enter", "hurry", DO_ENTER, 0);
    } else {
        add(tips, "Enter", "mend", DO_ENTER, 0);
    }
    if (mend_is_under_way(play) || moment == AT_CORRECTING)
        add(tips, "Esc", "back", DO_ESCAPE, 0);
    else if (moment != AT_HIDING && play_is_scored_by_hand(play))
        add_command(tips, board, DO_MEND, "mend a row");
    if (moment != AT_HIDING && play_may_be_given_up(play))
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
    add_command(&tips, board, DO_MENU, "menu");
    add_command(&tips, board, DO_HELP, "help");
    add_command(&tips, board, DO_QUIT, "quit");
    return tips;
}
