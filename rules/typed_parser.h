/* rules/typed_parser.h - what loosely typed notation says: "nf3", "e2-e4", "ed5:", "0-0". */
#ifndef RULES_TYPED_PARSER_H
#define RULES_TYPED_PARSER_H

#include "rules/saying.h"
#include "rules/typed_lexer.h"

/* None if the span is not notation. */
void typed_parse(struct span span, struct dialect dialect, struct sayings *out);

#endif
