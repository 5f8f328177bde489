/* The statistics, of one name at a time. */
#include <inttypes.h>

#include "board/play/presets.h"
#include "board/view/parts.h"

static void write_histogram(struct pen *pen, const struct summary *summary)
{
    uint64_t most = 1;
    for (size_t i = 0; i < summary->longest; i++)
        most = max(most, summary->lengths[i]);
    const int room = max(pen->box.width - 14, 1);
    for (size_t i = 0; i < summary->longest && i < MAX_TRIES; i++) {
        const uint64_t games = summary->lengths[i];
        pen_print(pen, INK_LABEL, "%3zu ", i + 1);
        write_bar(pen, games == most ? INK_WON : INK_FRAME,
                  games > 0 ? max((int)(room * (double)games / (double)most), 1) : 0);
        if (games > 0)
            pen_print(pen, INK_BRIGHT, " %" PRIu64, games);
        pen_next_line(pen);
    }
}

static void write_board_summary(struct pen *pen, const struct board_summary *board)
{
    const struct rules *rules = &board->rules;
    const struct summary *summary = &board->summary;
    const int left = pen->x;
    pen_next_line(pen);
    pen_print_bold(pen, INK_GOLD, "%dx%d%s", rules->pegs, rules->colors,
                   rules->unique ? ", no repeats" : "");
    if (rules->scoring != SCORING_PEGS)
        pen_print_bold(pen, INK_GOLD, ", %s", scoring_label(rules->scoring));
    if (rules->secrets.count > 0)
        pen_print_bold(pen, INK_GOLD, ", list of %s", format_count(rules->secrets.count).text);
    if (rules->guesses.count > 0)
        pen_print_bold(pen, INK_GOLD, " (%s guesses)", format_count(rules->guesses.count).text);
    if (pen->x - left > (int)strlen("10x10, no repeats"))
        pen_next_line(pen);
    pen_print(pen, INK_LABEL, "  won %" PRIu64 " of %" PRIu64, summary->solved, summary->games);
    if (summary->solved > 0)
        pen_print(pen, INK_LABEL, ", in %.1f tries on average",
                  (double)summary->total / (double)summary->solved);
    pen_next_line(pen);
    write_histogram(pen, summary);
}

static void write_figure(struct pen *pen, const char *label, uint64_t figure)
{
    pen_print(pen, INK_LABEL, "%s ", label);
    pen_print_bold(pen, INK_BRIGHT, "%" PRIu64 "    ", figure);
}

/* A column for each recent game, the oldest first. */
static void write_skills(struct pen *pen, const struct person *person)
{
    static const char *const columns[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    enum { LATELY = 10, STEPS = 7, LINES = 3, AXIS = sizeof "100% " - 1 };
    const uint64_t shown = min(person->graded, (uint64_t)min(RECENT_SKILLS, pen->box.width - AXIS));
    const uint64_t lately = min(person->graded, LATELY);
    uint64_t total = 0;
    for (uint64_t game = person->graded - lately; game < person->graded; game++)
        total += person->skills[game % RECENT_SKILLS];
    pen_next_line(pen);
    pen_print_bold(pen, INK_GOLD, "Skill");
    pen_print(pen, INK_LABEL, "  %" PRIu64 "%% on average", person->skill_total / person->graded);
    if (person->graded > lately)
        pen_print(pen, INK_LABEL, ", and %" PRIu64 "%% in the last %d games", total / lately,
                  LATELY);
    for (int line = LINES - 1; line >= 0; line--) {
        pen_next_line(pen);
        pen_print(pen, INK_HOLE, "%4s ", line == LINES - 1 ? "100%" : line == 0 ? "0" : "");
        for (uint64_t game = person->graded - shown; game < person->graded; game++) {
            const int skill = person->skills[game % RECENT_SKILLS];
            const int height = 1 + skill * (LINES * STEPS - 1) / 100 - line * STEPS;
            pen_print(pen, skill_ink(skill), "%s", columns[min(max(height, 0), STEPS)]);
        }
    }
    pen_next_line(pen);
}

/* A daily is on the page of whoever played it last. Returns whether there was one. */
static bool write_dailies(struct pen *pen, const struct statistics *statistics, size_t person)
{
    const struct date today = clock_today();
    bool any = false;
    for (size_t i = 0; i < statistics->daily_count; i++) {
        const struct daily *daily = &statistics->dailies[i];
        if (daily->person != person)
            continue;
        pen->y += !any;
        any = true;
        const bool puzzle = daily->puzzle.text[0];
        const uint64_t days = daily_streak(daily, &today);
        pen_print_bold(pen, INK_GOLD, "Daily %s, %s", puzzle ? "puzzle" : "code",
                       rules_title(&daily->rules, puzzle).text);
        pen_print(pen, INK_LABEL, "  %" PRIu64 " day%s in a row, best %" PRIu64, days,
                  plural((long long)days), daily->best_streak);
        pen_next_line(pen);
    }
    return any;
}

static void write_name(struct pen *pen, const struct board *board, const struct person *person)
{
    const struct statistics *statistics = &board->storage.statistics;
    pen->click = (struct key){DO_LEFT, 0};
    pen_print(pen, INK_GOLD, "◂ ");
    pen->click = (struct key){DO_RIGHT, 0};
    pen_print_bold(pen, INK_BRIGHT, "%s",
                   person->name[0] ? shorten(escape(text_of(person->name)), 20).text : "No name");
    pen_print(pen, INK_GOLD, " ▸");
    pen->click = (struct key){0};
    pen_print(pen, INK_HOLE, "  %zu of %zu, with %" PRIu64 " games in all", board->person + 1,
              statistics->people_count, statistics->games);
    pen_next_line(pen);
    pen_next_line(pen);
}

void write_statistics(struct pen *pen, const struct board *board)
{
    const struct statistics *statistics = &board->storage.statistics;
    const struct person nobody = {0};
    const struct person *person =
        board->person < statistics->people_count ? &statistics->people[board->person] : &nobody;
    if (person->name && (person->name[0] || statistics->people_count > 1))
        write_name(pen, board, person);
    write_figure(pen, "Games", person->games);
    write_figure(pen, "Wins", person->wins);
    write_figure(pen, "Streak", person->streak);
    write_figure(pen, "Best streak", person->best_streak);
    pen_next_line(pen);
    pen_print_line(pen, INK_HOLE, "A streak is of games solved in a row with no hint.");
    if (person->graded > 0)
        write_skills(pen, person);
    const bool has_dailies = write_dailies(pen, statistics, board->person);
    if (person->puzzles > 0) {
        pen->y += !has_dailies;
        pen_print_bold(pen, INK_GOLD, "Puzzles");
        pen_print(pen, INK_LABEL, "  solved %" PRIu64 " of %" PRIu64, person->puzzles_solved,
                  person->puzzles);
        pen_next_line(pen);
    }
    for (size_t i = 0; i < person->board_count; i++)
        write_board_summary(pen, &person->boards[i]);
}
