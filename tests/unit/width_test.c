/* The width of text. These run in the C locale, which knows no UTF-8. */
#include "support.h"
#include "text/width.h"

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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, width_counts_columns);
    tcase_add_test(tests, cutting_splits_nothing);
}
