#include "board/mend.h"

bool mend_is_under_way(const struct play *play)
{
    return play->at < play_position(play).count;
}

bool mend_doubts(const struct play *play, size_t row)
{
    const struct position position = play_position(play);
    if (row >= position.count || play->moment == AT_REVEALING)
        return false;
    if (play->moment == AT_CORRECTING)
        return !turn_fits(position.rules, &position.turns[row], &play->revealed);
    return play->advice.facts.suspect[row];
}

size_t mend_first_doubt(const struct play *play)
{
    size_t row = 0;
    while (row < play_position(play).count && !mend_doubts(play, row))
        row++;
    return row;
}

bool mend_pick(struct play *play, size_t row, struct problem *problem)
{
    const size_t count = play_position(play).count;
    if (!play_is_scored_by_hand(play))
        return refuse(problem, "The board scores this game, so there is no score to mend.");
    if (count == 0)
        return refuse(problem, "There is no score to mend yet.");
    play->at = row < count ? row : count - 1;
    play->moment = AT_PICKING;
    return true;
}

/* A program cannot take a score back, so it is started afresh. One on the pipe cannot be, so
 * there a mend ends the game. */
static bool play_on_from(struct play *play, const struct headway *mended, struct problem *problem)
{
    struct position past = {&play->setup.rules, mended->turns, 0};
    while (past.count < mended->count)
        if (score_wins(past.rules, past.turns[past.count++].score))
            break;
    play->given_up = setup_has(&play->setup, PLAYER_PIPE);
    play->row = row_empty();
    return play_seat(play, past, problem);
}

bool mend_row(struct play *play, struct turn turn, struct problem *problem)
{
    struct headway mended = play_headway(play);
    mended.turns[play->at] = turn;
    return play_on_from(play, &mended, problem);
}

bool mend_check(struct play *play, struct code secret, struct problem *problem)
{
    play->revealed = secret;
    play->moment = AT_CORRECTING;
    return !position_fits(play_position(play), secret) || mend_all(play, problem);
}

bool mend_all(struct play *play, struct problem *problem)
{
    struct headway mended = play_headway(play);
    for (size_t i = 0; i < mended.count; i++)
        mended.turns[i] = turn_against(&play->setup.rules, play->revealed, mended.turns[i].guess);
    play->secret = play->revealed;
    play->has_secret = true;
    if (!play_on_from(play, &mended, problem))
        play->has_secret = false;
    return play->has_secret;
}

void mend_cancel(struct play *play)
{
    play->at = play_position(play).count;
    play->row = row_empty();
    play->moment = AT_WAITING;
}
