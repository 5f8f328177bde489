#include <stdlib.h>

#include "support.h"
#include "text/parser.h"
#include "text/write.h"

enum {
    CODES = RECORD_CODE,
    ANSWERS = RECORD_SCORE | RECORD_TURN | RECORD_UNDO | RECORD_SECRET,
    ROWS = EXPECT_TRANSCRIPT,
};

static void write_record(FILE *out, const struct parser *parser, const struct record *record)
{
    const struct rules *rules = &parser->header.rules;
    fputs(record->opens_game ? "> " : "", out);
    if (record->kind == RECORD_GAME)
        header_write(out, &parser->header);
    else if (record->kind == RECORD_CODE)
        write_code(out, rules, record->code);
    else if (record->kind == RECORD_SECRET)
        write_secret(out, rules, record->code);
    else if (record->kind == RECORD_TURN)
        write_turn(out, rules, record->turn);
    else if (record->kind == RECORD_SCORE)
        fprintf(out, "%s\n", format_score(rules, record->turn.score).text);
    else if (record->kind == RECORD_PAIR)
        fprintf(out, "%s %s\n", format_code(rules, record->code).text,
                format_code(rules, record->turn.guess).text);
    else
        fputs("undo\n", out);
}

/* The records in their plain form, with "> " where a game opens; then the problem, if any. */
static char *read_in_pieces(struct text source, unsigned expected, size_t piece)
{
    static struct parser parser;
    static struct lines lines;
    struct rules rules = board(4, 6, false);
    parser_start(&parser, &rules, NULL);
    lines_start(&lines);

    char *result;
    size_t size;
    FILE *out = open_memstream(&result, &size);
    for (enum line_status status = LINE_INCOMPLETE; status != LINE_END && status != LINE_BAD;) {
        struct record record;
        struct problem problem;
        status = parser_next(&parser, &lines, expected, &record, &problem);
        if (status == LINE_INCOMPLETE) {
            struct text some = {source.bytes, source.length < piece ? source.length : piece};
            lines_feed(&lines, &some);
            source = text_after(source, some.bytes - source.bytes);
        } else if (status == LINE_READY) {
            write_record(out, &parser, &record);
        } else if (status == LINE_BAD) {
            fprintf(out, "line %ld: %s", parser.bad_line, problem.text);
        }
    }
    fclose(out);
    return result;
}

static const char *read_bytes(struct text source, unsigned expected)
{
    static char result[3 * MAX_LINE];
    char *whole = read_in_pieces(source, expected, SIZE_MAX);
    char *dripped = read_in_pieces(source, expected, 1);
    ck_assert_str_eq(whole, dripped);
    snprintf(result, sizeof result, "%s", whole);
    free(whole);
    free(dripped);
    return result;
}

struct example {
    unsigned expected;
    const char *source;
    const char *result;
};

#define TWO_TURNS "> 1122 1 0\n1344 0 1\n"
#define CLASSIC "game pegs=4 colors=6 tries=10"

#define NAMES "symbols=red,green,blue,black,white,pink"
#define FOUR_LETTERS "game pegs=4 colors=26 tries=30 symbols=abcdefghijklmnopqrstuvwxyz"
#define WORDS FOUR_LETTERS " scoring=marks codes=3:00000000000000ab"
#define LETTERS CLASSIC " symbols=RGBYOW"
#define NUMBERS "game pegs=4 colors=9 tries=13 unique=1"

