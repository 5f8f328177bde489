/* The pictures of heroes and enemies. */
#include "board/pages/quest.h"
#include "board/ui/shapes.h"

enum { MENU_GAP = 2, LONGEST_NAME = 14 /* of an enemy of the campaign */ };
enum { PIXEL_ROWS = 2 * PICTURE_HEIGHT, SKETCH_HEIGHT = 3, SHEET_COLUMNS = 5, SHEET_STEP = 15 };

/* The sprite sheet. A picture has two rows of pixels to a line; a pixel is the symbol of the peg
 * whose hue it has, or a dot for none. Below is a sketch, for a terminal that lacks the colours or
 * Unicode. */
static const char *const sheet[] = {
    /* stranger, latch rat, ink slime, riddle moth, tumbler crab */
    "....HHH....    .HH....HH..    ......3....    ...J...J...    M.M.....M.M",
    "...HHHHH...    HSSH..HSSH.    .....33....    BB..J.J..BB    MMM.....MMM",
    "..HHCCCHH..    HSSHHHHSSH.    ...33333...    BPBBJJJBBPB    .M.99.99.M.",
    "..HC4C4CH..    .HHHHHHHH..    ..3K33333..    B4PBCJCBP4B    .M.C9.C9.M.",
    "..HCCCCCH..    .HCHHHHCH..    .3K3333333.    BPPBJJJBPPB    .MM11111MM.",
    "..HHCCCHH..    YHHHHHHHHY.    .399333993.    .BBBUUUBBB.    ..111Q111..",
    ".HHHHHHHHH.    ..HHSSHH..S    33C9333C933    ..BBJJJBB..    .111QCQ111.",
    ".HHHHHHHHH.    .HHH99HHH.S    3333CCC3333    .BPBUUUBPB.    .1111Q1111.",
    "HHHHHHHHHHH    .HHYYYYHHSS    33333333333    .BBB.J.BBB.    M.M11111M.M",
    "H.HH.H.HH.H    .SS....SS..    3.333.33.33    ..B.....B..    M.M.....M.M",
    "    .-.          ()___()         .---.        (\\ \\ / /)     (\\/) _ (\\/)",
    "   (? ?)         ( o o )        ( o O )       ( >(\")< )       \\(o.o)/  ",
    "   /| |\\         =\\ v /=~~     (__.~.__)      (/  V  \\)       //   \\\\  ",
    /* cipher wraith, abacus owl, padlock knight, vault wyrm, prism toad */
    "...FFFFF...    .0.......0.    ...YYYYY...    ..J.J....Z.    ...........",
    "..FFFFFFF..    .000000000.    ..YY...YY..    ..111...ZZZ    .999...999.",
    ".FCCFFFCCF.    .099909990.    Y.Y.....Y..    .14C11.ZZZZ    .9C9...9C9.",
    ".FC1FFFC1F.    .09C909C90.    YQQQQQQQQQ.    111111.ZZ.Z    .OOOOOOOOO.",
    "FFFFFFFFFFF    .099969990.    YQ1CQQQ1CQ.    9.9111ZZ...    OOOOOOOOOOO",
    "F.FFCCCFF.F    0000U6U0000    YQQQQCQQQQT    64.J1111..1    OCCCCCCCCCO",
    "..FFCCCFF..    00UJUJUJU00    0QQQCCCQQQT    ...JJ1111.1    .OOOOSOOOO.",
    "..AFFFFFA..    .0UJUJUJU0.    .QQQQCQQQQ.    ...JJ111111    .116442K35.",
    "..AAFAFAA..    ...6...6...    ..TT...TT..    .Q.11QQ11..    O116442K35O",
    "..A.A.A..A.    H11H44HH33H    .TTT...TTT.    QQQQQ4QQQ4Q    OO.OO.OO.OO",
    "   .-\"-.          ^___^          .---.        /\\ ^ ^ /\\       (o)_(o)  ",
    "  / 0 0 \\        ((O,O))        _|___|_      /  (o o)  \\     (  ___  ) ",
    "  |/\\/\\/|       -o-\"-\"-oo-     |_o_!_o_|         \\VV/~~>    _/\\\\___//\\_",
    /* gate sphinx, codemaker, knight, seer, rogue */
    "...QQ1QQ...    ..Q.QQQ.Q..    ..111....Y.    ...P.....K.    ..WWW......",
    "..3333333..    ..QQQ1QQQ..    ...YYY...Y.    ...PP...K9K    .WWWWWW....",
    ".QQJJJJJQQ.    ..5CCCCC5..    ..YYYYY..Y.    ..P4PP...K.    .WWJJJJ...Y",
    ".33CJJJC33.    .55C1C1C55.    ..YCCCC..Y.    PPPPPPPP.0.    .WWJCJC...Y",
    "QQQJJUJJQQQ    .55CCCCC55.    ..YYYYY.QQQ    ..JCJC...0.    ..WJJJJ...Y",
    "333JJCJJ333    9555CCC5559    333TTTYYYY.    ..J999...0.    .111111..QQ",
    ".QQ.JJJ.QQ.    55555555555    3Q3TTTT..0.    .PP999PPPJ.    11WWWWWWWJ.",
    ".UUUUUUUUU.    51525354565    333TTTT....    .PPP9PP..0.    1.00Q00....",
    "UUUU0U0UUUU    55555555555    .3YY.YY....    .PPPPPP..0.    ..WW.WW....",
    "JJJ.UUU.JJJ    55.55.55.55    ..YY.YYY...    PPPPPPPP.0.    .00...00...",
    "  /=====\\        \\^\\^/^/         _/^\\_  |        /\\    *       .-^-.   ",
    " /| o o |\\      <| O O |>        |-|-|  +      _/__\\_  |      (=o=o=) /",
    "(_|_\\-/_|_)     /|\\VVV/|\\       [(_+_)]/       (o  o)--|      /\\___/\\+ ",
};

