/* mm-score: the codemaker. */
#include "request.h"

#include "base/minmax.h"
#include "cli/input.h"
#include "cli/options.h"
#include "text/notation.h"

enum { OPTION_PAIRS = LONG_ONLY, OPTION_SEED, OPTION_EVIL, OPTION_SECRET_FILE, OPTION_KEEP_GOING };

const struct tool tool = {
    .name = "mm-score",
    .usage = "usage: mm-score [OPTION...] SECRET [GUESS...]\n"
             "       mm-score [OPTION...] -g [SECRET]\n"
             "       mm-score [OPTION...] --pairs\n"
             "Scores guesses, from the operands or stdin, as: GUESS BLACK WHITE.",
    .options =
        (const struct tool_option[]){
            {'g', "game", NULL, "host one game; with no SECRET, a random one"},
            {OPTION_SEED, "seed", "TEXT", "host a game on the code of mm-secret --seed"},
            {OPTION_EVIL, "evil", NULL, "host a game, keeping the most codes alive"},
            {OPTION_KEEP_GOING, "keep-going", NULL, "in a game, answer a bad line with a comment"},
            {OPTION_PAIRS, "pairs", NULL, "score lines of SECRET GUESS"},
            {OPTION_SECRET_FILE, "secret-file", "FILE",
             "read SECRET from FILE, out of sight of ps"},
            {'H', "header", NULL, "write a game line first"},
            {0},
        },
    .example = "mm-score 3632 1122 1344",
    .takes_rules = true,
};

/* Unless something else sets the pegs, the secret's length does. */
static struct rules rules_for_secret(const struct options *options, struct text secret)
{
    struct options sized = *options;
    const struct rule_options given = options_with_environment(options);
    const size_t pegs = code_length(&given.values, fields_of(&given.values, secret));
    if (pegs > 0 && !given.given[RULE_PEGS] && (!given.codes || given.codes->dictionary)) {
        sized.rules.given[RULE_PEGS] = true;
        sized.rules.values.pegs = (int)min(pegs, MAX_PEGS);
    }
    return options_initial_rules(&sized);
}

static void read_secret_file(struct score_request *request, const struct options *options,
                             const char *path)
{
    struct input file;
    struct text line;
    const struct rule_options given = options_with_environment(options);
    bool rules_given = false;
    request->rules = rules_of_size(DEFAULT_PEGS, DEFAULT_COLORS);
    input_open(&file, path, &request->rules, &request->options);
    file.prompt = "Secret: ";

    while (!(request->secret && input_is_terminal(&file)) && input_line(&file, &line)) {
        if (!rules_given && !request->secret &&
            code_length(&given.values, fields_of(&given.values, line)) > 0)
            parser_set_rules(&file.parser, rules_for_secret(options, line));
        struct record record;
        if (!input_parse(&file, line, RECORD_CODE, &record))
            continue;
        if (request->secret) {
            input_reject(&file, "more follows the secret; a secret file holds one code");
        } else if (record.kind == RECORD_CODE) {
            request->rules = *input_rules(&file);
            request->secret_from_file = format_code(&request->rules, record.code);
            request->secret = request->secret_from_file.text;
        } else {
            rules_given |= file.parser.header.gives_rules;
        }
    }
    if (!request->secret)
        fail("%s: no code in it; write the secret on a line of its own",
             escape(text_of(path)).text);
    input_close(&file);
}

static void read_request(struct score_request *request, int argc, char **argv)
{
    struct options options;
    const char *source = NULL; /* of the secret, if not an operand */
    const char *secret_file = NULL;
    *request = (struct score_request){0};
    options_start(&options, argc, argv);
    for (int id; (id = options_next(&options)) != OPTIONS_END;) {
        if (id >= LONG_ONLY && id != OPTION_KEEP_GOING)
            options_exclusive(&options, &source);
        request->game |= id == 'g' || id == OPTION_SEED || id == OPTION_EVIL;
        request->header |= id == 'H';
        request->keep_going |= id == OPTION_KEEP_GOING;
        request->evil |= id == OPTION_EVIL;
        request->pairs |= id == OPTION_PAIRS;
        if (id == OPTION_SEED)
            request->seed = options.argument;
        else if (id == OPTION_SECRET_FILE)
            secret_file = options.argument;
    }
    if (request->game && request->pairs)
        fail_usage("--game and --pairs do not go together; choose one");
    if (request->keep_going && !request->game)
        fail_usage("--keep-going is for a hosted game; add -g");

    const bool secret_operand = !source && options.operand_count > 0;
    request->options = options.rules;
    request->secret = secret_operand ? options.operands[0] : NULL;
    request->guesses = options.operands + secret_operand;
    request->guess_count = options.operand_count - secret_operand;
    if ((request->game || request->pairs) && request->guess_count > 0)
        fail_usage("unexpected operand %s; --%s reads its guesses from stdin",
                   quote(text_of(request->guesses[0])).text,
                   source && !secret_file ? source : "game");
    if (!request->game && !request->pairs && !secret_operand && !secret_file)
        fail_usage("give a SECRET to score against, or -g to play a game");

    if (secret_file)
        read_secret_file(request, &options, secret_file);
    else
        request->rules = rules_for_secret(&options, text_of(secret_operand ? request->secret : ""));
}

int main(int argc, char **argv)
{
    struct score_request request;
    read_request(&request, argc, argv);
    if (request.game)
        return host_game(&request);
    (request.pairs             ? score_pairs
     : request.guess_count > 0 ? score_operands
                               : score_input)(&request);
    return output_finish(STATUS_DONE);
}
