/* Stored files. Each test runs in a scratch folder of its own. */
#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"
#include "sys/store.h"

static struct path scratch;

static void enter_scratch(void)
{
    ck_assert(path_format(&scratch, "%s", scratch_folder()) && chdir(scratch.text) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    ck_assert_int_eq(nftw(scratch.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

static bool holds(const char *file, const char *wanted)
{
    char *bytes;
    size_t length;
    const bool same = store_read(file, 100, &bytes, &length) && length == strlen(wanted) &&
                      memcmp(bytes, wanted, length) == 0;
    free(bytes);
    return same;
}

START_TEST(paths_follow_the_xdg_specification)
{
    struct path path;
    setenv("HOME", "/home/ana", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_STATE_HOME", "relative", 1);
    ck_assert(store_path(STORE_DATA, "roster", &path));
    ck_assert_str_eq(path.text, "/data/mastermind/roster");
    ck_assert(store_path(STORE_STATE, "history", &path));
    ck_assert_str_eq(path.text, "/home/ana/.local/state/mastermind/history");
}
END_TEST

START_TEST(replacing_follows_links_and_keeps_the_mode)
{
    ck_assert(store_make_folders("a/b/link"));
    ck_assert_int_eq(symlink("../file", "a/b/link"), 0);
    ck_assert(store_replace("a/b/link", "old", 3));
    ck_assert_int_eq(chmod("a/file", 0640), 0);
    ck_assert(store_replace("a/file.saving", "left by a kill", 14));
    ck_assert(store_replace("a/b/link", "new", 3));
    struct stat status;
    ck_assert(holds("a/file", "new"));
    ck_assert(stat("a/file", &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert_int_ne(access("a/file.saving", F_OK), 0);
}
END_TEST

START_TEST(only_regular_files_are_replaced)
{
    ck_assert(mkfifo("fifo", 0600) == 0 && symlink("loop", "loop") == 0);
    ck_assert(!store_replace("fifo", "x", 1) && errno == ENOTSUP);
    ck_assert(!store_replace("loop", "x", 1) && errno == ELOOP);
}
END_TEST

START_TEST(reading_stops_at_the_limit)
{
    char *bytes;
    size_t length;
    ck_assert(!store_read("file", 3, &bytes, &length) && errno == ENOENT);
    ck_assert(store_replace("file", "four", 4));
    ck_assert(!store_read("file", 3, &bytes, &length) && errno == EFBIG);
    ck_assert(store_read("file", 4, &bytes, &length) && length == 4);
    free(bytes);
}
END_TEST

START_TEST(a_full_disk_leaves_no_half_record)
{
    ck_assert(store_append("file", "one", 3) && store_append("file", "two\n", 4));
    /* Check writes to a file too, so nothing is asserted while the limit holds. */
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    const bool appended = store_append("file", "three\n", 6);
    const bool replaced = store_replace("file", "one two three\n", 14);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!appended && !replaced && holds("file", "one\ntwo\n"));
}
END_TEST

START_TEST(a_lock_excludes_others_until_its_holder_dies)
{
    struct store_lock lock, second;
    ck_assert_int_eq(symlink("file", "link"), 0);
    const pid_t holder = fork();
    if (holder == 0) {
        store_lock("file", LOCK_WAIT, &lock);
        raise(SIGSTOP);
        _exit(0);
    }
    ck_assert_int_eq(waitpid(holder, NULL, WUNTRACED), holder);
    const bool excluded = !store_lock("link", LOCK_TRY, &second) && errno == EWOULDBLOCK;
    kill(holder, SIGKILL);
    ck_assert(excluded && store_lock("file", LOCK_WAIT, &lock));
    store_unlock(&lock);
    ck_assert_int_ne(access("file.lock", F_OK), 0);
}
END_TEST

START_TEST(setting_aside_overwrites_nothing)
{
    struct path aside;
    ck_assert(store_replace("file", "first", 5) && store_set_aside("file", &aside));
    ck_assert(store_replace("file", "second", 6) && store_set_aside("file", &aside));
    ck_assert_str_eq(aside.text, "file.damaged-2");
    ck_assert(holds("file.damaged-1", "first") && holds("file.damaged-2", "second"));
    ck_assert(!store_set_aside("file", &aside) && access("file.damaged-3", F_OK) != 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_scratch, remove_scratch);
    tcase_add_test(tests, paths_follow_the_xdg_specification);
    tcase_add_test(tests, replacing_follows_links_and_keeps_the_mode);
    tcase_add_test(tests, only_regular_files_are_replaced);
    tcase_add_test(tests, reading_stops_at_the_limit);
    tcase_add_test(tests, a_full_disk_leaves_no_half_record);
    tcase_add_test(tests, a_lock_excludes_others_until_its_holder_dies);
    tcase_add_test(tests, setting_aside_overwrites_nothing);
}
