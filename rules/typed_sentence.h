/* rules/typed_sentence.h - the one grammar of moves said in words.
 * It tells who moves, what is taken and what a pawn becomes, and from where to where. Prepositions,
 * postpositions and case endings decide, and word order where there are none. */
#ifndef RULES_TYPED_SENTENCE_H
#define RULES_TYPED_SENTENCE_H

#include "rules/typed_clause.h"

/* Adds what the sentence could say, which may be nothing. */
void sentence_parse(const struct sentence *sentence, struct sayings *out);

#endif
