#include "review.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "cli/report.h"
#include "tables.h"
#include "text/write.h"

static void warn_of_mixed_boards(struct review *review, const struct input *input)
{
    const struct rules *rules = input_rules(input), *first = &review->first_rules;
    if (review->games == 0)
        review->first_rules = *rules;
    if (review->boards_differ || rules_same_board(rules, first))
        return;
    review->boards_differ = true;
    progress_clear(&review->progress);
    input_report(input, input->lines.number,
                 "warning: games on different boards are counted together (%dx%d%s, then %dx%d%s)",
                 first->pegs, first->colors, first->unique ? " unique" : "", rules->pegs,
                 rules->colors, rules->unique ? " unique" : "");
}

static void open_game(struct review *review, const struct input *input)
{
    struct open_game *game = &review->game;
    game->open = true;
    game->won = false;
    game->count = 0;
    if (review->mode == MODE_STANDINGS)
        header_copy(&game->header, &game->store, &input->parser.header);
    else
        game->header.rules = *input_rules(input);

    if (review->mode != MODE_GRADES)
        warn_of_mixed_boards(review, input);
    else if (!grader_open_game(&review->grader, &game->header.rules))
        fail_memory();
}

static void add_turn(struct review *review, const struct input *input, struct turn turn)
{
    struct open_game *game = &review->game;
    if (game->count == game->capacity)
        game->turns =
            array_reserve(game->turns, &game->capacity, game->count + 1, sizeof *game->turns);
    if (!game->turns)
        fail_memory();
    game->turns[game->count++] = (struct numbered_turn){turn, input->lines.number};
    game->won = score_wins(&game->header.rules, turn.score);
    if (review->mode != MODE_GRADES)
        return;

    struct grade grade;
    if (!grader_grade(&review->grader, turn, &grade))
        fail_memory();
    write_grade(&game->header.rules, game->count, turn, &grade, review->on_terminal);
    output_check();
}

static void check_scores(struct review *review, const struct input *input, struct code secret)
{
    const struct open_game *game = &review->game;
    const struct rules *rules = &game->header.rules;
    for (size_t i = 0; i < game->count; i++) {
        const struct turn *turn = &game->turns[i].turn;
        if (turn_fits(rules, turn, &secret))
            continue;
        review->any_wrong_score = true;
        progress_clear(&review->progress);
        input_report(input, game->turns[i].line,
                     "turn %zu is \"%s\", but the secret %s gives \"%s\"", i + 1,
                     format_turn(rules, *turn).text, format_code(rules, secret).text,
                     format_turn(rules, turn_against(rules, secret, turn->guess)).text);
    }
}

static bool count_game(struct review *review)
{
    const struct open_game *game = &review->game;
    progress_show(&review->progress, "%" PRIu64 " games", ++review->games);
    if (review->mode == MODE_SUMMARY)
        return summary_add(&review->summary, game->count, game->won);
    const struct header *header = &game->header;
    const struct result result = {
        .guesses = game->count,
        .tries = header->rules.tries,
        .solved = game->won,
        .forfeited = header->forfeit != NULL,
    };
    const bool named = header->breaker && header->breaker[0] != '\0';
    return standings_add(&review->standings, named ? header->breaker : "-", result);
}

/* `revealed` is the code of a secret line, or NULL. It takes precedence over a winning guess. */
static void close_game(struct review *review, const struct input *input,
                       const struct code *revealed)
{
    struct open_game *game = &review->game;
    if (!game->open)
        return;
    game->open = false;
    if (revealed)
        check_scores(review, input, *revealed);
    else if (game->won)
        check_scores(review, input, game->turns[game->count - 1].turn.guess);
    else if (review->grader.nothing_fits)
        input_report(input, game->turns[game->count - 1].line,
                     "no code fits this game; add a line \"secret CODE\" to find the wrong score");
    if (review->mode != MODE_GRADES && !count_game(review))
        fail_memory();
}

void review_read(struct review *review, struct input *input)
{
    struct record record;
    while (input_record(input, EXPECT_TRANSCRIPT, &record)) {
        if (record.kind == RECORD_GAME) {
            close_game(review, input, NULL);
            if (review->mode == MODE_GRADES)
                header_write(stdout, &input->parser.header);
            continue;
        }
        if (record.opens_game) {
            close_game(review, input, NULL);
            open_game(review, input);
        }
        if (record.kind == RECORD_SECRET) {
            close_game(review, input, &record.code);
            continue;
        }
        add_turn(review, input, record.turn);
        /* A file may still reveal another secret, but a person wants the result now. */
        if (review->game.won && input_is_terminal(input))
            close_game(review, input, NULL);
    }
    close_game(review, input, NULL);
}

void review_finish(struct review *review)
{
    progress_clear(&review->progress);
    if (review->mode == MODE_SUMMARY)
        summary_write(stdout, &review->summary, review->on_terminal);
    if (review->mode == MODE_STANDINGS) {
        standings_rank(&review->standings);
        write_standings(&review->standings, review->on_terminal);
    }
    free(review->game.turns);
    grader_free(&review->grader);
    summary_free(&review->summary);
    standings_free(&review->standings);
}
