/* Draws the strategy for Graphviz. A node reads like a book's line: answer, codes left, guess.
 * Symbols and names are letters and digits, so none needs escaping. */
#include "merged.h"

#include <inttypes.h>

#include "base/array.h"
#include "cli/display.h"
#include "text/write.h"

enum { PEG_POINTS = 26, KEY_PEG_POINTS = 14, LETTER_POINTS = 9 };

struct paint {
    const char *name;
    const char *fill;
    const char *ink; /* for text on it */
};

/* The first ten are in the board's order, and are also known by their initials. */
enum { PAINTS_WITH_INITIALS = 10 };
static const struct paint paints[] = {
    {"red", "#d62828", "white"},    {"green", "#2a9d3f", "white"},   {"blue", "#1f5fd6", "white"},
    {"yellow", "#ffd60a", "black"}, {"purple", "#7b2cbf", "white"},  {"orange", "#f98a1b", "black"},
    {"cyan", "#4cd7e8", "black"},   {"magenta", "#d633b5", "white"}, {"white", "#ffffff", "black"},
    {"tan", "#d2b48c", "black"},    {"black", "#1a1a1a", "white"},   {"pink", "#ffb3c9", "black"},
    {"brown", "#7f4f24", "white"},  {"grey", "#8d8d8d", "white"},    {"lime", "#b5e61d", "black"},
    {"navy", "#14286e", "white"},   {"teal", "#0f7c80", "white"},    {"maroon", "#7a1626", "white"},
    {"olive", "#76761a", "white"},  {"violet", "#c3a1f0", "black"},  {"gold", "#d4a017", "black"},
    {"silver", "#c9c9c9", "black"}, {"indigo", "#4b0082", "white"},  {"gray", "#8d8d8d", "white"},
};
static const struct paint plain_paint = {"", "#ffffff", "black"};
static const struct paint mark_paints[MARK_COUNT] = {[MARK_NEITHER] = {"", "#787c7e", "white"},
                                                     [MARK_ELSEWHERE] = {"", "#f0cc4a", "black"},
                                                     [MARK_RIGHT] = {"", "#4c9a47", "white"}};

/* The colour that is named after a paint, or -1. */
static int color_named(const struct rules *rules, size_t paint)
{
    if (rules->named)
        return color_from_text(rules, text_of(paints[paint].name));
    return paint >= PAINTS_WITH_INITIALS || rules_have_default_symbols(rules)
               ? -1
               : rules_color_of(rules, paints[paint].name[0]);
}

/* The colours that name no paint take the free ones in order. The letters of words have none. */
static const struct paint *paint_of(const struct rules *rules, int color)
{
    if (rules_are_words(rules))
        return &plain_paint;
    int unnamed_before = color;
    for (size_t paint = 0; paint < LENGTH(paints); paint++) {
        const int named = color_named(rules, paint);
        if (named == color)
            return &paints[paint];
        unnamed_before -= named >= 0 && named < color;
    }
    for (size_t paint = 0; paint < LENGTH(paints); paint++)
        if (color_named(rules, paint) < 0 && unnamed_before-- == 0)
            return &paints[paint];
    return &plain_paint;
}

/* Symbols may be signs that mean something to dot. */
static struct string dot_escape(const char *text)
{
    struct string escaped = {""};
    for (; *text; text++)
        string_append(&escaped,
                      *text == '\\'           ? "\\\\"
                      : strchr("<>&]", *text) ? "&#%d;"
                                              : "%c",
                      *text);
    return escaped;
}

/* Pegs are round, and the tiles of marks are square. */
static void draw_peg(const struct rules *rules, int color, const struct paint *paint, bool round)
{
    printf("<td width=\"%d\" height=\"%d\" border=\"1\" color=\"#555555\" %s"
           "bgcolor=\"%s\"><font color=\"%s\"><b>%s</b></font></td>",
           PEG_POINTS + LETTER_POINTS * (peg_columns(rules) - 1), PEG_POINTS,
           round ? "style=\"rounded\" " : "", paint->fill, paint->ink,
           dot_escape(rules->names[color]).text);
}

/* Marks are drawn on the guess that earned them. */
static void draw_answer(const struct rules *rules, struct code guess, struct score answer)
{
    static const char *const fills[MARK_COUNT] = {"#e6dfd0", "white", "black"};
    for (int peg = 0; peg < rules->pegs; peg++) {
        const enum mark mark = mark_at(rules, answer, peg);
        if (scores_are_marks(rules))
            draw_peg(rules, guess.peg[peg], &mark_paints[mark], false);
        else
            printf("<td fixedsize=\"true\" width=\"%d\" height=\"%d\" border=\"1\" "
                   "style=\"rounded\" color=\"%s\" bgcolor=\"%s\"></td>",
                   KEY_PEG_POINTS, KEY_PEG_POINTS, mark == MARK_NEITHER ? "#d5cdbd" : "black",
                   fills[mark]);
    }
}

static void draw_move(const struct merged *merged, uint32_t number)
{
    const struct rules *rules = &merged->rules;
    const struct book_move *move = &merged->moves[number];
    const struct tree_node *node = &move->node;
    const int widest = snprintf(NULL, 0, "%" PRIu64 " codes", merged->moves[0].node.codes);

    printf("  n%" PRIu32 " [tooltip=\"%s\", label=<<table border=\"0\" cellspacing=\"3\" "
           "cellpadding=\"1\"><tr>",
           number, dot_escape(format_code(rules, node->guess).text).text);
    if (move->parent != NO_MOVE)
        draw_answer(rules, merged->moves[move->parent].node.guess, node->answer);
    printf("<td width=\"%d\" align=\"right\">%" PRIu64 " code%s </td>", LETTER_POINTS * widest,
           node->codes, plural((long long)node->codes));
    for (int peg = 0; peg < rules->pegs; peg++)
        draw_peg(rules, node->guess.peg[peg], paint_of(rules, node->guess.peg[peg]), true);
    puts("</tr></table>>];");
    if (move->parent != NO_MOVE)
        printf("  n%" PRIu32 " -> n%" PRIu32 " [tooltip=\"%s\"];\n", move->parent, number,
               format_score(rules, node->answer).text);
}

void write_dot(const struct merged *merged, uint32_t depth)
{
    puts("digraph strategy {\n"
         "  graph [rankdir=LR, ordering=out, splines=line, nodesep=0.06, ranksep=1.4, pad=0.2,\n"
         "         fontname=Helvetica, fontsize=12, fontcolor=\"#555555\",\n"
         "         label=\"\\nEach box: the answer, the codes that still fit, and the next "
         "guess\"];\n"
         "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f1ebdd\", color=\"#b9ad94\",\n"
         "        margin=\"0.06,0\", height=0, fontname=Helvetica, fontsize=14];\n"
         "  edge [tailport=e, headport=w, arrowhead=none, color=\"#8c826c\"];");
    merged_walk(merged, 0, depth, draw_move);
    puts("}");
}
