#include "board/play/setup.h"

#include "base/array.h"

/* The boards on which `optimal` finds its first guess within seconds. */
enum { FEW_PEGS = 4, OPTIMAL_CODES_FEW_PEGS = 5040, OPTIMAL_CODES = 4096 };

static const char assisted_maker[] = "assist", human_prefix[] = "human:";

static const char *const kind_words[] = {
    [PLAYER_COMPUTER] = "computer", [PLAYER_HUMAN] = "human", [PLAYER_EVIL] = "evil",
    [PLAYER_COMMAND] = "exec",      [PLAYER_PIPE] = "-",
};

bool player_read(const char *spelling, struct player *player, struct problem *problem)
{
    const struct text word = {spelling, strcspn(spelling, ":")};
    const char *text = spelling[word.length] == ':' ? spelling + word.length + 1 : "";
    player->kind = 0;
    while (player->kind < LENGTH(kind_words) && !text_is(word, kind_words[player->kind]))
        player->kind++;
    if (player->kind == LENGTH(kind_words))
        return refuse(problem,
                      "%s is not a seat; choose computer[:STRATEGY], human[:NAME], evil, "
                      "exec:COMMAND or -",
                      quote(text_of(spelling)).text);
    if (snprintf(player->text, sizeof player->text, "%s", text) > MAX_PLAYER_TEXT)
        return refuse(problem, "a name or command is at most %d bytes long", MAX_PLAYER_TEXT);
    if (player->kind == PLAYER_COMMAND && !*text)
        return refuse(problem, "exec needs a command, as exec:./mybot");
    if ((player->kind == PLAYER_EVIL || player->kind == PLAYER_PIPE) && *text)
        return refuse(problem, "%s takes nothing after it", kind_words[player->kind]);
    if (player->kind == PLAYER_COMPUTER && *text && !strategy_named(text, &(enum strategy){0}))
        return refuse(problem, "%s is not a strategy; choose one of" STRATEGY_NAMES,
                      quote(text_of(text)).text);
    return true;
}

struct player_spelling player_spell(const struct player *player)
{
    struct player_spelling spelling;
    snprintf(spelling.text, sizeof spelling.text, "%.8s%s%s", kind_words[player->kind],
             player->text[0] ? ":" : "", player->text);
    return spelling;
}

enum strategy player_strategy(const struct player *player, const struct rules *rules)
{
    enum strategy strategy;
    return strategy_named(player->text, &strategy) ? strategy : strategy_default(rules);
}

bool strategy_is_fast(enum strategy strategy, const struct rules *rules)
{
    const uint64_t most = rules->pegs <= FEW_PEGS ? OPTIMAL_CODES_FEW_PEGS : OPTIMAL_CODES;
    return strategy != STRATEGY_OPTIMAL || rules_code_count(rules) <= most;
}

struct puzzle_name puzzle_name_of(const char *level)
{
    struct puzzle_name name = {""};
    if (!level)
        return name;
    const size_t letters = text_leading(text_of(level), ascii_is_letter).length;
    const bool is_word = !level[letters] && letters < sizeof name.text;
    snprintf(name.text, sizeof name.text, "%s", is_word ? level : ANY_PUZZLE);
    return name;
}

bool setup_is_solitaire(const struct setup *setup)
{
    return setup->players[ROLE_MAKER].kind == PLAYER_COMPUTER &&
           setup->players[ROLE_BREAKER].kind == PLAYER_HUMAN && setup->rounds == 0;
}

bool rules_share_daily(const struct rules *a, const struct rules *b)
{
    return a->pegs == b->pegs && (a->colors == b->colors || rules_have_list(a)) &&
           rules_code_count(a) == rules_code_count(b) && a->secrets.checksum == b->secrets.checksum;
}

bool setup_is_same_daily(const struct setup *a, const struct setup *b)
{
    const bool puzzle = a->puzzle.text[0];
    return a->daily.text[0] && strcmp(a->daily.text, b->daily.text) == 0 &&
           puzzle == (b->puzzle.text[0] != '\0') && rules_share_daily(&a->rules, &b->rules);
}

bool setup_has(const struct setup *setup, enum player_kind kind)
{
    return setup->players[ROLE_MAKER].kind == kind || setup->players[ROLE_BREAKER].kind == kind;
}

static bool check_seats(const struct setup *setup, struct problem *problem)
{
    const struct player *maker = &setup->players[ROLE_MAKER];
    const struct player *breaker = &setup->players[ROLE_BREAKER];
    if (breaker->kind == PLAYER_EVIL)
        return refuse(problem, "evil only hides codes; give it to --maker");
    if (maker->kind == PLAYER_PIPE && breaker->kind == PLAYER_PIPE)
        return refuse(problem, "only one seat can be -; use exec:COMMAND for the other");
    if (setup->mode == MODE_ASSIST &&
        (maker->kind != PLAYER_HUMAN || breaker->kind != PLAYER_HUMAN))
        return refuse(problem, "--assist is for a game between people");
    if ((setup->puzzle.text[0] || setup->daily.text[0]) && !setup_is_solitaire(setup))
        return refuse(problem,
                      "a puzzle or a daily is for one person, with no maker and no rounds");
    for (const struct player *player = maker; player <= breaker; player++) {
        if (setup->rounds > 0 && player->kind != PLAYER_HUMAN && player->kind != PLAYER_COMPUTER)
            return refuse(problem, "a match is between humans or computers, since they swap roles");
        if (player->kind == PLAYER_COMPUTER &&
            !strategy_is_fast(player_strategy(player, &setup->rules), &setup->rules))
            return refuse(problem, "%s thinks too long on this board; try computer:%s",
                          player->text, strategy_name(STRATEGY_ENTROPY));
    }
    return true;
}

