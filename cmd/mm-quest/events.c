#include "events.h"

#include "text/write.h"

static void say_what_to_type(const struct fight_report *fight)
{
    const struct rules *rules = &fight->rules;
    printf("Guess %d pegs from %s, or type 1 to attack, 2 for the special, or q.\n", rules->pegs,
           format_colors(rules).text);
    if (rules->scoring == SCORING_MARKS)
        puts("G marks a peg in place, Y one that belongs elsewhere, and a dot neither.");
}

/* One to a line, which keeps them within 80 columns. */
static void put_sentences(const char *text)
{
    for (const char *stop; (stop = strstr(text, ". ")); text = stop + 2)
        printf("%.*s.\n", (int)(stop - text), text);
    puts(text);
}

static void say_event(struct run_report *report, struct text line)
{
    const enum quest_event event = event_of(line);
    if (!run_report_read(report, line))
        return;
    if (event == EVENT_ENEMY)
        printf("\nFight %d: ", report->fight.number);
    if (event == EVENT_ENEMY || event == EVENT_NEXT)
        put_sentences(report->sentence.text);
    else if (report->sentence.text[0])
        puts(report->sentence.text);
    if (event == EVENT_ENEMY)
        say_what_to_type(&report->fight);
    if (report->prompt == PROMPT_MOVE)
        printf("You have %d life, and %s has %d.\n", report->hero.life,
               report->fight.enemy.name.text, report->fight.enemy.life);
    else if (report->prompt == PROMPT_REWARD)
        printf("You have %d life of %d. Choose a reward.\n", report->hero.life,
               report->hero.full_life);
}

void tell(struct teller *teller, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct problem line = problem_format(format, arguments);
    va_end(arguments);
    if (teller->in_sentences)
        say_event(&teller->report, text_trim(text_of(line.text)));
    else
        puts(line.text);
}

void tell_clues(struct teller *teller, const struct rules *rules, struct clues clues,
                struct code secret)
{
    for (int peg = 0; peg < rules->pegs; peg++)
        if (clues.fixed >> peg & 1)
            tell(teller, "fixed %d %s", peg + 1, format_color(rules, secret.peg[peg]).text);
    for (int color = 0; color < rules->colors; color++)
        if (clues.absent & color_bit(color))
            tell(teller, "absent %s", format_color(rules, color).text);
}

void tell_exchange(struct teller *teller, const struct exchange *exchange, struct aftermath after)
{
    if (exchange->too_early) {
        tell(teller, "wait %d", after.attacks_to_special);
        return;
    }
    if (exchange->guessed)
        tell(teller, "turn %s", format_turn(after.rules, exchange->turn).text);
    tell(teller, "%s %d %d", exchange->kind == ACTION_SPECIAL ? "special" : "hit", exchange->damage,
         after.enemy_life);
    if (!exchange->won)
        tell_clues(teller, after.rules, exchange->clues, after.secret);
    if (exchange->became_ready)
        tell(teller, "ready");
    if (exchange->won)
        tell(teller, "won %d", after.beaten);
    else if (exchange->hurt > 0)
        tell(teller, "hurt %d %d", exchange->hurt, after.life);
    if (exchange->fled)
        tell(teller, "fled");
    if (after.tells_secret && (exchange->won || exchange->fled || after.life == 0))
        tell(teller, "secret %s", format_code(after.rules, after.secret).text);
}
