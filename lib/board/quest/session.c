#include "board/quest/session.h"

#include "base/minmax.h"
#include "seat/program.h"
#include "sys/clock.h"
#include "sys/read.h"
#include "text/write.h"

enum { FRAME_MS = 33, REPLY_DELAY_MS = 450 };

bool session_start(struct quest_session *session, struct session_request request,
                   const struct roster *roster, const struct character *hero,
                   struct problem *problem)
{
    char id[16];
    snprintf(id, sizeof id, "%d", hero->id);
    const char *argv[10] = {"mm-quest", "--roster", request.file};
    size_t count = 3;
    if (request.campaign)
        argv[count++] = "--campaign";
    if (request.restart)
        argv[count++] = "--restart";
    if (request.seed) {
        argv[count++] = "--seed";
        argv[count++] = request.seed;
    }
    argv[count++] = "play";
    argv[count] = id;

    *session = (struct quest_session){0};
    run_report_start(&session->report, roster, hero, request.campaign);
    const struct rules any_rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    return program_start(&session->child, &(struct program){.tool = argv}, &any_rules, problem);
}

void session_end(struct quest_session *session)
{
    child_end(&session->child);
}

/* The board shows the rest by itself. */
static bool is_told(enum quest_event event)
{
    return event != EVENT_TURN && event != EVENT_SECRET && event != EVENT_READY &&
           event != EVENT_NEXT && event != EVENT_OFFER && event != EVENT_ABSENT &&
           event != EVENT_VICTORY && event != EVENT_OVER;
}

static void add_to_story(struct quest_session *session, const char *sentence)
{
    if (sentence[0])
        session->story = message("%s %s", session->story.text, sentence);
}

static bool take_line(struct quest_session *session, struct text line)
{
    const struct run_report *report = &session->report;
    const enum quest_event event = event_of(line);
    const int life = report->hero.life, enemy_life = report->fight.enemy.life;
    if (!run_report_read(&session->report, line))
        return false;
    if (event == EVENT_FIGHT) {
        session->view = VIEW_NOTHING;
    } else if (event == EVENT_ENEMY) {
        session->view = VIEW_FIGHT;
        session->outcome_seen = false;
        session->row = row_empty();
        session->on_enemy = session->on_hero = (struct blow){0};
    } else if (event == EVENT_HIT || event == EVENT_SPECIAL) {
        session->on_enemy = (struct blow){session->now_ms, enemy_life, event == EVENT_SPECIAL};
        session->on_hero = (struct blow){0};
    } else if (event == EVENT_HURT) {
        session->on_hero = (struct blow){session->now_ms + REPLY_DELAY_MS, life, false};
    } else if (report->prompt == PROMPT_REWARD) {
        session->view = VIEW_REWARDS;
        session->reward = REWARD_HEAL;
    }
    if (is_told(event) || (event == EVENT_TURN && report->fight.has_secret))
        add_to_story(session, report->sentence.text);
    return true;
}

static bool shows_outcome(const struct quest_session *session)
{
    return session->report.fight.outcome != FIGHT_GOES_ON && !session->outcome_seen;
}

static bool must_wait(const struct quest_session *session, struct text line)
{
    const enum quest_event event = event_of(line);
    return shows_outcome(session) &&
           (event == EVENT_FIGHT || event == EVENT_ENEMY || event == EVENT_NEXT);
}

/* False if the lines end early, or make no sense. */
static bool read_lines(struct quest_session *session)
{
    struct problem problem;
    while (!session->report.over) {
        struct text line = session->held;
        const enum line_status status =
            line.bytes ? LINE_READY : lines_next(&session->lines, &line, &problem);
        if (status == LINE_INCOMPLETE && !can_read(session->child.from))
            break;
        if (status == LINE_INCOMPLETE && read_more(session->child.from, &session->lines))
            continue;
        if (status != LINE_READY)
            return false;
        session->held = must_wait(session, line) ? line : (struct text){0};
        if (session->held.bytes)
            break;
        if (!take_line(session, text_trim(line)))
            return false;
    }
    return true;
}

