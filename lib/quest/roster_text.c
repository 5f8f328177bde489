/* The roster as plain text. */
#include <inttypes.h>

#include "quest/run.h"
#include "text/lines.h"
#include "text/notation.h"
#include "text/write.h"

enum { FORMAT_VERSION = 3 };

struct roster_reader {
    struct roster *roster;
    bool has_title;
    int last_id;         /* of the character to which a class or a campaign line belongs */
    bool after_campaign; /* the last line was one */
    long next_line;      /* where `next` stood, or 0 */
};

static bool read_title(struct text line, struct problem *problem)
{
    struct text rest = line;
    uint64_t version;
    if (!text_is(text_take_word(&rest), "mm-quest") || !text_is(text_take_word(&rest), "roster") ||
        !text_to_number(rest, 1, UINT64_MAX, &version))
        return refuse(problem, "a roster starts with \"mm-quest roster %d\", not %s",
                      FORMAT_VERSION, quote(line).text);
    if (version > FORMAT_VERSION)
        return refuse(problem, "version %s is newer than this mm-quest, which reads %d; upgrade it",
                      escape(rest).text, FORMAT_VERSION);
    return true;
}

/* The name runs from the first quote to the last, so nothing in it needs an escape. */
static bool read_character(struct roster_reader *reader, struct text line, struct problem *problem)
{
    struct character character = {0};
    for (enum stat_kind stat = STAT_ID; stat < STAT_NAME; stat++)
        if (!character_set(&character, stat, text_take_word(&line), problem))
            return false;
    if (line.length < 2 || line.bytes[0] != '"' || line.bytes[line.length - 1] != '"')
        return refuse(problem, "the line must end with a name in double quotes, not %s",
                      quote(line).text);
    reader->last_id = character.id;
    return character_set(&character, STAT_NAME, (struct text){line.bytes + 1, line.length - 2},
                         problem) &&
           roster_insert(reader->roster, &character, problem);
}

/* Far more than any hero can live through, and small enough for the formulas. */
enum { MOST_WOUNDS = 9999, MOST_MOVES = 9999, MOST_COUNTED = 999999 };

static bool take_count(struct text *line, const char *what, int least, int most, int *count,
                       struct problem *problem)
{
    return count_from_text(text_take_word(line), what, least, most, count, problem);
}

static bool take_code(struct text *line, const struct rules *rules, struct code *code,
                      struct problem *problem)
{
    const struct text word = text_take_word(line);
    return code_from_text(rules, word, code, problem) ||
           refuse(problem, "%s is not a code of this fight", quote(word).text);
}

static bool take_guesses(struct text line, const struct rules *rules, struct saved_campaign *saved,
                         struct problem *problem)
{
    while (line.length > 0) {
        if (saved->guess_count + (saved->enemy_life > 0) == MAX_TRIES)
            return refuse(problem, "the campaign has more guesses than its fight can have had");
        struct code *guess = &saved->guesses[saved->guess_count++];
        if (!take_code(&line, rules, guess, problem))
            return false;
        if (saved->enemy_life > 0 && code_equal(*guess, saved->secret))
            return refuse(problem, "the code has been cracked, so the enemy's life must be 0");
    }
    return true;
}

static bool take_fight(struct text line, struct saved_campaign *saved, struct problem *problem)
{
    const struct quest_stage *stage = stage_of(saved->state.fight);
    const struct rules rules = stage_rules(stage);
    const int least_life = saved->state.fight == CAMPAIGN_FIGHTS; /* no reward follows the last */
    int fixed, absent;
    if (!take_count(&line, "the enemy's life", least_life, stage->life, &saved->enemy_life,
                    problem) ||
        !take_count(&line, "moves", 0, MOST_MOVES, &saved->moves, problem) ||
        !take_count(&line, "fixed", 0, (1 << rules.pegs) - 1, &fixed, problem) ||
        !take_count(&line, "absent", 0, (1 << rules.colors) - 1, &absent, problem) ||
        !take_code(&line, &rules, &saved->secret, problem))
        return false;
    saved->clues = (struct clues){(unsigned)fixed, (color_mask)absent};
    if (code_colors(rules.pegs, &saved->secret) & saved->clues.absent)
        return refuse(problem, "the secret has a colour that is marked absent");
    return take_guesses(line, &rules, saved, problem);
}