/* Each of these is TWO_TURNS. */
static const char *const tables[] = {
    "1 1122 1 0\n2 1344 0 1\n",
    "#,Guess,Black,White\n1,1122,1,0\n2,1344,0,1\n",
    "# Guess White Black\n1 1122 0 1\n2 1344 1 0\n",
    "# guess white black\n1122 0 1\n1 3 4 4 1 0\n",
    "# guess,white,black\n1122,0,1\n1344,1,0\n",
    "# Guess White Black\n1 1 1 2 2 0 1\n2. 1344 1 0\n",
    "# guess white black remarks\n1 1 1 2 2 0 1 good\n2 1 3 4 4 1 0\n",
    "# guess white black left\n1 1 2 2 0 1 256\n1 3 4 4 1 0 2\n",
    "\tguess\twhite\tblack\n0\t1 1 2 2\t0\t1\n1\t1 3 4 4\t1\t0\n",
    "guess,black,white,left\n1,1,2,2,1,0,12\n1,3,4,4,0,1,3\n",
    "[1 1,2 2],1,0\n1 3, 4 4: 0 1\n",
    "1,1 2,2 1 0\n1, 3, 4 4 0 1\n",
    "Turn #1 1 1 2 2 1 0\nTurn #2 1,3,4,4 0 1\n",
    "# the score of my guess\n# score of my guess\n1122 1 0\n1344 0 1\n",
    "guess,white,black\n1,1122,0,1\n2,1344,1,0\n",
    "Guess,B,S\n1122,0,1\n1344,1,0\n",
    "guess score left\n1122 1 black 0 white 256\n1344 0 1 44\n",
    "1122 1S 0B\n1344 1B 0S\n",
    "1 1 2 2 1,0\n1,3,4,4,0 1\n",
    "1 1 2 2 1 B, 0 W\n1 3 4 4 B: 0 W: 1\n",
    "1\t1\t2\t2\t1 0\n1;3;4;4;0,1\n",
    "Note,Peg 1,Peg 2,Peg 3,Peg 4,White,Black\nmy first,1,1,2,2,0,1\n,1,3,4,4,1,0\n",
    ",guess,white,black\n0,1122,0,1\n1,1344,1,0\n",
    "\"\",\"guess\",\"black\",\"white\"\n\"1\",1122,1,0\n\"2\",1344,0,1\n",
    "\"guess\" \"black\" \"white\"\n\"1\" 1122 1 0\n\"2\" 1344 0 1\n",
    "Guess,Whites,Blacks,Remarks\n1122,0,1,a good start, this\n1344,1,0,\n",
    ("Pupil;Guess no.;Note;Black pegs;My guess;White (misplaced)\nAna B;1;;1;1122;0\n"
     "Ana #2;2;\"a;b\";0;1,3,4,4;1\n"),
    "guess white black remarks\n1122 0 1 a good start\n1 3 4 4 1 0\n",
    "guess,black,white,left\n1,1,2,2,1,0,256\n1344,0,1,44\n",
    "Peg 1,Peg 2,Peg 3,Peg 4,Cows,Bulls\n1,1,2,2,0,1\n1,3,4,4,1,0\n",
    "Guess\tB\tH\n1122\t0\t1\n1344\t1\t0\n",
    "Score,Guess\n1A0B,1122\n\"0,1\",1344\n",
    ("## Mine\n| # | **Guess** | White | Black |\n|--|:-:|---|---|\n| 1 | `1122` | 0 | 1 |\n"
     "| 2 | 1344 | 1 | 0 |\n"),
    "1122 => 1 bull 0 cows\n1344 - 0 blacks and 1 white\n",
    "1122 \u2013 1 hit, 0 blows\n1344 0H1B\n",
    "Guess 1: [1, 1, 2, 2] -> 1 Black 0 White\nTurn #2 - 1344 black=0 white=1\n",
    "Guess: 1122, Black: 1, White: 0\nAna's second: 1 3 4 4 w\n",
};

