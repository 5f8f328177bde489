/* A container's limits, read from a made-up /proc and /sys. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "support.h"
#include "sys/resources.h"

static const char *root;

static void make_root(void)
{
    root = scratch_folder();
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_root(void)
{
    ck_assert_int_eq(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

static void write_file(const char *name, const char *text)
{
    char path[256];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + 1; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

START_TEST(a_quota_is_rounded_up)
{
    ck_assert_uint_eq(cgroup_processors(root), UINT64_MAX);
    write_file("proc/self/cgroup", "0::/\n");
    write_file("sys/fs/cgroup/cpu.max", "max 100000\n");
    ck_assert_uint_eq(cgroup_processors(root), UINT64_MAX);
    write_file("sys/fs/cgroup/cpu.max", "250000 100000\n");
    ck_assert_uint_eq(cgroup_processors(root), 3);
    write_file("sys/fs/cgroup/cpu.max", "1000 50000\n");
    ck_assert_uint_eq(cgroup_processors(root), 1);
}
END_TEST

START_TEST(the_tightest_group_on_the_way_up_counts)
{
    write_file("proc/self/cgroup", "1:name=systemd:/other\n0::/pods/a pod/job\n");
    write_file("sys/fs/cgroup/other/cpu.max", "100000 100000\n");
    write_file("sys/fs/cgroup/cpu.max", "800000 100000\n");
    ck_assert_uint_eq(cgroup_processors(root), 8);
    write_file("sys/fs/cgroup/pods/a pod/job/cpu.max", "600000 100000\n");
    ck_assert_uint_eq(cgroup_processors(root), 6);
    write_file("sys/fs/cgroup/pods/cpu.max", "400000 100000\n");
    write_file("sys/fs/cgroup/pods/a pod/cpu.max", "max 100000\n");
    ck_assert_uint_eq(cgroup_processors(root), 4);
}
END_TEST

START_TEST(memory_is_what_the_processes_have_left)
{
    write_file("proc/self/cgroup", "0::/pod/job\n");
    write_file("sys/fs/cgroup/pod/job/memory.max", "max\n");
    ck_assert_uint_eq(cgroup_memory(root), UINT64_MAX);
    write_file("sys/fs/cgroup/pod/job/memory.max", "8000000000\n");
    ck_assert_uint_eq(cgroup_memory(root), 8000000000);
    write_file("sys/fs/cgroup/pod/memory.max", "9000000000\n");
    write_file("sys/fs/cgroup/pod/memory.stat", "anon_thp 1\nanon 2000000000\nfile 5000000000\n");
    ck_assert_uint_eq(cgroup_memory(root), 7000000000);
    write_file("sys/fs/cgroup/pod/memory.max", "1000000000\n");
    ck_assert_uint_eq(cgroup_memory(root), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_root, remove_root);
    tcase_add_test(tests, a_quota_is_rounded_up);
    tcase_add_test(tests, the_tightest_group_on_the_way_up_counts);
    tcase_add_test(tests, memory_is_what_the_processes_have_left);
}
