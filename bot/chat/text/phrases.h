/* bot/chat/text/phrases.h - all text that players see, from the one list in phrases.def.
 * A phrase is its id and its parameters, packed into a string with control characters. It can be
 * joined to other markup, be a parameter itself, or label a button. It becomes words only when its
 * reader is known, as a reply is queued; ids are never stored.
 * Parameters are put in as they are, so they must be markup or have been through text_clean.
 *     const char *news = phrase(scratch, SAY_PLAYED, "1. e4", name);
 *     puts(phrases_spell(scratch, IN_ENGLISH, news)); */
#ifndef BOT_CHAT_TEXT_PHRASES_H
#define BOT_CHAT_TEXT_PHRASES_H

#include "bot/chat/text/catalogue.h"
#include "rules/types.h"
#include "store/scratch.h"

enum phrase {
    NO_PHRASE,
#define ENTRY(name, ...) SAY_##name,
#include "bot/chat/text/phrases.def"
    PHRASE_COUNT
};

enum { MAX_QUOTED = 40 }; /* characters of what a person typed, as a parameter */

#define phrase(scratch, ...) phrase_pack(scratch, __VA_ARGS__, (const char *)NULL)
__attribute__((sentinel)) const char *phrase_pack(struct scratch *scratch, enum phrase id, ...);

/* A phrase without parameters, as a constant string. */
const char *phrase_plain(enum phrase id);

/* The markup, with each phrase in it put into words. NULL stays NULL. Asserts that there is a
 * parameter for each place. */
const char *phrases_spell(struct scratch *scratch, const struct catalogue *catalogue,
                          const char *markup);

/* Whether the text is one of the words of a WORDS or a TERM, in any language. Other phrases have
 * none. */
bool phrase_has_word(enum phrase words, const char *text);

/* Those words as keys (bot/base/text_key.h), with | between. */
const char *phrase_words(enum phrase words);

/* Of a run of phrases in the order of enum colour or enum piece, the one for that side or piece. */
static inline enum phrase phrase_for(enum phrase first, unsigned index)
{
    return (enum phrase)(first + index);
}

const char *colour_name(enum colour colour);
const char *piece_name(enum piece piece); /* "Knight" */
const char *piece_word(enum piece piece); /* "knight" */

/* Whether `folded`, from text_fold, is one of the |-separated `words`. */
bool is_one_of(const char *folded, const char *words);

#endif
