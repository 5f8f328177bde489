#!/bin/sh
# Checks two rules of the source that no compiler enforces.
set -u
cd "$(dirname "$0")/.." || exit 2
status=0

# Prints "TAG FILE:LINE" for each definition of a struct, a union or an enum.
tags() {
    grep -rnoE --include='*.[ch]' '\<(struct|union|enum) \w+ \{' cmd lib |
        sed -E 's/(.*):\w+ (\w+) \{/\2 \1/'
}

# Prints "FOLDER FOLDER" for each include in lib: the folder that includes, and the one included.
includes() {
    grep -r --include='*.[ch]' '^#include ".*/' lib |
        sed -E 's|^(.*)/[^/]*:#include "(.*)/[^/]*".*|\1 lib/\2|'
}

tags | sort | awk '
    { places[$1] = places[$1] " " $2; count[$1]++ }
    END {
        for (tag in count)
            if (count[tag] > 1) { print "The tag " tag " is defined more than once:" places[tag]; failed = 1 }
        exit failed
    }' || status=1

if ! includes | sort -u | tsort >/dev/null; then
    echo 'The includes between those folders form a circle.'
    status=1
fi
exit $status