static const struct example accepted[] = {
    {EXPECT_SECRETS, "My codes\nname,Secret\nAna,3632\nRui,1122\n", "3632\n1122\n"},
    {CODES, "guess\n1. 3632\n2 1122\n", "3632\n1122\n"},
    {RECORD_PAIR, "guess,secret\n1122,3632\n1122 3632\n", "3632 1122\n3632 1122\n"},
    {ROWS, "game pegs=4 colors=6,,\ngame,pegs=4,colours=6\ngame pegs=4; colors=6;\n",
     CLASSIC "\n" CLASSIC "\n" CLASSIC "\n"},
    {ROWS, "game breaker=Ana,,\n\"game breaker=\"\"A, B\"\"\",,\ngame breaker=exec:a;\n",
     CLASSIC " breaker=Ana\n" CLASSIC " breaker=\"A, B\"\n" CLASSIC " breaker=exec:a;\n"},
    {ROWS, "game skill=3 puzzle=easy maker=A daily=1 date=2026-12-25 seconds=1.5\ngame\n",
     CLASSIC " maker=A seconds=1.5 date=2026-12-25 daily=1 puzzle=easy skill=3\n" CLASSIC
             " maker=A\n"},

    {ROWS, LETTERS "\nR|G|B|Y|B W\nguess score note\nRGBY B W fine\n",
     LETTERS "\n> RGBY 1 1\nRGBY 1 1\n"},
    {ROWS, "game rules=super\ngame tries=3 Rules=Bulls colors=8,,\n",
     "game pegs=5 colors=8 tries=12\ngame pegs=4 colors=8 tries=3 unique=1\n"},
    {ROWS, "game pegs=3\ngame rules=house\n",
     "game pegs=3 colors=6 tries=10\ngame pegs=3 colors=6 tries=10\n"},
    {ROWS, "game hints=1\n1122 4 0\n1122 4 0\ngame hints=1\n",
     CLASSIC " hints=1\n> 1122 4 0\n> 1122 4 0\n" CLASSIC " hints=1\n"},
    {ROWS, "game breaker=A\nplayer,guess,score\nB,1122,00\ngame breaker=A\n",
     CLASSIC " breaker=A\n" CLASSIC " breaker=B\n> 1122 0 0\n" CLASSIC " breaker=A\n"},
    {ROWS, "game venue=a nodes=9 cores=2 shard=1\n", CLASSIC "\n"},
    {ROWS, "game breaker=Player#1 maker=#2 # 3\n", CLASSIC " maker=\"#2\" breaker=\"Player#1\"\n"},
    {ROWS, "#1122 1 0\n# 1 1122 1 0\n#1 1 2 2 1 0\n#1 is best\n", ""},
    {ROWS, "1122 B\n" NUMBERS "\n7385 BW\n7385 SB\n7385 2S\n",
     "> 1122 1 0\n" NUMBERS "\n> 7385 1 1\n7385 1 1\n7385 2 0\n"},
    {ROWS,
     "Wordle 1,234 4/6*\n1122 1 0\nWordle #12 X/6\n1344 0 1\nMastermind 2026-12-25, classic: "
     "4/10\n",
     CLASSIC "\n> 1122 1 0\n" CLASSIC "\n> 1344 0 1\n" CLASSIC "\n"},
    {ROWS, "guess,white,black\n" CLASSIC "\n1122,0,1\n1344 0 1\n1. 1,1,2,2,0,1\n1,3,4,4 0 1\n",
     CLASSIC "\n" TWO_TURNS "1122 1 0\n1344 0 1\n"},
    {ROWS, "guess;white;black;score\ngame scoring=marks\n1122;0;1;G...\n",
     CLASSIC " scoring=marks\n> 1122 G...\n"},
    {RECORD_PAIR, "guess,secret\n" CLASSIC "\n1122,3632\n3632 1122\n",
     CLASSIC "\n3632 1122\n3632 1122\n"},
    {ROWS, "Game no.,guess,black,white\nGame 1,1122,1,0\n,1344,0,1\nGame 2,1122,1,0\n",
     CLASSIC "\n" TWO_TURNS CLASSIC "\n> 1122 1 0\n"},
    {ROWS,
     "game maker=M hints=1\nplayer,guess,black,white\n\"A, "
     "#1\",1122,1,0\n\"A,\u00a0#1\",1344,0,1\nB,1122,1,0\n",
     CLASSIC " maker=M hints=1\n" CLASSIC " maker=M breaker=\"A, #1\" hints=1\n" TWO_TURNS CLASSIC
             " maker=M breaker=B\n> 1122 1 0\n"},
    {ROWS,
     "secret,guess,black,white\n3632,1122,1,0\n,1344,0,1\n1344,1344,4,0\n3632,1344,4,0\n?,1122,1,"
     "0\n",
     TWO_TURNS "secret 3632\n> 1344 4 0\n> 1344 4 0\nsecret 3632\n> 1122 1 0\n"},
    {ROWS,
     "guess,black,white,secret\n1122,1,0,\n1344,0,1,3632\n1122,1,0,\n1344,0,1,3652\ngame "
     "pegs=2\n12,0,0,33\n",
     TWO_TURNS "secret 3632\n" TWO_TURNS
               "secret 3652\ngame pegs=2 colors=6 tries=10\n> 12 0 0\nsecret 33\n"},

    {ROWS, "game pegs=3 symbols=\"-;(\u00e9\"\n-(; 1 0\n1. - ( \u00c9 -> 1A0B\n",
     "game pegs=3 colors=4 tries=10 symbols=\"-;(\u00e9\"\n> -(; 1 0\n-(\u00e9 1 0\n"},
    {CODES, "game,symbols=+1=,pegs=2,,\n1=\n", "game pegs=2 colors=3 tries=10 symbols=+1=\n1=\n"},
    {CODES, "game colors=36\nz0a9\n", "game pegs=4 colors=36 tries=40\nZ0A9\n"},
    {ROWS,
     "game " NAMES ",,\nBlack, WHITE red-red 1 black 0 white\nguess,white,black\n"
     "2 black - white - red - red 0 1\n",
     CLASSIC " " NAMES "\n> black,white,red,red 1 0\nblack,white,red,red 1 0\n"},
    {ANSWERS, "game scoring=blacks\n2\n1122 - 3 bulls\n", CLASSIC " scoring=blacks\n2\n> 1122 3\n"},
    {ANSWERS,
     "game scoring=marks\ng_yX\n2 0 1 0\n\U0001f7e9\u2b1b\ufe0f\U0001f7e8\u2b1c\n"
     "1122 - y - g\n1122 - -y-g\nG\u2026\n",
     CLASSIC " scoring=marks\nG.Y.\nG.Y.\nG.Y.\n> 1122 .Y.G\n1122 .Y.G\nG...\n"},
    {CODES, WORDS "\ngame\nUndo\n", WORDS "\ngame\nundo\n"},
    {ANSWERS, WORDS "\nundo\nundo y...\nGame: Y...\ngame\n",
     WORDS "\nundo\n> undo Y...\ngame Y...\n" WORDS "\n"},

    {CODES, "1122\n1 1 2 2\n1,1,2,2\n1-1-2-2\n[1, 1, 2, 2]\n", "1122\n1122\n1122\n1122\n1122\n"},
    {CODES, "\"1122\"\n'1','1','2','2'\n\u201c1122\u201d\n (1 1 2 2) # a\n",
     "1122\n1122\n1122\n1122\n"},
    {CODES, "\ufeff1122\r\n\r\n,,\r1123\r\u00a01124\xa0\n\ufeff1125", "1122\n1123\n1124\n1125\n"},
    {CODES, "game symbols=RGBYOP\nrgBy\nr-g-b-y\n", CLASSIC " symbols=RGBYOP\nRGBY\nRGBY\n"},
    {CODES, "game symbols=GAME\nGAME\ngame\ng a m e\n",
     "game pegs=4 colors=4 tries=10 symbols=GAME\nGAME\n"
     "game pegs=4 colors=4 tries=10 symbols=GAME\nGAME\n"},
    {RECORD_PAIR, "3632 1122\n3,6,3,2;1,1,2,2\n3632 -> 1 1 2 2\n",
     "3632 1122\n3632 1122\n3632 1122\n"},
    {ANSWERS, "1 2\n1,2\n(1,2)\n1/2\n1 / 2\n12\n", "1 2\n1 2\n1 2\n1 2\n1 2\n1 2\n"},
    {ANSWERS, "1A2B\n1b2w\n2w 1b\nbww\nW b W\n1 black, 2 white\n",
     "1 2\n1 2\n1 2\n1 2\n1 2\n1 2\n"},
    {ANSWERS, "-\n2w\n3A\n0A0B\n00\nbbbb\nUNDO\n", "0 0\n0 2\n3 0\n0 0\n0 0\n4 0\nundo\n"},
    {ANSWERS, "1122->1 0\n1344:w\nsecret: 3632\n", TWO_TURNS "secret 3632\n"},
    {ANSWERS, "game pegs=1\n1 0\n0 0\n1 0 0\n",
     "game pegs=1 colors=6 tries=10\n1 0\n0 0\n> 1 0 0\n"},
    {ANSWERS, "game pegs=10\n10 0\n", "game pegs=10 colors=6 tries=16\n10 0\n"},
    {ROWS, "1. 1122 1 0\n2) 1344 w\n", TWO_TURNS},
    {ROWS, "1.1122|10\n2) 1 3 4 4\t0\u00a01", TWO_TURNS},
    {ROWS, "Game night\nSecret codes\nsep=;\nGuess;Black;White\n1122;1;0\n;;\n1344;0;1\n",
     TWO_TURNS},
    {ROWS, "\"guess\",\"white\",\"black\"\n\"1122\",\"0\",\"1\"\n1344 1 0\n", TWO_TURNS},
    {ROWS, "TURN,white,guess,black\n1,0,1122,1\n2.,1,\"1 3 4 4\",0\n", TWO_TURNS},
    {ROWS, "guess white black\n1122 0 1\nGame 2,,\n1122 0 1\ngame x=y\n1122 1 0\n",
     "> 1122 1 0\n" CLASSIC "\n> 1122 1 0\n" CLASSIC "\n> 1122 1 0\n"},
    {ROWS, "1122 4 0\nsecret 1122\nsecret 1111\n1122 4 0\n1122 1 0\n",
     "> 1122 4 0\nsecret 1122\n> secret 1111\n> 1122 4 0\n> 1122 1 0\n"},
    {ROWS,
     "game colours=8 maker=A hints=2 forfeit=late\nGame 3\ngame breaker=a,b # c\ngame tries=3\n",
     "game pegs=4 colors=8 tries=12 maker=A hints=2 forfeit=late\n"
     "game pegs=4 colors=8 tries=12 maker=A\ngame pegs=4 colors=8 tries=12 breaker=a,b\n"
     "game pegs=4 colors=6 tries=3\n"},
    {ROWS, "game unique=1 breaker=\"Jo\u00e3o \\\"#\\\\\\x1B\\x41\"\n",
     CLASSIC " unique=1 breaker=\"Jo\u00e3o \\\"#\\\\\\x1bA\"\n"},
};

