/* mm-review: reads finished games, checks their scores, and gives grades, totals or standings. */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "cli/advice.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "output.h"
#include "sys/clock.h"
#include "sys/resources.h"
#include "text/read.h"
#include "text/summary.h"
#include "text/write.h"

enum { OPTION_SUMMARY = LONG_ONLY, OPTION_STANDINGS, OPTION_CSV, OPTION_UNLISTED };

const struct tool tool = {
    .name = "mm-review",
    .usage = "usage: mm-review [--summary | --standings] [--csv] [OPTION...] [FILE...]\n"
             "Reads transcripts, names any wrong score, and grades each turn as\n"
             "TURN GUESS SCORE BEFORE AFTER BEST SKILL LUCK.",
    .options =
        (const struct tool_option[]){
            {OPTION_SUMMARY, "summary", NULL, "totals, and how many games took each length"},
            {OPTION_STANDINGS, "standings", NULL, "RANK GAMES SOLVED FORFEITS MEAN NAME"},
            {OPTION_CSV, "csv", NULL, "a row for each game, or the standings, as CSV"},
            {'s', "strategy", "NAME", "knuth parts expected entropy"},
            {OPTION_UNLISTED, "unlisted", NULL, "allow for words that the lists lack"},
            {'q', "quiet", NULL, "show no progress"},
            {0},
        },
    .example = "mm-secret --all | mm-solve --play | mm-review --summary",
    .takes_rules = true,
};

enum review_mode { MODE_GRADES, MODE_SUMMARY, MODE_STANDINGS, MODE_GAMES };

struct numbered_turn {
    struct turn turn;
    long line;
};

/* The game being read. Its header is a copy, since the game may end only at the next game line. */
struct open_game {
    bool open;
    bool won;
    struct header header;
    struct header_store store;
    struct numbered_turn *turns;
    size_t count, capacity;
};

struct review {
    enum review_mode mode;
    bool on_terminal;
    bool csv; /* the rows, of games or of standings */
    struct progress progress;
    char *const *later_files; /* ends with NULL */
    bool tries_known;         /* an option, a variable or a game line has given the rules */

    struct open_game game;
    uint64_t games;
    uint64_t earlier_bytes; /* of the files that have been read */
    struct rules first_rules;
    bool boards_differ;
    bool any_unlisted;    /* no secret of the list fitted a game */
    bool any_late_win;    /* a game was won after its last try */
    bool any_wrong_score; /* a score contradicted its secret */

    struct grader grader;
    struct summary summary;
    struct standings standings;
};

/* Reports on a line of the input, in place of the progress line. */
#define note(review, input, line, ...)    \
    (progress_clear(&(review)->progress), \
     input_report(input, line, string_format(__VA_ARGS__).text))

/* The share of the bytes that has been read, or negative while some size is unknown. */
static double share_done(const struct review *review, const struct input *input)
{
    const int64_t unread = bytes_unread(input->fd);
    if (unread < 0)
        return -1;
    const uint64_t fed = review->earlier_bytes + input->lines.bytes_fed;
    uint64_t total = fed + (uint64_t)unread;
    for (char *const *file = review->later_files; *file; file++) {
        struct stat status;
        if (stat(*file, &status) != 0 || !S_ISREG(status.st_mode))
            return -1;
        total += (uint64_t)status.st_size;
    }
    return (double)(fed - (input->lines.end - input->lines.start)) / (double)total;
}

/* Measuring takes system calls, so it waits until the line is due. */
static void show_progress(struct review *review, const struct input *input)
{
    if (review->progress.wanted && clock_ms() >= review->progress.due_ms)
        progress_update(
            &review->progress, share_done(review, input),
            string_format("%" PRIu64 " game%s", review->games, plural((long long)review->games))
                .text);
}

static struct string describe_board(const struct rules *rules)
{
    return string_format("%dx%d%s %s%s", rules->pegs, rules->colors, rules->unique ? " unique" : "",
                         scoring_of(rules)->name, rules_have_list(rules) ? " with a list" : "");
}

static void warn_of_mixed_boards(struct review *review, const struct input *input)
{
    const struct rules *rules = input_rules(input), *first = &review->first_rules;
    if (review->games == 0)
        review->first_rules = *rules;
    if (review->boards_differ || rules_same_board(rules, first))
        return;
    review->boards_differ = true;
    note(review, input, input->lines.number,
         "warning: games on different boards are counted together (%s, then %s)",
         describe_board(first).text, describe_board(rules).text);
}

