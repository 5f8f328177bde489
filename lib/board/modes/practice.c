/* Single games, one after another. The secrets come from the input while it has any. */
#include "board/modes/mode.h"

bool practice_start(struct session *session, struct problem *problem)
{
    return mode_begin_game(session, &session->setup, NULL, problem);
}

static bool use_piped_secret(struct session *session, struct problem *problem)
{
    struct game_reader *input = session->input;
    struct setup setup = session->setup;
    setup.rules = input->parser.header.rules;
    if (setup.rules.hard)
        setup.checking = CHECKING_HARD;
    if (!mode_begin_game(session, &setup, NULL, problem)) {
        session->input = NULL;
        return false;
    }
    session->setup = setup;
    game_reader_take(input);
    return play_set_secret(&session->play, &input->record.code, problem);
}

bool practice_step(struct session *session, struct problem *problem)
{
    struct game_reader *input = session->input;
    if (session->play.phase != PHASE_HIDING ||
        (input && game_reader_peek(input) == LINE_INCOMPLETE))
        return true;
    if (input && input->state == LINE_READY)
        return use_piped_secret(session, problem);
    session->input = NULL;
    if (!play_is_human(&session->play, ROLE_MAKER)) {
        const struct code secret = random_code(&session->random, &session->setup.rules);
        if (!play_set_secret(&session->play, &secret, problem))
            return false;
    }
    return !input ||
           refuse(problem, "%s; this is a new one.",
                  input->state == LINE_BAD ? input->problem.text : "The input has no more secrets");
}

/* Two people take turns to hide the code. */
static void swap_sides(struct session *session)
{
    if (setup_is_between_people(&session->setup))
        session->setup = setup_for_game(&session->setup, 1);
}

const struct mode practice_mode = {
    .next_word = "play again", .start = practice_start, .step = practice_step, .next = swap_sides};
