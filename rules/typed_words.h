/* rules/typed_words.h - what a text says that is more than notation: "knight to f3", "d4 please".
 * It is read in the person's language mixed with English. Failing that, it is read in each other
 * language of which it has a telling word. Every way to take its words (rules/typed_lattice.h) goes
 * through the grammar (rules/typed_sentence.h), and all that make sense are kept. */
#ifndef RULES_TYPED_WORDS_H
#define RULES_TYPED_WORDS_H

#include "rules/saying.h"
#include "rules/typed_lexer.h"

/* `sayings` holds what the whole text says as notation, if anything, and is added to. */
void typed_words_read(const struct typed_text *text, struct dialect dialect,
                      struct sayings *sayings);

#endif
