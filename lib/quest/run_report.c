#include "quest/run_report.h"

#include <limits.h>

#include "base/array.h"
#include "base/minmax.h"
#include "text/notation.h"
#include "text/write.h"

void run_report_start(struct run_report *report, const struct roster *roster,
                      const struct character *hero, bool campaign)
{
    *report = (struct run_report){
        .roster = roster,
        .campaign = campaign,
        .character = *hero,
        .hero = {hero->name, hero->life, hero->life, 0},
        .attack = hero->attack,
        .defense = hero->defense,
        .experience = hero->experience,
        .attacks_to_special = SPECIAL_CHARGE,
        .beaten = campaign ? hero->saved.state.beaten : 0,
    };
}

PRINTF_LIKE(2, 3) static bool say(struct run_report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report->sentence = problem_format(format, arguments);
    va_end(arguments);
    return true;
}

static bool take_within(struct text *line, int least, int most, int *value)
{
    uint64_t number;
    if (!text_to_number(text_take_word(line), (uint64_t)least, (uint64_t)most, &number))
        return false;
    *value = (int)number;
    return true;
}

static bool take(struct text *line, int *value)
{
    return take_within(line, 0, INT_MAX, value);
}

static bool read_hero(struct run_report *report, struct text line)
{
    return take(&line, &report->hero.life) &&
           take_within(&line, 1, INT_MAX, &report->hero.full_life) &&
           take(&line, &report->attack) && take(&line, &report->defense) &&
           take_within(&line, 1, MAX_LEVEL, &report->level);
}

static bool read_fight(struct run_report *report, struct text line)
{
    int number;
    if (!take_within(&line, 1, CAMPAIGN_FIGHTS, &number))
        return false;
    report->fight = (struct fight_report){.number = number, .stage = stage_of(number)};
    return true;
}

/* The line names the enemy, and the roster tells which one has that name. */
static void find_enemy(struct run_report *report)
{
    struct fight_report *fight = &report->fight;
    for (size_t i = 0; i < report->roster->count; i++) {
        const struct character *one = &report->roster->characters[i];
        const struct text name = text_trim(text_of(one->name.text));
        if (!one->own && strlen(fight->enemy.name.text) == name.length &&
            text_starts_with(name, fight->enemy.name.text)) {
            fight->kind = enemy_kind_of(one);
            report->plain_damage = (10 + report->character.attack) * 50 / (50 + one->defense);
        }
    }
}

static bool read_enemy(struct run_report *report, struct text line)
{
    struct fight_report *fight = &report->fight;
    const struct quest_stage *stage = fight->stage;
    struct fighter enemy = {0};
    struct problem problem;
    int pegs, colors;
    if (!take_within(&line, 1, INT_MAX, &enemy.life) || !take_within(&line, 1, MAX_PEGS, &pegs) ||
        !take_within(&line, MIN_COLORS, MAX_BOARD_COLORS, &colors) ||
        !name_from_text(line, &enemy.name, &problem))
        return false;
    enemy.full_life = stage ? stage->life : enemy.life;
    *fight = (struct fight_report){
        .number = stage ? fight->number : report->beaten + 1,
        .stage = stage,
        .enemy = enemy,
        .rules = stage ? stage_rules(stage) : rules_of_size(pegs, colors),
    };
    if (stage)
        fight->kind = stage->enemy;
    else
        find_enemy(report);
    say(report, "%s %s.", enemy.name.text, enemy_flavor(fight->kind)->enters);
    if (stage)
        say(report, "%s %s", report->sentence.text, stage->rule);
    if (stage && stage->maker == MAKER_PUZZLE)
        say(report, "%s A miss costs %d blows.", report->sentence.text, 3);
    return true;
}

static bool read_turn(struct run_report *report, struct text line)
{
    struct fight_report *fight = &report->fight;
    const struct rules *rules = &fight->rules;
    struct field_store store;
    struct problem problem;
    struct turn turn;
    if (fight->turn_count == LENGTH(fight->turns) ||
        !turn_from_fields(rules, fields_split(line, &store), &turn, &problem))
        return false;
    fight->turns[fight->turn_count++] = turn;
    if (score_wins(rules, turn.score)) {
        fight->secret = turn.guess;
        fight->has_secret = true;
        return say(report, "You crack the code!");
    }
    const struct formatted guess = format_code(rules, turn.guess);
    if (rules->scoring == SCORING_MARKS)
        return say(report, "%s gets the marks %s", guess.text,
                   format_score(rules, turn.score).text);
    if (rules->scoring == SCORING_BLACKS)
        return say(report, "%s has %d in place.", guess.text, score_blacks(turn.score));
    return say(report, "%s has %d in place and %d misplaced.", guess.text, score_blacks(turn.score),
               score_whites(turn.score));
}

