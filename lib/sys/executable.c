#include "sys/executable.h"

#include <stdlib.h>

#if defined __APPLE__
#include <mach-o/dyld.h>

bool executable_path(struct path *path)
{
    struct path started;
    uint32_t size = sizeof started.text;
    return _NSGetExecutablePath(started.text, &size) == 0 && realpath(started.text, path->text);
}

#elif defined __FreeBSD__
#include <sys/types.h>

#include <sys/sysctl.h>

bool executable_path(struct path *path)
{
    const int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    size_t size = sizeof path->text;
    return sysctl(name, sizeof name / sizeof *name, path->text, &size, NULL, 0) == 0;
}

#else
#include <unistd.h>

bool executable_path(struct path *path)
{
    *path = (struct path){0};
    return readlink("/proc/self/exe", path->text, sizeof path->text - 1) > 0;
}
#endif
