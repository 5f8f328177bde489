#include "board/play/play.h"

#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "base/minmax.h"
#include "sys/clock.h"
#include "text/notation.h"

bool play_is_human(const struct play *play, enum role role)
{
    return play->setup.players[role].kind == PLAYER_HUMAN;
}

bool play_is_scored_by_hand(const struct play *play)
{
    return play_is_human(play, ROLE_MAKER) && !play->has_secret;
}

bool play_takes_letter(const struct play *play, wchar_t letter)
{
    const struct rules *rules = &play->setup.rules;
    const bool by_hand = play_is_scored_by_hand(play);
    if (!play_is_under_way(play) || play->phase == PHASE_REPLAYING ||
        !(by_hand || play_is_human(play, ROLE_BREAKER)))
        return false;
    return colors_use(rules, letter) || (by_hand && score_editor_takes(rules, letter));
}

bool play_is_about_to_ask(const struct play *play)
{
    if (play->phase == PHASE_HIDING)
        return !play_is_human(play, ROLE_MAKER);
    return play->phase == PHASE_WAITING &&
           (play_is_human(play, ROLE_BREAKER) || play_is_scored_by_hand(play) ||
            play->referee.stage > STAGE_SCORE);
}

struct position play_position(const struct play *play)
{
    if (play->setup.mode == MODE_REPLAY)
        return play->replayed;
    return (struct position){&play->setup.rules, play->referee.game.turns,
                             play->referee.game.count};
}

const struct code *play_secret(const struct play *play)
{
    if (play->has_secret)
        return &play->secret;
    return play->referee.secret_known ? &play->referee.secret : NULL;
}

struct snapshot snapshot_of(const struct header *header, struct position position,
                            const struct code *secret)
{
    struct snapshot snapshot = {
        .count = position.count, .has_secret = secret != NULL, .hints_used = header->hints};
    uint64_t seconds;
    if (secret)
        snapshot.secret = *secret;
    if (header->seconds && text_to_number(text_of(header->seconds), 0, INT_MAX, &seconds))
        snapshot.seconds = (int)seconds;
    for (size_t i = 0; i < position.count; i++)
        snapshot.turns[i] = position.turns[i];
    return snapshot;
}

struct snapshot play_snapshot(const struct play *play)
{
    struct snapshot snapshot =
        snapshot_of(&(struct header){.hints = play->hints_used}, play_position(play),
                    play->has_secret ? &play->secret : NULL);
    snapshot.seconds = (int)min(play->played_ms / 1000, INT_MAX);
    snapshot.notes = play->notes;
    return snapshot;
}

bool play_is_puzzle(const struct play *play)
{
    return play->setup.puzzle.text[0] != '\0';
}

bool play_is_counted(const struct play *play)
{
    return play_is_human(play, ROLE_BREAKER) && play->setup.mode != MODE_ASSIST &&
           play->setup.mode != MODE_REPLAY;
}

bool play_offers_checks(const struct play *play)
{
    return play_is_counted(play) && !play_is_puzzle(play);
}

bool correction_is_under_way(const struct play *play)
{
    return play->at < play->referee.game.count;
}

bool row_is_suspect(const struct play *play, size_t row)
{
    const struct game *game = &play->referee.game;
    if (row >= game->count || play->phase == PHASE_REVEALING)
        return false;
    if (play->phase == PHASE_CORRECTING)
        return !turn_fits(&game->rules, &game->turns[row], &play->revealed);
    return play->advice.suspect[row];
}

size_t first_suspect_row(const struct play *play)
{
    size_t row = 0;
    while (row < play_position(play).count && !row_is_suspect(play, row))
        row++;
    return row;
}

size_t play_contradicted_row(const struct play *play)
{
    struct position position = play_position(play);
    const struct rules *rules = position.rules;
    if (play_is_puzzle(play) && position.count == (size_t)rules->tries) {
        position.count--;
        const size_t row = row_against(position, position.turns[position.count].guess);
        return row < position.count ? row : MAX_TRIES;
    }
    const bool is_in_row =
        row_is_full(&play->row, rules) && code_equal(row_as_code(&play->row, rules), play->guess);
    return play->objected && is_in_row
               ? objecting_row(position, play->guess, play->setup.checking, false, IGNORED_PROBLEM)
               : MAX_TRIES;
}

/* Moves stdin and stdout to new descriptors. If stdout stayed open, the partner would see no end of
 * input when the referee closes its copy. */
static struct seat seat_on_standard_streams(void)
{
    const struct seat seat = {
        .kind = SEAT_DESCRIPTORS,
        .from = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
        .to = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1),
    };
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    pipe_close(&nowhere);
    return seat;
}