static void start_grading(struct review *review, const struct input *input)
{
    struct rules *rules = &review->game.header.rules;
    struct problem problem;
    if (!rule_options_attach_lists(&input->parser.options, rules, &problem) ||
        !rules_check_searchable(rules, &problem)) {
        note(review, input, input->lines.number, "%s", problem.text);
        exit(STATUS_ERROR);
    }
    check_memory(grader_open_game(&review->grader, rules));
}

/* The rules are large and seldom change, so this copies only what is new and needed. */
static void open_game(struct review *review, const struct input *input)
{
    struct open_game *game = &review->game;
    const struct header *header = &input->parser.header;
    game->open = true;
    game->won = false;
    game->count = 0;
    if (review->mode == MODE_STANDINGS || review->mode == MODE_GAMES)
        header_copy_texts(&game->header, &game->store, header);
    if (!rules_equal(&game->header.rules, &header->rules)) {
        game->header.rules = header->rules;
        if (review->mode == MODE_SUMMARY || review->mode == MODE_STANDINGS)
            warn_of_mixed_boards(review, input);
    }
    if (review->mode == MODE_GRADES)
        start_grading(review, input);
}

static void make_way_for_output(struct review *review)
{
    if (review->on_terminal)
        progress_clear(&review->progress);
}

static void add_turn(struct review *review, const struct input *input, struct turn turn)
{
    struct open_game *game = &review->game;
    if (game->count == game->capacity)
        game->turns = allocated(
            array_reserve(game->turns, &game->capacity, game->count + 1, sizeof *game->turns));
    game->turns[game->count++] = (struct numbered_turn){turn, input->lines.number};
    game->won = score_wins(&game->header.rules, turn.score);
    if (review->mode != MODE_GRADES)
        return;

    struct grade grade;
    check_memory(grader_grade(&review->grader, turn, &grade));
    if (grade.unlisted && !review->any_unlisted) {
        review->any_unlisted = true;
        note(review, input, input->lines.number, UNLISTED_NOTE);
    }
    make_way_for_output(review);
    write_grade(&game->header.rules, game->count, turn, &grade, review->on_terminal);
    output_check();
    show_progress(review, input);
}

/* Checks the first `count` turns. */
static void check_scores(struct review *review, const struct input *input, size_t count,
                         struct code secret)
{
    const struct open_game *game = &review->game;
    const struct rules *rules = &game->header.rules;
    for (size_t i = 0; i < count; i++) {
        const struct turn *turn = &game->turns[i].turn;
        if (turn_fits(rules, turn, &secret))
            continue;
        review->any_wrong_score = true;
        note(review, input, game->turns[i].line,
             "turn %zu is \"%s\", but the secret %s gives \"%s\"", i + 1,
             format_turn(rules, *turn).text, format_code(rules, secret).text,
             format_turn(rules, turn_against(rules, secret, turn->guess)).text);
    }
}

/* Bare turns may come from a board with more rows than ours, so the default does not judge them. */
static bool was_solved(struct review *review, const struct input *input)
{
    const struct open_game *game = &review->game;
    const int tries = game->header.rules.tries;
    if (!game->won || game->count <= (size_t)tries || !review->tries_known)
        return game->won;
    if (!review->any_late_win)
        note(review, input, game->turns[game->count - 1].line,
             "a win on turn %zu counts as unsolved, since tries=%d", game->count, tries);
    review->any_late_win = true;
    return false;
}

/* `secret` is NULL if it is not known. */
static bool count_game(struct review *review, const struct input *input, const struct code *secret)
{
    const struct open_game *game = &review->game;
    const bool solved = was_solved(review, input);
    if (review->mode == MODE_SUMMARY)
        return summary_add(&review->summary, solved ? game->count : 0, 1);
    const struct header *header = &game->header;
    const struct result result = {
        .guesses = game->count,
        .tries = header->rules.tries,
        .solved = solved,
        .forfeited = header->forfeit != NULL,
    };
    if (review->mode == MODE_STANDINGS) {
        const bool named = header->breaker && strcmp(header->breaker, "-") != 0;
        return standings_add(&review->standings, named ? header->breaker : "", result);
    }
    make_way_for_output(review);
    write_game_csv(header, secret, result);
    output_check();
    return true;
}