/* Refuses any state that a campaign could not go on from. */
static bool read_campaign(struct text fields, struct saved_campaign *saved, struct problem *problem)
{
    struct run_state *state = &saved->state;
    const struct text seed = text_take_word(&fields);
    return (text_to_number(seed, 0, UINT64_MAX, &state->seed) ||
            refuse(problem, "the seed must be a whole number of 64 bits, not %s",
                   quote(seed).text)) &&
           take_count(&fields, "the fight", 1, CAMPAIGN_FIGHTS, &state->fight, problem) &&
           take_count(&fields, "beaten", 0, state->fight, &state->beaten, problem) &&
           take_count(&fields, "wounds", 0, MOST_WOUNDS, &state->wounds, problem) &&
           take_count(&fields, "charge", 0, SPECIAL_CHARGE, &state->attacks_to_special, problem) &&
           take_count(&fields, "sharpened", 0, state->fight - 1, &state->sharpened, problem) &&
           take_fight(fields, saved, problem) &&
           (state->beaten < state->fight || saved->enemy_life == 0 ||
            refuse(problem, "more enemies are beaten than have fallen"));
}

static bool read_carried(struct text line, struct saved_campaign *saved, struct problem *problem)
{
    struct run_state *state = &saved->state;
    if (!take_count(&line, "life", 1, MAX_LIFE, &state->life, problem) ||
        !take_count(&line, "armor", 0, MOST_WOUNDS, &state->armor, problem) ||
        !take_count(&line, "guesses", 0, MOST_COUNTED, &state->guesses, problem) ||
        !take_count(&line, "cracked", 0, state->beaten, &state->cracked, problem) ||
        !take_count(&line, "lost", 0, MOST_COUNTED, &state->life_lost, problem))
        return false;
    const struct text reward = text_take_word(&line);
    const struct quest_stage *stage = stage_of(state->fight);
    const int notes = line.length > 0 ? (stage->pegs + 1) * stage->colors : 0;
    snprintf(saved->notes.digits, sizeof saved->notes.digits, "%.*s", (int)line.length, line.bytes);
    if (line.length != (size_t)notes || strspn(saved->notes.digits, "012") != line.length)
        return refuse(problem, "the notes must be %d digits from 0 to 2; remove them", notes);
    for (state->reward = 0; state->reward < REWARD_COUNT; state->reward++)
        if (text_is(reward, reward_name(state->reward)))
            return true;
    return refuse(problem, "%s is no reward", quote(reward).text);
}

static bool read_class(struct character *hero, struct text line, struct problem *problem)
{
    return character_set(hero, STAT_CLASS, text_take_word(&line), problem) &&
           character_set(hero, STAT_EXPERIENCE, text_take_word(&line), problem) &&
           character_set(hero, STAT_VICTORIES, line, problem);
}

static bool has_class_line(const struct character *hero)
{
    return hero->hero_class != CLASS_KNIGHT || hero->experience > 0 || hero->victories > 0;
}

static bool read_about_hero(const struct roster_reader *reader, struct text word, struct text rest,
                            struct problem *problem)
{
    struct character *hero = roster_find_hero(reader->roster, reader->last_id, problem);
    const bool is_class = text_is(word, "class");
    if (!hero)
        return refuse(problem, "%s must follow the line of a hero", quote(word).text);
    if (text_is(word, "carried"))
        return read_carried(rest, &hero->saved, problem);
    if (is_class ? has_class_line(hero) : hero->saved.state.fight > 0)
        return refuse(problem, "this hero has a second %s line; keep one", quote(word).text);
    if (!is_class) /* as version 2 had it, unless a carried line follows */
        hero->saved.state.life = hero->life;
    return is_class ? read_class(hero, rest, problem) : read_campaign(rest, &hero->saved, problem);
}