static bool read_fixed(struct run_report *report, struct text line)
{
    struct fight_report *fight = &report->fight;
    int peg;
    const int color =
        take_within(&line, 1, fight->rules.pegs, &peg) ? color_from_text(&fight->rules, line) : -1;
    if (color < 0)
        return false;
    fight->clues.fixed |= 1U << (peg - 1);
    fight->secret.peg[peg - 1] = (uint8_t)color;
    return say(report, "Peg %d is %s.", peg, format_color(&fight->rules, color).text);
}

static bool read_absent(struct run_report *report, struct text line)
{
    const int color = color_from_text(&report->fight.rules, line);
    if (color < 0)
        return false;
    report->fight.clues.absent |= color_bit(color);
    return say(report, "There is no %s.", format_color(&report->fight.rules, color).text);
}

static bool read_blow(struct fighter *struck, struct text line)
{
    return take(&line, &struck->damage) && take_within(&line, 0, struck->full_life, &struck->life);
}

static bool read_hit(struct run_report *report, struct text line)
{
    report->attacks_to_special = max(report->attacks_to_special - 1, 0);
    return read_blow(&report->fight.enemy, line) &&
           say(report, "You hit for %d.", report->fight.enemy.damage);
}

static bool read_special(struct run_report *report, struct text line)
{
    struct fighter *enemy = &report->fight.enemy;
    const bool guessed = report->campaign && report->character.hero_class == CLASS_ROGUE;
    report->attacks_to_special = SPECIAL_CHARGE;
    return read_blow(enemy, line) &&
           say(report, "%s hits for %d%s.",
               guessed ? "Your special plays that row. It" : "Your special", enemy->damage,
               report->campaign && enemy->life > 0 ? ", and stuns" : "");
}

static bool read_ready(struct run_report *report, struct text line)
{
    (void)line;
    return say(report, "Your special is ready.");
}

static bool read_wait(struct run_report *report, struct text line)
{
    int attacks;
    return take(&line, &attacks) &&
           say(report, "Your special needs %d more attack%s. You lose no turn.", attacks,
               plural(attacks));
}

static bool read_hurt(struct run_report *report, struct text line)
{
    struct fight_report *fight = &report->fight;
    if (!read_blow(&report->hero, line))
        return false;
    if (report->hero.life == 0)
        fight->outcome = FIGHT_LOST;
    return say(report, "%s %s for %d.", fight->enemy.name.text, enemy_flavor(fight->kind)->strikes,
               report->hero.damage);
}

static bool read_secret(struct run_report *report, struct text line)
{
    struct fight_report *fight = &report->fight;
    struct problem problem;
    if (fight->has_secret)
        return true;
    fight->has_secret = code_from_text(&fight->rules, line, &fight->secret, &problem);
    return fight->has_secret &&
           say(report, "The code was %s.", format_code(&fight->rules, fight->secret).text);
}

static bool read_won(struct run_report *report, struct text line)
{
    report->fight.outcome = FIGHT_WON;
    return take_within(&line, 1, INT_MAX - 1, &report->beaten) &&
           say(report, "%s %s.", report->fight.enemy.name.text,
               enemy_flavor(report->fight.kind)->falls);
}

static bool read_fled(struct run_report *report, struct text line)
{
    (void)line;
    report->fight.outcome = FIGHT_FLED;
    return say(report, "It leaves, and you get no reward.");
}

static bool read_experience(struct run_report *report, struct text line)
{
    int gain;
    return take(&line, &gain) && take(&line, &report->experience) &&
           say(report, "You gain %d experience.", gain);
}

static bool read_level(struct run_report *report, struct text line)
{
    return take_within(&line, 1, MAX_LEVEL, &report->level) &&
           say(report, "You reach level %d!", report->level);
}

