/* rules/vocabulary.h - the words in which people say moves.
 * They are the files of rules/words/, whose format docs/contributors/reading.md gives.
 * They are built in, and
 * indexed in static memory by the first call, which two threads must not make at once. */
#ifndef RULES_VOCABULARY_H
#define RULES_VOCABULARY_H

#include "rules/letters.h"

#include <stddef.h>

enum { MAX_SENSES = 3, MAX_WORD_LENGTH = 32 };

/* docs/contributors/reading.md says what each is for. */
enum sense_kind {
    SENSE_NONE,
    SENSE_PIECE, /* with the piece as its value, and so on for the next */
    SENSE_FILE,
    SENSE_RANK,
    SENSE_COUNT, /* any rank's word may be this too; the value is one less than the count */
    SENSE_COLOUR,
    SENSE_WING,
    SENSE_LENGTH, /* of castling; the value is its wing */
    SENSE_HAND,
    SENSE_TO, /* these five have the value 1 where they follow their noun */
    SENSE_ON,
    SENSE_FROM,
    SENSE_WITH,
    SENSE_OBJECT,
    SENSE_TAKES, /* and so have these two */
    SENSE_BECOMES,
    SENSE_EN_PASSANT,
    SENSE_CASTLE,
    SENSE_FORWARD,
    SENSE_SQUARE,
    SENSE_THE,
    SENSE_ANY,
    SENSE_AND, /* these five add nothing to a move */
    SENSE_PLAY,
    SENSE_PLEASE,
    SENSE_ASIDE,
    SENSE_CHECK,
    SENSE_NO, /* and these two are never part of one */
    SENSE_TALK,
};

struct sense {
    uint8_t kind, value;
};

static inline bool sense_is_filler(struct sense sense)
{
    return sense.kind >= SENSE_AND && sense.kind <= SENSE_CHECK;
}

/* One meaning of a word or phrase, in one language. */
struct entry {
    struct sense senses[MAX_SENSES]; /* in a row, as "конём" is "with" and "knight" */
    uint8_t language, length, tokens;
    bool is_guess; /* it only sounds like that, or is an everyday word too */
    uint16_t next;
    uint32_t spelling;
};

/* The entries spelt so, as struct spelling has it: the first after `previous`, which may be NULL.
 * NULL if there are no more. */
const struct entry *vocabulary_find(const int32_t *characters, int length,
                                    const struct entry *previous);

struct near_miss {
    const struct entry *entry;
    bool is_slip; /* letters were swapped, dropped or added, which seldom makes another word */
};

/* The nearest names of pieces, castling and wings that it could be a misspelling of, in the
 * languages whose bits are set. Returns how many it found, at most `room`. */
int vocabulary_near(const int32_t *characters, int length, unsigned languages,
                    struct near_miss *out, int room);

/* What is wrong with one line of a file of words; NULL if nothing is. */
const char *vocabulary_line_problem(const char *line, size_t size);

/* The first fault of the built-in files, whose faulty words are left out; NULL if there is none. */
const char *vocabulary_problem(enum language *language, int *line);

#endif
