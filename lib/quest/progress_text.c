#include "quest/progress_text.h"

#include <inttypes.h>
#include <stdio.h>

#include "quest/stages.h"
#include "text/notation.h"
#include "text/write.h"

/* Far more than any hero can live through, and small enough for the formulas. */
enum { MOST_WOUNDS = 9999, MOST_MOVES = 9999 };

static bool take_number(struct text *line, const char *what, uint64_t least, uint64_t most,
                        uint64_t *number, struct problem *problem)
{
    const struct text word = text_take_word(line);
    return text_to_number(word, least, most, number) ||
           refuse(problem, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not %s",
                  what, least, most, quote(word).text);
}

static bool take_count(struct text *line, const char *what, int least, int most, int *count,
                       struct problem *problem)
{
    uint64_t number = 0;
    const bool taken = take_number(line, what, (uint64_t)least, (uint64_t)most, &number, problem);
    *count = (int)number;
    return taken;
}

static bool take_code(struct text *line, const struct rules *rules, struct code *code,
                      struct problem *problem)
{
    const struct text word = text_take_word(line);
    return code_from_text(rules, word, code, problem) ||
           refuse(problem, "%s is not a code of this fight", quote(word).text);
}

static bool take_guesses(struct text line, const struct rules *rules,
                         struct campaign_progress *progress, struct problem *problem)
{
    const int needed = (progress->enemy_life + LEAST_AIMED_DAMAGE - 1) / LEAST_AIMED_DAMAGE;
    while (line.length > 0) {
        if (progress->guess_count + needed >= MAX_TRIES)
            return refuse(problem, "the campaign has more guesses than its fight can have had");
        struct code *guess = &progress->guesses[progress->guess_count++];
        if (!take_code(&line, rules, guess, problem))
            return false;
        if (progress->enemy_life > 0 && code_equal(*guess, progress->secret))
            return refuse(problem, "the code has been cracked, so the enemy's life must be 0");
    }
    return true;
}

static bool take_fight(struct text line, struct campaign_progress *progress,
                       struct problem *problem)
{
    const struct campaign_stage *stage = stage_of(progress->fight);
    const struct rules rules = stage_rules(stage);
    const int least_life = progress->fight == CAMPAIGN_FIGHTS; /* no reward follows the last */
    int fixed;
    if (!take_count(&line, "the enemy's life", least_life, stage->life, &progress->enemy_life,
                    problem) ||
        !take_count(&line, "moves", 0, MOST_MOVES, &progress->moves, problem) ||
        !take_count(&line, "fixed", 0, (1 << rules.pegs) - 1, &fixed, problem) ||
        !take_number(&line, "absent", 0, color_bit(rules.colors) - 1, &progress->clues.absent,
                     problem) ||
        !take_code(&line, &rules, &progress->secret, problem))
        return false;
    progress->clues.fixed = (unsigned)fixed;
    if (code_colors(rules.pegs, &progress->secret) & progress->clues.absent)
        return refuse(problem, "the secret has a colour that is marked absent");
    return take_guesses(line, &rules, progress, problem);
}

bool progress_read(struct text fields, struct campaign_progress *progress, struct problem *problem)
{
    *progress = (struct campaign_progress){0};
    return take_number(&fields, "the seed", 0, UINT64_MAX, &progress->seed, problem) &&
           take_count(&fields, "the fight", 1, CAMPAIGN_FIGHTS, &progress->fight, problem) &&
           take_count(&fields, "beaten", 0, progress->fight, &progress->beaten, problem) &&
           take_count(&fields, "wounds", 0, MOST_WOUNDS, &progress->wounds, problem) &&
           take_count(&fields, "charge", 0, SPECIAL_CHARGE, &progress->attacks_to_special,
                      problem) &&
           take_count(&fields, "sharpened", 0, progress->fight - 1, &progress->sharpened,
                      problem) &&
           take_fight(fields, progress, problem) &&
           (progress->beaten < progress->fight || progress->enemy_life == 0 ||
            refuse(problem, "more enemies are beaten than have fallen"));
}

struct progress_text progress_format(const struct campaign_progress *progress)
{
    struct progress_text line = {""};
    if (progress->fight == 0)
        return line;
    const struct rules rules = stage_rules(stage_of(progress->fight));
    char *end = line.text;
    end +=
        sprintf(end, "campaign %" PRIu64 " %d %d %d %d %d %d %d %u %" PRIu64 " %s", progress->seed,
                progress->fight, progress->beaten, progress->wounds, progress->attacks_to_special,
                progress->sharpened, progress->enemy_life, progress->moves, progress->clues.fixed,
                progress->clues.absent, format_code(&rules, progress->secret).text);
    for (int i = 0; i < progress->guess_count; i++)
        end += sprintf(end, " %s", format_code(&rules, progress->guesses[i]).text);
    *end = '\n';
    return line;
}