static const struct example refused[] = {
    {ROWS, "1 1 2 2 3 1 0", "is not a score"},
    {ROWS, "3632 1122 1 0", "is not a score"},
    {ROWS, "Guess 1: 1172 1 0", "-c 7"},
    {ROWS, "1122 1 0\nguess RGBX score bw", "line 2: "},
    {ROWS, "guess,black,white,left\n1122,,1,2", "does not match the header"},
    {ROWS, "guess,black,white,secret\n1122,1,0,3672", "\"3672\" has the colour 7"},
    {ROWS, "guess,black,white,secret\n1122,1,0,3632\nsecret 3633", "another secret"},
    {ROWS, "player,guess,black,white\nAna,1172,1,0\nguess,black,white\n1122,1,0", "line 2: "},
    {ROWS, "game color=8", "the key for that rule is colors"},
    {ROWS, "game Colour=8\nguess,black,white", "line 1: \"Colour\" is not a key"},
    {ROWS, "game pges=5", "is pegs"},
    {ROWS, "game try=6", "is tries"},
    {ROWS, "game holes=5", "is pegs"},
    {ROWS, "game duplicates=no", "is unique, and unique=1 forbids repeats"},
    {ROWS, "game rows=8", "is tries"},
    {ROWS, "game cods=3:ab", "is codes"},
    {ROWS, "game breaker=Player #1", "put the name in double quotes"},
    {ROWS, "#1 1122 1 0", "may be a row or a comment"},
    {ROWS, "#1 1 1 2 2 1 0", "may be a row or a comment"},
    {ROWS, "1 1,2,2 1 0", "has 2 pegs"},
    {ROWS, "1,1 1 2,1,0", "has 2 pegs"},
    {ROWS, "| #1 | 1122 | 1 | 0 |", "may be a row or a comment"},
    {ROWS, "game,guess,white,black\n#1,1122,0,1", "may be a row or a comment"},
    {CODES, "#1 1122", "may be a row or a comment"},
    {ROWS, NUMBERS "\n7385 B", "ambiguous"},
    {ANSWERS, NUMBERS "\nbb", "ambiguous"},
    {ROWS, LETTERS "\nR G B Y W: B W", "has 5 pegs"},
    {ROWS, LETTERS "\nR G B Y C -> B", "\"R G B Y C\" is not a code"},
    {ROWS, LETTERS "\nR G B Y W,B W", "has 5 pegs"},
    {ROWS, LETTERS "\nR,G,B,Y,W B W", "has 5 pegs"},
    {ROWS, LETTERS "\n[R G B Y W] B W", "has 5 pegs"},
    {ROWS, LETTERS "\nR G B: B W", "has 3 pegs"},
    {ROWS, LETTERS "\nR G B\tB\tW", "has 3 pegs"},
    {ROWS, LETTERS "\nR,G,B B W", "has 3 pegs"},
    {ROWS, LETTERS "\nguess,score\nR G B,B W", "has 3 pegs"},
    {ROWS, "game " NAMES " scoring=blacks\nred red blue: black 1", "has 3 pegs"},
    {ROWS, "Peg 1,Peg 2,Peg 3,Peg 4,black,white,left\n1,,2,2,1,0,2", "has 3 pegs"},
    {RECORD_PAIR, "3 6 3, 2 1 1 2 2", "has 3 pegs"},
    {CODES, "1: 1 2 2", "is not a code"},
    {ROWS, "guess,white,black\n" CLASSIC "\n1122 3 1", "cannot be"},
    {ROWS, "Ana 1172 1/2", "line 1: "},
    {ROWS, "1122 1 0\nGuess 2 1122 1/6", "line 2: "},
    {ROWS, "game symbols=RGBYOP\nred green blue red 1 0", "--symbols red,green,blue"},
    {ROWS, "game " NAMES "\nred red blue 1 0", "has 3 pegs, not 4"},
    {ROWS, "game " NAMES "\nred red blue gren 1 0", "the colour gren"},
    {ROWS, "game symbols=red,undo", "keyword"},
    {ROWS, "game symbols=red,RED", "twice"},
    {ROWS, "game pegs=10 colors=13", "10^11"},
    {ROWS, "game codes=words.txt", "COUNT:CHECKSUM"},
    {ROWS, "game guesses=1:a", "needs a list of secrets"},
    {ROWS, "game scoring=marks\n\U0001f7e9\u2b1b\U0001f7e8\u2b1c", "write its guess before it"},
    {CODES, "game symbols=ace\u00e9\ne\u0301 a c e", "decomposed accent"},
    {ROWS, "1122 G.Y.", "--scoring marks"},
    {ROWS, "game scoring=marks\n1122 G.Y", "has 3 marks, not 4"},
    {ROWS, "game scoring=marks\n1122 GGYG", "cannot be"},
    {ROWS, "game scoring=blacks\n1122 1 0", "one number"},
    {ROWS, "game scoring=blacks\n1122 5", "more than the 4 pegs"},
    {CODES, "game pegs=11", "from 1 to 10"},
    {CODES, "3.632", "format the column as text"},
    {CODES, "\"3,632\"", "format the column as text"},
    {CODES, "1122\nguess", "line 2: "},
    {ANSWERS, "RGBX: 1 0", "has the colour R"},
    {CODES, "112", "has 3 pegs, not 4"},
    {CODES, "\n#\n11223", "line 3: \"11223\" has 5 pegs, not 4; write 4, or play with -p 5"},
    {CODES, "1728", "-c 8"},
    {CODES, "1120", "-c 10"},
    {CODES, "RGBY", "--symbols"},
    {CODES, "11 22", "is not a code"},
    {CODES, "1122 1 0", "is not a code"},
    {CODES, "11\0332", "\"11\\x1b2\""},
    {CODES, "secret 1122", "does not belong"},
    {CODES, "game unique=1\n1122", "repeats the colour 1"},
    {CODES, "game colors=10\n123", "leading zeros"},
    {RECORD_PAIR, "1122", "only one code"},
    {ANSWERS, "2B", "ambiguous"},
    {ANSWERS, "1122 2b", "ambiguous"},
    {ANSWERS, "xxo", "disagree"},
    {ANSWERS, "++-", "disagree"},
    {ANSWERS, "3 2", "more than the 4 pegs"},
    {ANSWERS, "3 1", "cannot be"},
    {ANSWERS, "1", "is not a score"},
    {ANSWERS, "1b 2b", "is not a score"},
    {ANSWERS, "1122 -1 0", "is not a score"},
    {ANSWERS, "1172 1 0", "-c 7"},
    {ANSWERS, "game symbols=RGBW\nbbww", "both a code and a score"},
    {ANSWERS, "game pegs=2\n10", "is not a score"},
    {ANSWERS, "game pegs=10\n10", "is not a score"},
    {ROWS, "1122", "has no score"},
    {ROWS, "1122 1 0\n#N/A,1,0", "line 2: \"#N/A\" is not a code"},
    {ROWS, "1122.0,1.0,0.0", "\"1122.0\" is not a code"},
    {ROWS, "undo", "does not belong"},
    {ROWS, "My games\n1122 1 0", "line 1: "},
    {ROWS, "\nMy games", "line 2: "},
    {ROWS, "2026 games\nguess black white", "line 1: "},
    {ROWS, "a\nb\nc\nd\ne\nf\nguess black white", "line 1: "},
    {ROWS, "1122 1 0\ntitle\nguess black white", "line 2: "},
    {ROWS, "title\nguess,black,note\n1122,1,x", "line 2: \"guess,black,note\" is not a header"},
    {ROWS, "guess white black\n1122 01", "does not match the header"},
    {ROWS, "game pegs=11", "pegs must be a number from 1 to 10"},
    {ROWS, "game breaker=Ana Rita", "double quotes"},
    {ROWS, "game breaker=\"Ana", "no closing quote"},
    {ROWS, "game breaker=\"\\q\"", "bad escape"},
    {ROWS, "game breaker=\"\\x00\"", "zero byte"},
    {ROWS, "game:pegs=5", "not a game line"},
    {ROWS, "game colors=5 symbols=RGB", "are 3 colours, not 5"},
    {ROWS, "game pegs=7 unique=1", "need 7 colours"},
};