/* `revealed` is the code of a secret line, or NULL. It takes precedence over a winning guess. */
static void close_game(struct review *review, const struct input *input,
                       const struct code *revealed)
{
    struct open_game *game = &review->game;
    if (!game->open)
        return;
    game->open = false;
    const struct code *secret =
        !revealed && game->won ? &game->turns[game->count - 1].turn.guess : revealed;
    if (secret)
        check_scores(review, input, revealed ? game->count : game->count - 1, *secret);
    if (review->grader.nothing_fits) {
        const struct string cause = unlisted_cause(game_position(&review->grader.game));
        progress_clear(&review->progress);
        if (!secret || (cause.text[0] && !code_is_secret(&game->header.rules, *secret)))
            input_report(
                input, game->turns[game->count - 1].line,
                cause.text[0]
                    ? cause.text
                    : "no code fits this game; add a line \"secret CODE\" to find the wrong score");
    }
    if (review->mode != MODE_GRADES)
        check_memory(count_game(review, input, secret));
    review->games++;
    show_progress(review, input);
}

static void read_games(struct review *review, struct input *input)
{
    struct record record;
    while (input_record(input, EXPECT_TRANSCRIPT, &record)) {
        if (record.kind == RECORD_GAME) {
            close_game(review, input, NULL);
            review->tries_known |= input->parser.header.gives_rules;
            if (review->mode == MODE_GRADES) {
                make_way_for_output(review);
                header_write(stdout, &input->parser.header);
            }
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
    review->earlier_bytes += input->lines.bytes_fed;
}

/* Each file starts afresh, under the rules of the command line. */
static void read_file(struct review *review, const char *path, const struct options *options)
{
    const struct rules rules = options_initial_rules(options);
    struct input input;
    input_open(&input, path, &rules, &options->rules);
    input.prompt = "turn: ";
    input.help = "Type each guess and then its score, to have it graded; or quit.\n";
    if (input_is_terminal(&input))
        review->progress.wanted = false;
    review->tries_known = options_with_environment(options).given[RULE_TRIES];
    read_games(review, &input);
    input_close(&input);
}

int main(int argc, char **argv)
{
    struct review review = {
        .on_terminal = isatty(STDOUT_FILENO),
        .grader = {.strategy = STRATEGY_ENTROPY, .threads = processors_allowed()},
    };
    bool quiet = false;
    const char *mode_name = NULL;
    struct options options;
    options_start(&options, argc, argv);
    options.rules.values.offers_unlisted = true;
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id == 'q') {
            quiet = true;
        } else if (id == 's') {
            if (!strategy_named(options.argument, &review.grader.strategy) ||
                strategy_method(review.grader.strategy) != METHOD_GREEDY)
                fail_usage("--strategy must be knuth, parts, expected or entropy, not %s",
                           quote(text_of(options.argument)).text);
        } else if (id == OPTION_UNLISTED) {
            options.rules.values.unlisted = true;
        } else if (id == OPTION_CSV) {
            review.csv = true;
        } else {
            options_exclusive(&options, &mode_name);
            review.mode = id == OPTION_SUMMARY ? MODE_SUMMARY : MODE_STANDINGS;
        }
    }
    if (review.csv && review.mode == MODE_SUMMARY)
        fail_usage("--summary and --csv do not go together; choose one");
    if (review.csv && review.mode == MODE_GRADES) {
        review.mode = MODE_GAMES;
        fputs("breaker,pegs,colors,secret,guesses,solved,forfeit,seconds\r\n", stdout);
    }
    review.progress = progress_start(quiet);

    review.later_files = options.operands;
    do
        read_file(&review, *review.later_files ? *review.later_files++ : NULL, &options);
    while (*review.later_files);
    progress_clear(&review.progress);
    if (review.mode == MODE_SUMMARY)
        summary_write(stdout, &review.summary, review.on_terminal);
    standings_rank(&review.standings);
    if (review.mode == MODE_STANDINGS)
        write_standings(&review.standings, review.csv, review.on_terminal);
    free(review.game.turns);
    grader_free(&review.grader);
    summary_free(&review.summary);
    standings_free(&review.standings);
    return output_finish(review.any_wrong_score ? STATUS_NO : STATUS_DONE);
}
