/* The width of text. These run in the C locale, which knows no UTF-8. */
#include "support.h"
#include "text/text.h"

START_TEST(width_counts_columns)
{
    ck_assert_int_eq(text_width(text_of("")), 0);
    ck_assert_int_eq(text_width(text_of("João")), 4);
    ck_assert_int_eq(text_width(text_of("Joa\u0303o")), 4);
    ck_assert_int_eq(text_width(text_of("勇者")), 4);
    ck_assert_int_eq(text_width(text_of("\xe3o\xe5\x8b")), 4);
}
END_TEST

START_TEST(cutting_splits_nothing)
{
    ck_assert_uint_eq(text_cut(text_of("勇者"), 3).length, 3);
    ck_assert_uint_eq(text_cut(text_of("Joa\u0303o"), 3).length, 5);
    ck_assert_uint_eq(text_cut(text_of("Ana"), 9).length, 3);
    ck_assert_uint_eq(text_cut(text_of("Ana"), -1).length, 0);
}
END_TEST

START_TEST(only_well_formed_visible_characters_are_printable)
{
    ck_assert(text_is_printable(text_of("a\u00e3\u52c7\U0001f600")));
    /* Overlong, a surrogate, beyond Unicode, cut short, a control, and a line separator. */
    const char *const others[] = {"\xc1\x81", "\xed\xa0\x80", "\xf4\x90\x80\x80",
                                  "\xe5\x8b", "\xc2\x9b",     "\xe2\x80\xa8",
                                  NULL};
    for (size_t i = 0; others[i]; i++)
        ck_assert(!text_first_char(text_of(others[i])).printable);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, width_counts_columns);
    tcase_add_test(tests, cutting_splits_nothing);
    tcase_add_test(tests, only_well_formed_visible_characters_are_printable);
}
