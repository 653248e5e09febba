/* rules/typed.h - a move as a person types it into a chat. Nothing here allocates.
 * The text is normalised (rules/typed_text.h) and read as notation (rules/typed_parser.h) or as
 * words (rules/typed_words.h), with no position in sight. All that it could say (rules/saying.h) is
 * then matched against the legal moves. A text of more than 160 characters is talk.
 * Exact notation in the player's own letters wins. Otherwise one fit is the move and several are a
 * question, and so is one that the player may not have meant.
 *     typed_read(&pos, "knight to f3", ENGLISH, &typed);
 *     if (typed.verdict == TYPED_MOVE) position_play(&pos, typed.fits.moves[0]); */
#ifndef RULES_TYPED_H
#define RULES_TYPED_H

#include "rules/letters.h"
#include "rules/saying.h"

enum typed_verdict {
    TYPED_TALK,      /* whatever the position */
    TYPED_MOVE,      /* fits.moves[0] is the move */
    TYPED_AMBIGUOUS, /* `fits` holds the choices, which may be just one */
    TYPED_ILLEGAL,   /* `said` is what was most likely meant; see rules/reason.h */
};

/* What a text says, whatever the position. */
struct utterance {
    struct sayings sayings;    /* none if it is talk */
    struct sayings in_english; /* what English letters make of it, where others are only assumed */
    enum language letters;
    bool is_unmistakable; /* it is plainly an order to move: a move even amid a group's talk */
    bool is_ascii;        /* else it hardly comes from one who writes English letters */
    bool has_square;      /* true of talk too */
};

struct typed {
    enum typed_verdict verdict;
    struct move_list fits;
    struct saying said;
    bool letters_clash; /* it is a question because assumed letters and English ones disagree */
};

void utterance_read(const char *typed, struct dialect dialect, struct utterance *out);
void utterance_match(const struct utterance *utterance, const struct position *pos,
                     struct typed *out);

/* Both steps at once, with the words of that language and its letters as chosen ones. */
void typed_read(const struct position *pos, const char *text, enum language language,
                struct typed *out);

/* A square alone, typed as loosely as a move may be; else NO_SQUARE. */
int typed_square(const char *typed);

#endif