/* A list is needed even between people, to check their codes. */
bool setup_check_rules(const struct setup *setup, struct problem *problem)
{
    const bool searches = setup->mode == MODE_ASSIST || setup_has(setup, PLAYER_EVIL) ||
                          setup->players[ROLE_BREAKER].kind == PLAYER_COMPUTER ||
                          (setup->rounds > 0 && setup_has(setup, PLAYER_COMPUTER));
    return !(searches || rules_have_list(&setup->rules)) ||
           rules_check_searchable(&setup->rules, problem);
}

static void name_people(struct player *maker, struct player *breaker)
{
    if (!maker->text[0])
        strcpy(maker->text, "Player 1");
    if (!breaker->text[0])
        strcpy(breaker->text, "Player 2");
    if (strcmp(maker->text, breaker->text) == 0)
        snprintf(breaker->text, sizeof breaker->text, "%.*s 2", MAX_PLAYER_TEXT - 2, maker->text);
}

bool setup_is_between_people(const struct setup *setup)
{
    return setup->players[ROLE_MAKER].kind == PLAYER_HUMAN &&
           setup->players[ROLE_BREAKER].kind == PLAYER_HUMAN && setup->mode != MODE_ASSIST;
}

struct setup setup_for_game(const struct setup *setup, int game)
{
    struct setup seated = *setup;
    seated.players[ROLE_BREAKER] = setup->players[match_breaker(game)];
    seated.players[ROLE_MAKER] = setup->players[match_breaker(game + 1)];
    return seated;
}

bool setup_complete(struct setup *setup, struct problem *problem)
{
    if (!check_seats(setup, problem))
        return false;
    if (setup->mode != MODE_ASSIST)
        setup->mode = setup->daily.text[0]    ? MODE_DAILY
                      : setup->puzzle.text[0] ? MODE_PUZZLE
                      : setup->rounds > 0     ? MODE_MATCH
                                              : MODE_PRACTICE;
    if (setup->rules.hard)
        setup->checking = CHECKING_HARD;
    if (setup_is_between_people(setup))
        name_people(&setup->players[ROLE_MAKER], &setup->players[ROLE_BREAKER]);
    struct player_spelling names[ROLE_COUNT];
    struct header header = setup_header(setup, names);
    /* Reserves room for the keys that a finished or saved game adds to its line. */
    header.forfeit = "room for the longest keys that may follow: a forfeit, hard mode, hints, "
                     "seconds, the date, the daily and the skill";
    return header_fits(&header) || refuse(problem, "the names are too long for a game line");
}

struct string setup_name(const struct setup *setup, enum role role)
{
    static const char *const names[] = {[PLAYER_COMPUTER] = "Computer",
                                        [PLAYER_EVIL] = "Slippery code",
                                        [PLAYER_PIPE] = "The pipe"};
    const struct player *player = &setup->players[role];
    const bool alike = setup->players[ROLE_MAKER].kind == setup->players[ROLE_BREAKER].kind;
    if (player->kind == PLAYER_COMPUTER && alike && setup->rounds > 0)
        return escape(text_of(strategy_table[player_strategy(player, &setup->rules)].title));
    return escape(text_of(names[player->kind] ? names[player->kind] : player->text));
}

/* Whether a game line would mean something other than a person by this name. */
static bool is_reserved(enum role role, const char *name)
{
    const struct text text = text_of(name);
    if (role == ROLE_MAKER)
        return strcmp(name, assisted_maker) == 0;
    return text_starts_with(text, "computer:") || text_starts_with(text, "exec:") ||
           text_starts_with(text, human_prefix) || text_is(text, "-");
}

/* NULL for the defaults: the computer as maker, or a person with no name. */
static const char *transcript_name(const struct setup *setup, enum role role,
                                   struct player_spelling *name)
{
    const struct player *player = &setup->players[role];
    if (setup->mode == MODE_ASSIST && role == ROLE_MAKER)
        return assisted_maker;
    if (player->kind == PLAYER_HUMAN && !is_reserved(role, player->text)) {
        strcpy(name->text, player->text);
    } else if (player->kind != PLAYER_COMPUTER) {
        *name = player_spell(player);
    } else if (role == ROLE_BREAKER) {
        snprintf(name->text, sizeof name->text, "%s:%s", kind_words[PLAYER_COMPUTER],
                 strategy_name(player_strategy(player, &setup->rules)));
    } else {
        return NULL;
    }
    return name->text[0] ? name->text : NULL;
}

struct header setup_header(const struct setup *setup, struct player_spelling names[ROLE_COUNT])
{
    return (struct header){
        .rules = setup->rules,
        .maker = transcript_name(setup, ROLE_MAKER, &names[ROLE_MAKER]),
        .breaker = transcript_name(setup, ROLE_BREAKER, &names[ROLE_BREAKER]),
        .puzzle = setup->puzzle.text[0] ? setup->puzzle.text : NULL,
    };
}

const char *header_person(const struct header *header)
{
    const char *name = header->breaker ? header->breaker : "";
    if (header->maker && is_reserved(ROLE_MAKER, header->maker))
        return NULL;
    if (text_starts_with(text_of(name), human_prefix))
        return name + strlen(human_prefix);
    return is_reserved(ROLE_BREAKER, name) ? NULL : name;
}