/* `solver` is the computer's argv. */
static struct seat seat_for(const struct play *play, enum role role, const char *const *solver)
{
    const struct player *player = &play->setup.players[role];
    if (role == ROLE_MAKER && play->has_secret)
        return (struct seat){.kind = SEAT_SECRET, .secret = play->secret};
    if (player->kind == PLAYER_HUMAN || player->kind == PLAYER_EVIL || play->given_up)
        return (struct seat){.kind = SEAT_PERSON};
    if (player->kind == PLAYER_PIPE)
        return seat_on_standard_streams();

    struct seat seat = {.kind = SEAT_PROGRAM};
    if (player->kind == PLAYER_COMMAND)
        seat.program.command = player->text;
    else
        seat.program.tool = solver;
    return seat;
}

void play_drop_hints(struct play *play)
{
    play->hint = (struct hint){.columns = play->hint.columns};
    for (int i = 0; i < ASK_END; i++)
        subprocess_end(&play->advice.children[i]);
    play->advice = (struct advice){0};
}

void play_rows_changed(struct play *play)
{
    const bool watched = !play_is_human(play, ROLE_BREAKER);
    const bool by_hand = play_is_scored_by_hand(play);
    const bool over = game_over(&play->referee.game);
    play_drop_hints(play);
    play->objected = false;
    if ((by_hand || (watched && !over)) &&
        rules_check_searchable(&play->setup.rules, IGNORED_PROBLEM))
        play->advice.wanted =
            play->setup.mode == MODE_ASSIST && !over ? ADVICE_GUESS : ADVICE_COUNT;
    play->due_ms = watched && !by_hand && !over ? clock_ms() + PACE_MS : 0;
    play->at = play->referee.game.count;
    play->phase = PHASE_WAITING;
    play->unsaved = true;
}

bool play_seat_players(struct play *play, struct position past, struct problem *problem)
{
    const enum strategy strategy = player_strategy(&play->setup.players[ROLE_BREAKER], past.rules);
    const char *const solver[] = {"mm-solve", "--strategy", strategy_name(strategy), NULL};
    const struct seat maker = seat_for(play, ROLE_MAKER, solver);
    const struct seat breaker = seat_for(play, ROLE_BREAKER, solver);
    struct referee referee;
    if (!referee_start(&referee, past, &maker, &breaker, problem))
        return false;
    referee_end(&play->referee);
    play->referee = referee;
    play_rows_changed(play);
    if (play->given_up)
        referee_give_up(&play->referee);
    return true;
}

bool play_start(struct play *play, const struct setup *setup, const struct snapshot *snapshot,
                uint64_t evil_seed, struct problem *problem)
{
    *play = (struct play){
        .setup = *setup,
        .has_secret = snapshot->has_secret,
        .secret = snapshot->secret,
        .hints_used = snapshot->hints_used,
        .row = row_empty(),
        .notes = snapshot->notes,
        .evil_seed = evil_seed,
        .played_ms = (int64_t)snapshot->seconds * 1000,
    };
    if (snapshot->count == 0 || play_is_puzzle(play))
        play->setup.rules.hard = setup->checking == CHECKING_HARD && !play_is_puzzle(play);
    const bool keeps_a_secret = setup->players[ROLE_MAKER].kind == PLAYER_COMPUTER ||
                                (play_is_human(play, ROLE_MAKER) && setup->mode != MODE_ASSIST);
    if (keeps_a_secret && !snapshot->has_secret && snapshot->count == 0) {
        play->phase = PHASE_HIDING;
        return true;
    }
    const struct position past = {&play->setup.rules, snapshot->turns, snapshot->count};
    return play_seat_players(play, past, problem);
}

bool play_set_secret(struct play *play, const struct code *secret, struct problem *problem)
{
    play->has_secret = secret != NULL;
    if (secret)
        play->secret = *secret;
    play->row = row_empty();
    return play_seat_players(play, play_position(play), problem);
}

/* A score given by hand is checked before the game goes on from it. */
static bool is_checking(const struct play *play)
{
    return play_is_scored_by_hand(play) && play->advice.known < ADVICE_COUNT &&
           advice_is_pending(&play->advice);
}

static bool needs_the_secret(const struct play *play)
{
    const struct game *game = &play->referee.game;
    const bool lost = game_over(game) && !game_won(game);
    return play_is_scored_by_hand(play) && !play->given_up &&
           (advice_found_no_code(&play->advice) || (lost && !play->asked_to_reveal));
}

