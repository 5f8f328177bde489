#include "board/puzzles.h"

#include "board/queries/query.h"
#include "board/store/history.h"

bool puzzle_source_make(struct puzzle_source *source, const struct setup *setup, const char *seed,
                        int number, struct problem *problem)
{
    char count[16];
    snprintf(count, sizeof count, "%d", number);
    const bool any = strcmp(setup->puzzle.text, ANY_PUZZLE) == 0;
    const char *const tool[] = {
        "mm-puzzle",        "--reveal", "--seed", seed, "--count", count, any ? NULL : "--level",
        setup->puzzle.text, NULL};
    puzzle_source_clear(source);
    return query_start(&source->subprocess, tool, (struct position){.rules = &setup->rules},
                       problem);
}

bool puzzle_source_give(struct puzzle_source *source, const struct setup *setup,
                        struct position rows, struct problem *problem)
{
    const char *const tool[] = {"mm-solve", "--next", "--strategy", "first", NULL};
    puzzle_source_clear(source);
    rows.rules = &setup->rules;
    rows.count -= position_won(rows);
    if (rows.count >= MAX_TRIES)
        return refuse(problem, "a puzzle has at most %d rows", MAX_TRIES - 1);
    source->given = true;
    source->level = setup->puzzle;
    source->game = snapshot_of(&(struct header){0}, rows, NULL);
    return query_start(&source->subprocess, tool, rows, problem);
}

static void take_last_puzzle(struct puzzle_source *source)
{
    struct history puzzles;
    const struct recorded_game *recorded = &puzzles.recorded;
    history_open(&puzzles, text_of(source->subprocess.output));
    while (history_next(&puzzles)) {
        if (recorded->game.count >= MAX_TRIES || !recorded->has_secret)
            continue;
        source->level = puzzle_name_of(recorded->header.puzzle);
        source->game =
            snapshot_of(&recorded->header, game_position(&recorded->game), &recorded->secret);
    }
}

bool puzzle_source_step(struct puzzle_source *source, const struct rules *rules,
                        struct problem *problem)
{
    const struct subprocess *subprocess = &source->subprocess;
    if (!subprocess_step(&source->subprocess))
        return true;
    const char *output = subprocess->output;
    if (subprocess->status == 0 && source->given)
        source->game.has_secret =
            code_from_text(rules, query_take_line(&output), &source->game.secret, problem);
    else if (subprocess->status == 0)
        take_last_puzzle(source);
    if (source->game.has_secret)
        return true;
    if (source->given && subprocess->status == 1)
        return refuse(problem, "No code fits the rows of that puzzle, so one of them is wrong.");
    return query_refuse(subprocess, source->given ? "mm-solve" : "mm-puzzle", problem);
}

void puzzle_source_clear(struct puzzle_source *source)
{
    subprocess_end(&source->subprocess);
    *source = (struct puzzle_source){0};
}
