/* Plays a run line by line. One that cannot be saved is played on, and then gives STATUS_ERROR. */
#include "quest.h"
#include "text/notation.h"

/* Passes over empty lines, comments and game lines. False if the player leaves. */
static bool read_fields(struct quest *quest, struct field_store *store, struct fields *fields)
{
    for (struct text line; quest_read_line(quest, "> ", &line);) {
        *fields = fields_split(line, store);
        if (fields->count > 0 && !text_is(fields->field[0], "game"))
            return !text_is(fields_span(*fields), "q quit");
    }
    return false;
}

static void reject(const struct quest *quest, struct fields fields, struct string advice)
{
    if (quest->in_menu || quest->typing)
        report("%s is no %s", fields_quote(fields).text, advice.text);
    else
        input_reject(&quest->input, "%s is no %s", fields_quote(fields).text, advice.text);
}

static bool read_move(struct quest *quest, const struct rules *rules, struct hero_move *move)
{
    struct field_store store;
    for (struct fields fields; read_fields(quest, &store, &fields);) {
        move->kind = text_is(fields_span(fields), "1")   ? MOVE_ATTACK
                     : text_is(fields_span(fields), "2") ? MOVE_SPECIAL
                                                         : MOVE_GUESS;
        if (move->kind != MOVE_GUESS ||
            code_from_fields(rules, fields, AS_GUESS, &move->guess, IGNORED_PROBLEM))
            return true;
        /* The notation's own message would advise options that change the rules; there are none. */
        reject(quest, fields,
               string_format("action; type 1, 2, or a code of %d pegs, each from %s to %s%s",
                             rules->pegs, rules->names[0], rules->names[rules->colors - 1],
                             rules->unique ? ", with no repeats" : ""));
    }
    return false;
}

static bool read_reward(struct quest *quest, const struct run *run, enum reward *reward)
{
    struct field_store store;
    for (struct fields fields; read_fields(quest, &store, &fields);) {
        struct string advice = {"reward on offer; type"};
        for (int place = 0; place < OFFER_COUNT; place++) {
            *reward = reward_offered(run, place);
            if (text_is(fields_span(fields), string_format("%d", place + 1).text) ||
                text_is(fields_span(fields), reward_name(*reward)))
                return true;
            string_append(&advice, " %s,", reward_name(*reward));
        }
        reject(quest, fields, string_format("%s or 1 to %d", advice.text, OFFER_COUNT));
    }
    return false;
}

/* False if the move was not made after all. */
static bool save(struct stored_run *stored)
{
    struct problem problem;
    const bool reported = stored->unsaved;
    const enum save_result result = stored_run_save(stored, &problem);
    if (result == SAVE_OUTDATED || (result == SAVE_FAILED && !reported))
        report("%s", problem.text);
    return result != SAVE_OUTDATED;
}

/* These two are false if the player leaves. */
static bool play_fight(struct quest *quest, struct stored_run *stored,
                       const struct run_writer *writer)
{
    struct run *run = &stored->run;
    writer->fight(run);
    while (run->phase == RUN_FIGHTING) {
        struct hero_move move = {0};
        writer->ask_move(run);
        if (!read_move(quest, &run->fight.rules, &move))
            return false;
        const struct exchange exchange = run_move(run, move);
        if (!exchange.too_early && !save(stored))
            return true;
        writer->move(run, &exchange);
    }
    if (run->phase == RUN_BETWEEN)
        check_memory(run_next_fight(run));
    return true;
}

static bool play_choice(struct quest *quest, struct stored_run *stored,
                        const struct run_writer *writer)
{
    enum reward reward;
    writer->ask_reward(&stored->run);
    if (!read_reward(quest, &stored->run, &reward))
        return false;
    check_memory(reward_take(&stored->run, reward));
    save(stored);
    return true;
}

enum status play_in_lines(struct quest *quest, struct stored_run *stored)
{
    const struct run_writer *writer = quest->on_terminal ? &sentence_writer : &event_writer;
    const struct run *run = &stored->run;
    while (run->phase < RUN_WON &&
           (run->phase == RUN_CHOOSING ? play_choice : play_fight)(quest, stored, writer))
        continue;
    if (stored->unsaved)
        save(stored); /* the trouble may have passed */
    writer->end(run,
                run_is_campaign(run) && stored->hero.saved.state.fight > 0 && !stored->unsaved);
    return stored->unsaved || run->phase == RUN_GONE ? STATUS_ERROR : STATUS_DONE;
}
