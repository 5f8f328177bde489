/* Cuts a stream of bytes into lines that end in LF, CRLF or CR. The caller does the reading. */
#ifndef TEXT_LINES_H
#define TEXT_LINES_H

#include "base/problem.h"
#include "text/text.h"

enum { MAX_LINE = 4096, LINES_BUFFER = 65536 };

/* Starts as all zeros, or from lines_start(), which saves clearing the whole buffer. */
struct lines {
    long number; /* of the line last returned, from 1 */
    uint64_t bytes_fed;
    size_t start, end;        /* of the bytes not yet returned */
    size_t next_cr, next_nul; /* cached by find_byte() */
    bool ended;               /* no more bytes will come */
    bool after_cr;            /* an LF that comes next belongs to the last line */
    bool skipping;            /* inside a line that was refused for its length */
    char buffer[LINES_BUFFER];
};

#define UTF16_PROBLEM \
    "this is UTF-16, or has a zero byte; save it as UTF-8 text, or use iconv -f UTF-16 -t UTF-8"

enum line_status {
    LINE_READY,
    LINE_INCOMPLETE, /* feed more bytes, then ask again */
    LINE_END,
    LINE_BAD,        /* too long, or UTF-16; asking again goes on with the next line */
    LINE_UNREADABLE, /* only from read_record(): read() failed, and errno says why */
};

void lines_start(struct lines *lines);

/* The line, without its end, is valid until the next call to lines_room(). */
enum line_status lines_next(struct lines *lines, struct text *line, struct problem *problem);

/* Where to put up to `*size` more bytes. After LINE_INCOMPLETE there is always room. */
char *lines_room(struct lines *lines, size_t *size);

/* Says how many bytes were put there; 0 is the end of input, as from read(). */
void lines_fed(struct lines *lines, size_t count);

/* Feeds from memory: takes what fits from the front of `source`, and ends when it is empty. */
void lines_feed(struct lines *lines, struct text *source);

#endif
