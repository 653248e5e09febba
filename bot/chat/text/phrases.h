/* bot/chat/text/phrases.h - all text that players see, from the one list in phrases.def.
 * There, {1} is the first parameter, *stars* make bold, `backticks` make something to type, and a
 * /command is spelled as its reader must type it. A WORDS_ phrase lists answers with | between.
 * Parameters are put in as they are, so they must be markup or have been through text_clean.
 *     phrase(scratch, SAY_PLAYED, "1. e4", name) */
#ifndef BOT_CHAT_TEXT_PHRASES_H
#define BOT_CHAT_TEXT_PHRASES_H

#include "rules/types.h"
#include "store/scratch.h"

enum phrase {
    NO_PHRASE,
#define PHRASE(name, text) SAY_##name,
#include "bot/chat/text/phrases.def"
#undef PHRASE
    PHRASE_COUNT
};

/* Returns markup. Asserts that there is a parameter for each place. */
#define phrase(scratch, ...) phrase_fill(scratch, __VA_ARGS__, (const char *)NULL)
__attribute__((sentinel)) const char *phrase_fill(struct scratch *scratch, enum phrase id, ...);

/* A phrase that has no parameters and no styles, as a constant string. */
const char *phrase_plain(enum phrase id);

const char *colour_name(enum colour colour);
const char *piece_name(enum piece piece); /* "Knight" */
const char *piece_word(enum piece piece); /* "knight" */

/* Whether `folded`, from text_fold, is one of the |-separated `words`. */
bool is_one_of(const char *folded, const char *words);

#endif
