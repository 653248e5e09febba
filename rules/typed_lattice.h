/* rules/typed_lattice.h - every way to cut a text into known words, in any of the languages.
 * Each edge gives a stretch of the text's spelling one meaning, so a path from its start to its end
 * is one reading. An unknown word has no edge, and so is never dropped. */
#ifndef RULES_TYPED_LATTICE_H
#define RULES_TYPED_LATTICE_H

#include "rules/typed_lexer.h"
#include "rules/vocabulary.h"

enum { MAX_EDGES = 256 };

struct edge {
    int start, end; /* in the spelling */
    struct sense senses[MAX_SENSES];
    unsigned languages; /* a bit for each in which it has that meaning */
    bool is_guess;
    bool is_notation;       /* a letter, digit or mark rather than a word */
    bool is_piece_and_file; /* a letter that has an edge for each */
};

struct lattice {
    const struct typed_text *text;
    struct spelling spelling;
    struct edge edges[MAX_EDGES]; /* in the order of their starts */
    int count;
};

/* False if a word is unknown, or there are too many. Borrows the text. */
bool lattice_build(const struct typed_text *text, struct dialect dialect, struct lattice *out);

#endif
