/* The parser's slow path: any line that is not just as the tools write it. */
#ifndef TEXT_TYPED_LINE_H
#define TEXT_TYPED_LINE_H

#include "text/parser.h"

/* Reads `record->line`, whose number is `parser->bad_line`. */
bool typed_line_read(struct parser *parser, unsigned expected, struct record *record,
                     struct problem *problem);

#endif
