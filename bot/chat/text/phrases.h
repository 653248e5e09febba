/* bot/chat/text/phrases.h - all text that players see, from the one list in phrases.def.
 * There, {1} is the first parameter, *stars* make bold, `backticks` make something to type, and a
 * /command is spelled as its reader must type it. A WORDS_ phrase lists answers with | between.
 *
 * A phrase is its id and its parameters, packed into a string with control characters. It can be
 * joined to other markup, be a parameter itself, or label a button. It becomes words only when its
 * reader is known, as a reply is queued; ids are never stored.
 * Parameters are put in as they are, so they must be markup or have been through text_clean.
 *     const char *news = phrase(scratch, SAY_PLAYED, "1. e4", name);
 *     puts(phrases_spell(scratch, news)); */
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

enum { MAX_QUOTED = 40 }; /* characters of what a person typed, as a parameter */

#define phrase(scratch, ...) phrase_pack(scratch, __VA_ARGS__, (const char *)NULL)
__attribute__((sentinel)) const char *phrase_pack(struct scratch *scratch, enum phrase id, ...);

/* A phrase without parameters, as a constant string. */
const char *phrase_plain(enum phrase id);

/* The markup, with each phrase in it put into words. NULL stays NULL. Asserts that there is a
 * parameter for each place. */
const char *phrases_spell(struct scratch *scratch, const char *markup);

/* Whether `folded`, from text_fold, is one of those that a WORDS_ phrase lists. */
bool phrase_has_word(enum phrase words, const char *folded);

const char *colour_name(enum colour colour);
const char *piece_name(enum piece piece); /* "Knight" */
const char *piece_word(enum piece piece); /* "knight" */

/* Whether `folded`, from text_fold, is one of the |-separated `words`. */
bool is_one_of(const char *folded, const char *words);

#endif