START_TEST(accepts)
{
    const struct example *example = &accepted[_i];
    ck_assert_str_eq(read_bytes(text_of(example->source), example->expected), example->result);
}
END_TEST

START_TEST(reads_tables)
{
    ck_assert_str_eq(read_bytes(text_of(tables[_i]), ROWS), TWO_TURNS);
}
END_TEST

START_TEST(refuses)
{
    const struct example *example = &refused[_i];
    const char *result = read_bytes(text_of(example->source), example->expected);
    ck_assert_msg(strstr(result, "line ") && strstr(result, example->result), "%s gave: %s",
                  example->source, result);
}
END_TEST

START_TEST(refuses_utf16_and_long_lines)
{
    ck_assert(strstr(read_bytes((struct text){"\xff\xfe"
                                              "1\0",
                                              4},
                                ROWS),
                     "UTF-16"));
    ck_assert(strstr(read_bytes((struct text){"\0"
                                              "1\0"
                                              "1",
                                              4},
                                CODES),
                     "UTF-16"));

    ck_assert(strstr(read_bytes((struct text){"\xfe\xff\0#\0\n", 6}, CODES), "UTF-16"));
    ck_assert(strstr(read_bytes((struct text){"\xff\xfe\n\0", 4}, CODES), "UTF-16"));

    char line[MAX_LINE + 2];
    memset(line, ' ', sizeof line);
    memset(line, '1', 4);
    line[MAX_LINE] = '\r';
    ck_assert_str_eq(read_bytes((struct text){line, MAX_LINE + 1}, CODES), "1111\n");
    line[MAX_LINE] = ' ';
    ck_assert(strstr(read_bytes((struct text){line, MAX_LINE + 1}, CODES), "over 4096 bytes"));
}
END_TEST