bool session_step(struct quest_session *session, struct problem *problem)
{
    struct child *child = &session->child;
    session->now_ms = clock_ms();
    const bool understood = read_lines(session);
    child_read_errors(child);
    session->finished |= !understood;
    const struct escaped complaint = program_last_error(child);
    child->stderr_tail.length = 0;
    if (complaint.text[0]) {
        session->complained = true;
        return refuse(problem, "%s", complaint.text);
    }
    return understood || session->complained ||
           refuse(problem, "mm-quest stopped before the run was over.");
}

static bool is_animating(const struct quest_session *session, struct blow blow)
{
    return blow.start_ms != 0 && session->now_ms < blow.start_ms + BLOW_ENDS_MS;
}

void session_watch(const struct quest_session *session, struct poll_set *waits)
{
    if (!session->held.bytes && !session->report.over)
        poll_set_add(waits, session->child.from, POLLIN);
    poll_set_add(waits, session->child.errors, POLLIN);
    if (session->view == VIEW_FIGHT &&
        (is_animating(session, session->on_enemy) || is_animating(session, session->on_hero)))
        poll_set_deadline(waits, session->now_ms + FRAME_MS);
}

bool session_takes_keys(const struct quest_session *session)
{
    return session->report.prompt != PROMPT_NONE || session->held.bytes || session->report.over;
}

/* If the child has gone, the end of its lines tells that. */
static void send_line(struct quest_session *session, const char *action)
{
    struct problem line = message("%s\n", action);
    pipe_write(session->child.to, line.text, strlen(line.text));
    session->report.prompt = PROMPT_NONE;
    session->complained = false;
    session->story.text[0] = '\0';
}

static bool key_in_fight(struct quest_session *session, struct key key, struct problem *problem)
{
    const struct rules *rules = &session->report.fight.rules;
    const int letter = key.action == DO_TYPE ? ascii_lower((char)key.value) : 0;
    struct code guess;
    if (letter == KEY_ATTACK || letter == KEY_SPECIAL) {
        send_line(session, letter == KEY_ATTACK ? "1" : "2");
    } else if (key.action == DO_ESCAPE) {
        session->row = row_empty();
    } else if (key.action != DO_ENTER) {
        return row_editor_key(&session->row, rules, key, problem);
    } else if (row_guess(&session->row, rules, &guess, problem)) {
        send_line(session, format_code(rules, guess).text);
        session->row = row_after(&session->row, rules);
    } else {
        return false;
    }
    return true;
}

static void key_in_rewards(struct quest_session *session, struct key key)
{
    const bool numbered =
        key.action == DO_TYPE && key.value >= '1' && key.value < '1' + OFFER_COUNT;
    if (key.action == DO_UP)
        session->reward = (session->reward + OFFER_COUNT - 1) % OFFER_COUNT;
    else if (key.action == DO_DOWN)
        session->reward = (session->reward + 1) % OFFER_COUNT;
    else if (numbered)
        session->reward = (enum reward)(key.value - '1');
    if (numbered || key.action == DO_ENTER)
        send_line(session, string_format("%d", session->reward + 1).text);
}

bool session_key(struct quest_session *session, struct key key, struct problem *problem)
{
    session->scroll = key.action == DO_SCROLL ? session->scroll + key.value : 0;
    if (key.action == DO_SCROLL)
        return true;
    if (session->report.prompt == PROMPT_MOVE)
        return key_in_fight(session, key, problem);
    if (key.action == DO_DROP) /* the end of the click that won */
        return true;
    if (session->report.prompt == PROMPT_REWARD) {
        key_in_rewards(session, key_with_arrows_for_letters(key));
    } else if (session->view == VIEW_ENDING) {
        session->finished = true;
    } else if (key.action != DO_TYPE || !ascii_is_digit((char)key.value)) {
        /* Digits are a guess typed too late, and would go on to choose a reward. */
        session->outcome_seen = true;
        session->story.text[0] = '\0';
        if (session->report.over)
            session->view = VIEW_ENDING;
    }
    return true;
}