/* White would vanish on a light page, so it is silver. A fallen fighter keeps only its eyes. */
static enum ink pixel_ink(const struct pen *pen, char pixel, bool fallen)
{
    static const char symbols[] = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *symbol = strchr(symbols, pixel == '9' && pen->canvas->look.light ? 'Y' : pixel);
    if (!symbol || fallen)
        return !symbol || pixel == 'C' ? INK_PAGE : INK_LIVE;
    return hue_ink((int)(symbol - symbols));
}

static void draw_pixels(struct pen *pen, const char *above, const char *below, bool fallen)
{
    for (int x = 0; x < PICTURE_WIDTH; x++) {
        const enum ink upper = pixel_ink(pen, above[x], fallen),
                       lower = pixel_ink(pen, below[x], fallen);
        if (lower == INK_PAGE)
            pen_write(pen, (struct style){.fore = upper}, text_of(upper == INK_PAGE ? " " : "▀"));
        else
            pen_write(pen, (struct style){lower, upper, false},
                      text_of(upper == lower ? " " : "▄"));
    }
}

void draw_picture(struct pen *pen, int picture, bool fallen)
{
    const int top = picture / SHEET_COLUMNS * (PIXEL_ROWS + SKETCH_HEIGHT);
    const int left = picture % SHEET_COLUMNS * SHEET_STEP;
    for (int line = 0; line < PICTURE_HEIGHT && pen_room(pen) >= PICTURE_WIDTH; line++) {
        const int row = top + 2 * line;
        if (look_is_smooth(pen->canvas->look))
            draw_pixels(pen, sheet[row] + left, sheet[row + 1] + left, fallen);
        else if (line >= 1 && line <= SKETCH_HEIGHT)
            pen_print(pen, fallen ? INK_FAINT : INK_TEXT, "%.*s", PICTURE_WIDTH,
                      sheet[top + PIXEL_ROWS + line - 1] + left);
        pen_next_line(pen);
    }
}

void draw_fighter(struct pen *pen, struct fighter fighter)
{
    const int width = min(pen_room(pen), FIGHTER_WIDTH), end = pen->x + width;
    if (width < PICTURE_WIDTH)
        return;
    if (fighter.picture != NO_PICTURE) {
        draw_picture(pen, fighter.picture, fighter.life == 0);
        write_gap(pen);
    }
    write_heading(pen, INK_TEXT, "%s", shorten(fighter.name, pen_room(pen)).text);
    draw_bar(pen, width, fighter.ink, fighter.life, fighter.full_life);
    pen_next_line(pen);
    const struct string blow = string_format(" -%d", fighter.last_blow);
    const struct string life = string_format("%d/%d", fighter.life, fighter.full_life);
    const int blow_width = fighter.last_blow > 0 ? (int)strlen(blow.text) : 0;
    if ((int)strlen(life.text) + blow_width <= pen_room(pen))
        pen_print(pen, INK_SOFT, "%s", life.text);
    else
        pen_print(pen, INK_SOFT, "%d", fighter.life);
    pen->x = max(pen->x, end - blow_width);
    if (blow_width > 0 && blow_width <= pen_room(pen))
        pen_bold(pen, INK_BAD, "%s", blow.text);
    pen_next_line(pen);
}

struct pen pen_beside_menu(struct canvas *canvas, int side, int lines)
{
    const struct box panel = canvas->regions[0];
    const int width = min(panel.x - MENU_GAP - 1, LONGEST_NAME);
    const int x = side < 0 ? panel.x - MENU_GAP - width : panel.x + panel.width + MENU_GAP + 1;
    if (width < PICTURE_WIDTH || lines > panel.height)
        return (struct pen){.canvas = canvas};
    return canvas_region(canvas,
                         (struct box){x, panel.y + (panel.height - lines) / 2, width, lines});
}