START_TEST(any_name_comes_back_as_written)
{
    struct random random = random_from_text("names");
    for (int round = 0; round < 2000; round++) {
        static const char *const pieces[] = {"a",      " ",    "#",    "\"",   "\\",     "\n",
                                             "\t",     "=",    "\xc3", "\xa0", "\u00e0", "\u00a0",
                                             "\u2028", "\x7f", "'",    ",",    ";"};
        char name[64] = "";
        char *end = name;
        for (uint64_t count = 1 + random_below(&random, 8); count > 0; count--)
            end = stpcpy(end, pieces[random_below(&random, LENGTH(pieces))]);

        char line[512];
        struct header header = {.rules = board(4, 6, false), .breaker = name};
        FILE *out = fmemopen(line, sizeof line, "w");
        header_write(out, &header);
        fclose(out);
        struct text keys = {line + strlen("game"), strlen(line) - strlen("game\n")};
        struct header_store store;
        struct problem problem;
        ck_assert(text_is_printable(keys));
        ck_assert(header_read(keys, &(struct rule_options){0}, &header, &store, &problem));
        ck_assert_str_eq(header.breaker, name);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, accepts, 0, LENGTH(accepted));
    tcase_add_loop_test(tests, reads_tables, 0, LENGTH(tables));
    tcase_add_loop_test(tests, refuses, 0, LENGTH(refused));
    tcase_add_test(tests, refuses_utf16_and_long_lines);
    tcase_add_test(tests, any_name_comes_back_as_written);
}
