/* Reads lines from a descriptor. */
#ifndef TEXT_READ_H
#define TEXT_READ_H

#include "text/parser.h"

/* Waits for more bytes, or for the end of input. False, with errno set, if reading fails. */
bool read_more(int fd, struct lines *lines);

/* How many bytes are yet to be read: known for a file, and for a pipe whose writer has finished.
 * Otherwise -1. */
int64_t bytes_unread(int fd);

/* Like parser_next(), but reads when it needs more bytes. It never blocks, and it reads at most
 * once, so that a flood of comments cannot hold the caller. A negative `fd` is not read at all. */
enum line_status read_record(int fd, struct lines *lines, struct parser *parser, unsigned expected,
                             struct record *record, struct problem *problem);

#endif