static bool read_next(struct run_report *report, struct text line)
{
    if (!take_within(&line, 1, CAMPAIGN_FIGHTS, &report->next_fight))
        return false;
    const struct quest_stage *stage = stage_of(report->next_fight);
    return say(report, "Next comes %s. %s", enemy_flavor(stage->enemy)->name.text, stage->rule);
}

static bool read_offer(struct run_report *report, struct text line)
{
    report->offers[report->offer_count++ % OFFER_COUNT] = string_format("%s", escape(line).text);
    return true;
}

static bool read_ask(struct run_report *report, struct text line)
{
    if (text_is(text_take_word(&line), "reward")) {
        report->prompt = PROMPT_REWARD;
        return report->next_fight > 0;
    }
    report->prompt = PROMPT_MOVE;
    return report->fight.rules.pegs > 0 &&
           take_within(&line, 0, SPECIAL_CHARGE, &report->attacks_to_special) &&
           take(&line, &report->plain_damage) && take(&line, &report->fight.next_blow);
}

static bool read_victory(struct run_report *report, struct text line)
{
    (void)line;
    report->victory = true;
    return say(report, "The Locked Halls stand open. %s has won the campaign!",
               report->hero.name.text);
}

static bool read_saved(struct run_report *report, struct text line)
{
    (void)line;
    report->saved = true;
    return say(report, "The campaign is saved.");
}

static bool read_over(struct run_report *report, struct text line)
{
    report->over = true;
    if (!take(&line, &report->beaten))
        return false;
    const bool best = !report->campaign && report->beaten > report->character.best;
    return report->victory ||
           say(report, "%s %s, having beaten %d %s.%s", report->hero.name.text,
               report->hero.life > 0 ? "retreats" : "falls", report->beaten,
               report->beaten == 1 ? "enemy" : "enemies", best ? " A new best!" : "");
}

static const struct event_reader {
    const char *word;
    bool (*read)(struct run_report *report, struct text line);
    bool in_fight;
} readers[EVENT_OTHER] = {
    [EVENT_HERO] = {"hero", read_hero, false},
    [EVENT_FIGHT] = {"fight", read_fight, false},
    [EVENT_ENEMY] = {"enemy", read_enemy, false},
    [EVENT_TURN] = {"turn", read_turn, true},
    [EVENT_FIXED] = {"fixed", read_fixed, true},
    [EVENT_ABSENT] = {"absent", read_absent, true},
    [EVENT_HIT] = {"hit", read_hit, true},
    [EVENT_SPECIAL] = {"special", read_special, true},
    [EVENT_READY] = {"ready", read_ready, true},
    [EVENT_WAIT] = {"wait", read_wait, true},
    [EVENT_HURT] = {"hurt", read_hurt, true},
    [EVENT_SECRET] = {"secret", read_secret, true},
    [EVENT_WON] = {"won", read_won, true},
    [EVENT_FLED] = {"fled", read_fled, true},
    [EVENT_EXPERIENCE] = {"experience", read_experience, false},
    [EVENT_LEVEL] = {"level", read_level, false},
    [EVENT_NEXT] = {"next", read_next, false},
    [EVENT_OFFER] = {"offer", read_offer, false},
    [EVENT_ASK] = {"ask", read_ask, false},
    [EVENT_VICTORY] = {"victory", read_victory, false},
    [EVENT_SAVED] = {"saved", read_saved, false},
    [EVENT_OVER] = {"over", read_over, false},
};

enum quest_event event_of(struct text line)
{
    const struct text word = text_take_word(&line);
    enum quest_event event = 0;
    while (event < EVENT_OTHER && !text_is(word, readers[event].word))
        event++;
    return event;
}

bool run_report_read(struct run_report *report, struct text line)
{
    const enum quest_event event = event_of(line);
    const struct text word = text_take_word(&line);
    report->sentence.text[0] = '\0';
    report->prompt = PROMPT_NONE;
    if (event == EVENT_OTHER)
        return text_is(word, "rules"); /* which the stage has told already */
    if ((readers[event].in_fight && report->fight.rules.pegs == 0) ||
        !readers[event].read(report, line))
        return false;
    /* An endless run asks without saying so. */
    if (!report->campaign && report->hero.life > 0 &&
        (event == EVENT_ENEMY || event == EVENT_WAIT || event == EVENT_HURT))
        report->prompt = PROMPT_MOVE;
    return true;
}
