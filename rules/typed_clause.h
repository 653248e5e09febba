/* rules/typed_clause.h - a row of meanings sorted into pieces and places, each with the
 * preposition, postposition and adjectives that belong to it. rules/typed_sentence.h gives them
 * their roles. */
#ifndef RULES_TYPED_CLAUSE_H
#define RULES_TYPED_CLAUSE_H

#include "rules/saying.h"
#include "rules/vocabulary.h"

enum { MAX_TERMS = 32, MAX_PIECES = 3, MAX_PLACES = 2, NOT_SAID = -1 };

/* A word with one meaning chosen. */
struct term {
    enum sense_kind kind;
    int value;
    bool is_guess, is_notation, is_piece_and_file; /* as in struct edge */
    bool is_capital, is_emoji, continues_word, has_dash_after;
};

struct sentence {
    struct term terms[MAX_TERMS];
    int count;
};

struct adjectives {
    int colour, wing, hand; /* a sense's value, or NOT_SAID */
};

struct noun {
    const struct term *term;
    enum sense_kind mark; /* from SENSE_TO to SENSE_OBJECT, or SENSE_NONE */
    struct adjectives adjectives;
    bitboard squares; /* of a place */
    enum { A_PIECE, A_SQUARE, A_FILE, A_RANK } shape;
};

struct clause {
    struct noun pieces[MAX_PIECES], places[MAX_PLACES];
    int piece_count, place_count;
    struct adjectives loose;                  /* those that stand by no piece */
    const struct term *first[SENSE_TALK + 1]; /* of each kind; NULL if there is none */
    unsigned wings;                           /* that any word names */
    bool counts_from_own;                     /* as in struct saying */
};

/* False if the words do not hang together. Borrows the sentence. */
bool clause_read(const struct sentence *sentence, struct clause *out);

#endif