/* Leaves PHASE_WAITING if a person moves next or the game is over. */
static bool stop_waiting(struct play *play)
{
    const struct referee *referee = &play->referee;
    if (needs_the_secret(play)) {
        play->phase = PHASE_REVEALING;
        play->asked_to_reveal = true;
        play->row = row_empty();
    } else if (referee->stage == STAGE_GUESS && play_is_human(play, ROLE_BREAKER)) {
        play->phase = PHASE_GUESSING;
    } else if (referee->stage == STAGE_SCORE && play_is_scored_by_hand(play)) {
        play->phase = PHASE_SCORING;
        play->guess = referee->guess;
        play->score_editor = (struct score_editor){0};
    } else if (referee->stage == STAGE_OVER) {
        play->phase = PHASE_OVER;
        play_drop_hints(play);
    }
    return play->phase != PHASE_WAITING;
}

/* The evil maker has a guess to answer or, after a lost game, a secret to name. */
static bool is_evil_to_move(const struct play *play)
{
    return play->setup.players[ROLE_MAKER].kind == PLAYER_EVIL &&
           (play->referee.stage == STAGE_SCORE ||
            (play->referee.stage > STAGE_SCORE && !play_secret(play)));
}

static enum answer step_evil(struct play *play, struct problem *problem)
{
    const struct code *guess = play->referee.stage == STAGE_SCORE ? &play->referee.guess : NULL;
    const struct code *code = &play->advice.evil.code;
    const enum answer answer =
        evil_maker_step(&play->advice, play_position(play), guess, play->evil_seed, problem);
    if (answer == ANSWER_FAILED) {
        play_end(play);
    } else if (answer == ANSWER_READY && guess) {
        referee_score(&play->referee, score_guess(&play->setup.rules, code, guess));
        play_rows_changed(play);
    } else if (answer == ANSWER_READY) {
        play->has_secret = true;
        play->secret = *code;
    }
    return answer;
}

/* A code that fits is legal in hard mode, and in a word game it is a word that people know. */
static bool step_advice(struct play *play, struct problem *problem)
{
    const struct setup *setup = &play->setup;
    const struct position position = play_position(play);
    const bool words = rules_are_words(&setup->rules);
    const bool must_fit = (setup->checking == CHECKING_HARD && !setup->rules.hard) ||
                          (words && setup->mode != MODE_ASSIST);
    const bool with_steps =
        play->hint.presses > 0 && position.count > 0 && (!words || play_is_puzzle(play));
    if (setup->players[ROLE_BREAKER].kind == PLAYER_COMPUTER && position.count > 0 &&
        play_is_under_way(play))
        query_worst_case(&play->advice.children[ASK_WORST_CASE],
                         (struct position){position.rules, position.turns, position.count - 1},
                         position.turns[position.count - 1].guess, &play->advice.worst_case,
                         IGNORED_PROBLEM);
    if (advice_step(&play->advice, position, with_steps, must_fit, problem))
        return true;
    play->hint.presses = 0;
    return false;
}

/* The lists may be at fault, and not a score. */
static bool check_lists(const struct play *play, struct problem *problem)
{
    if (play->setup.mode != MODE_ASSIST || !advice_found_no_code(&play->advice))
        return true;
    const struct string cause = unlisted_cause(play_position(play));
    return !cause.text[0] || refuse(problem, "%s", cause.text);
}

bool play_step(struct play *play, struct problem *problem)
{
    for (bool fine = true;;) {
        fine &= step_advice(play, problem);
        if (play->phase != PHASE_WAITING || is_checking(play) || clock_ms() < play->due_ms)
            return fine;
        play->due_ms = 0;
        const size_t rows = play->referee.game.count;
        if (is_evil_to_move(play)) {
            const enum answer answer = step_evil(play, problem);
            if (answer != ANSWER_READY)
                return fine && answer == ANSWER_DUE;
        } else if (stop_waiting(play)) {
            return fine && (play->phase != PHASE_REVEALING || check_lists(play, problem));
        } else if (!referee_step(&play->referee)) {
            return fine;
        } else if (play->referee.game.count != rows) {
            play_rows_changed(play);
        }
    }
}

void play_watch(const struct play *play, struct poll_set *waits)
{
    for (int i = 0; i < ASK_END; i++)
        subprocess_watch(&play->advice.children[i], waits);
    if (play->phase != PHASE_WAITING || is_checking(play))
        return;
    if (play->due_ms != 0)
        poll_set_deadline(waits, play->due_ms);
    else
        referee_watch(&play->referee, waits);
}

void play_give_up(struct play *play)
{
    referee_give_up(&play->referee);
    play_drop_hints(play);
    play->notes_editor.open = false;
    play->given_up = true;
    play->at = play->referee.game.count;
    play->due_ms = 0;
    play->phase = PHASE_WAITING;
}

void play_end(struct play *play)
{
    referee_end(&play->referee);
    play_drop_hints(play);
    play->phase = PHASE_NO_GAME;
}