static bool read_line(struct roster_reader *reader, struct text line, long number,
                      struct problem *problem)
{
    if (line.length == 0 || line.bytes[0] == '#')
        return true;
    if (!reader->has_title) {
        reader->has_title = true;
        return read_title(line, problem);
    }
    struct text rest = line;
    const struct text word = text_take_word(&rest);
    const bool may_carry = reader->after_campaign;
    reader->after_campaign = text_is(word, "campaign");
    if (text_is(word, "carried") && !may_carry)
        return refuse(problem, "\"carried\" must follow a campaign line");
    if (text_is(word, "class campaign carried"))
        return read_about_hero(reader, word, rest, problem);
    if (!text_is(word, "next"))
        return read_character(reader, line, problem);
    if (reader->next_line)
        return refuse(problem, "\"next\" is also on line %ld; keep the higher", reader->next_line);
    reader->next_line = number;
    return count_from_text(rest, "an id", 1, MAX_ID, &reader->roster->next_id, problem);
}

/* `next` is written last, so a file that was cut short does not pass for a smaller roster. */
static bool check_whole(const struct roster_reader *reader, long last_line, struct problem *problem)
{
    const struct roster *roster = reader->roster;
    const int highest = roster->count ? roster->characters[roster->count - 1].id : 0;
    if (!reader->has_title)
        return refuse(problem, "line %ld: there are only comments; remove the file to start anew",
                      last_line);
    if (!reader->next_line)
        return refuse(problem, "line %ld: the roster is cut short; end it with \"next %d\" or more",
                      last_line, highest + 1);
    if (roster->next_id <= highest)
        return refuse(problem, "line %ld: \"next\" must be above every id; make it %d or more",
                      reader->next_line, highest + 1);
    return true;
}

bool roster_read(struct text bytes, struct roster *roster, struct problem *problem)
{
    *roster = (struct roster){0};
    struct roster_reader reader = {.roster = roster};
    bool all_blank = true;
    struct lines lines;
    lines_start(&lines);
    struct text line;
    for (enum line_status status; (status = lines_next(&lines, &line, problem)) != LINE_END;) {
        if (status == LINE_INCOMPLETE)
            lines_feed(&lines, &bytes);
        else if (status == LINE_BAD || !read_line(&reader, text_trim(line), lines.number, problem))
            return refuse(problem, "line %ld: %s", lines.number, problem->text);
        else if (text_trim(line).length > 0)
            all_blank = false;
    }
    return all_blank ? roster_start(roster, problem) : check_whole(&reader, lines.number, problem);
}

struct campaign_text campaign_format(const struct saved_campaign *saved)
{
    const struct run_state *state = &saved->state;
    struct campaign_text line = {""};
    if (state->fight == 0)
        return line;
    const struct rules rules = stage_rules(stage_of(state->fight));
    char *end = line.text;
    end += sprintf(end, "campaign %" PRIu64 " %d %d %d %d %d %d %d %u %" PRIu64 " %s", state->seed,
                   state->fight, state->beaten, state->wounds, state->attacks_to_special,
                   state->sharpened, saved->enemy_life, saved->moves, saved->clues.fixed,
                   saved->clues.absent, format_code(&rules, saved->secret).text);
    for (int i = 0; i < saved->guess_count; i++)
        end += sprintf(end, " %s", format_code(&rules, saved->guesses[i]).text);
    sprintf(end, "\ncarried %d %d %d %d %d %s%s%s\n", state->life, state->armor, state->guesses,
            state->cracked, state->life_lost, reward_name(state->reward),
            saved->notes.digits[0] ? " " : "", saved->notes.digits);
    return line;
}

static bool write_character(FILE *out, const struct character *one)
{
    if (fprintf(out, "%d %d %d %d %d %d \"%s\"\n", one->id, one->own, one->life, one->attack,
                one->defense, one->best, one->name.text) < 0)
        return false;
    if (has_class_line(one) && fprintf(out, "class %s %d %d\n", hero_classes[one->hero_class].name,
                                       one->experience, one->victories) < 0)
        return false;
    return fputs(campaign_format(&one->saved).text, out) >= 0;
}

bool roster_write(FILE *out, const struct roster *roster)
{
    if (fprintf(out, "mm-quest roster %d\n# id own life attack defense best name\n",
                FORMAT_VERSION) < 0)
        return false;
    for (size_t i = 0; i < roster->count; i++)
        if (!write_character(out, &roster->characters[i]))
            return false;
    return fprintf(out, "next %d\n", roster->next_id) > 0;
}
