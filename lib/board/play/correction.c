#include "board/play/correction.h"

#include "base/minmax.h"

bool correction_is_under_way(const struct play *play)
{
    return play->at < play_position(play).count;
}

bool row_is_suspect(const struct play *play, size_t row)
{
    const struct position position = play_position(play);
    if (row >= position.count || play->phase == PHASE_REVEALING)
        return false;
    if (play->phase == PHASE_CORRECTING)
        return !turn_fits(position.rules, &position.turns[row], &play->revealed);
    return play->hint.facts.suspect[row];
}

size_t first_suspect_row(const struct play *play)
{
    size_t row = 0;
    while (row < play_position(play).count && !row_is_suspect(play, row))
        row++;
    return row;
}

bool correction_pick_row(struct play *play, size_t row, struct problem *problem)
{
    const size_t count = play_position(play).count;
    if (!play_is_scored_by_hand(play))
        return refuse(problem, "The board scores this game, so there is no score to correct.");
    if (count == 0)
        return refuse(problem, "There is no score to correct yet.");
    play->at = min(row, count - 1);
    play->phase = PHASE_PICKING_ROW;
    return true;
}

/* A program cannot take a score back, so it is restarted. A partner on the pipe cannot be
 * restarted, so a correction ends that game. */
static bool play_on_from(struct play *play, const struct snapshot *corrected,
                         struct problem *problem)
{
    struct position past = {&play->setup.rules, corrected->turns, 0};
    while (past.count < corrected->count)
        if (score_wins(past.rules, past.turns[past.count++].score))
            break;
    play->given_up = setup_has(&play->setup, PLAYER_PIPE);
    play->row = row_empty();
    return play_seat_players(play, past, problem);
}

bool correction_set_turn(struct play *play, struct turn turn, struct problem *problem)
{
    struct snapshot corrected = play_snapshot(play);
    corrected.turns[play->at] = turn;
    return play_on_from(play, &corrected, problem);
}

bool correction_check_secret(struct play *play, struct code secret, struct problem *problem)
{
    play->revealed = secret;
    play->phase = PHASE_CORRECTING;
    return !position_fits(play_position(play), secret) || correction_rescore_all(play, problem);
}

bool correction_rescore_all(struct play *play, struct problem *problem)
{
    struct snapshot corrected = play_snapshot(play);
    for (size_t i = 0; i < corrected.count; i++)
        corrected.turns[i] =
            turn_against(&play->setup.rules, play->revealed, corrected.turns[i].guess);
    play->secret = play->revealed;
    play->has_secret = true;
    if (!play_on_from(play, &corrected, problem))
        play->has_secret = false;
    return play->has_secret;
}

void correction_cancel(struct play *play)
{
    play->at = play_position(play).count;
    play->row = row_empty();
    play->phase = PHASE_WAITING;
}
