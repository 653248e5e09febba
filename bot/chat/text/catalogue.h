/* bot/chat/text/catalogue.h - the phrases in each language, as deploy/catalogues/ compiles them
 * from po/. A text is markup with the codes below in it. One that a translation lacks is the
 * English. */
#ifndef BOT_CHAT_TEXT_CATALOGUE_H
#define BOT_CHAT_TEXT_CATALOGUE_H

#include <stdbool.h>

/* Each is followed by a parameter's number, as a digit from 0. */
#define PUT_PARAMETER "\021"
#define PUT_CAPITALISED "\022"
#define PUT_ISOLATED "\023" /* in text that runs from right to left */

#define NEXT_PLURAL_FORM "\024"

/* U+2066 and U+2069. As bytes, since linters take such a literal for a trick. */
#define LEFT_TO_RIGHT_ISOLATE ((const char[]){'\xe2', '\x81', '\xa6', 0})
#define FIRST_STRONG_ISOLATE ((const char[]){'\xe2', '\x81', '\xa8', 0})
#define END_OF_ISOLATE ((const char[]){'\xe2', '\x81', '\xa9', 0})

struct catalogue {
    const char *code; /* "ru" */
    int (*plural_form)(long n);
    const char *const *texts; /* by enum phrase */
};

/* English is the first. */
extern const struct catalogue catalogues[];
extern const int catalogue_count;

#define IN_ENGLISH (&catalogues[0])

/* By enum phrase: the keys (bot/base/text_key.h) of its words in every language, with | between.
 * NULL for one that is not typed. */
extern const char *const catalogue_words[];

/* For a tag such as "pt-BR" or "pt_BR.UTF-8", by its first part. NULL for any other, or for NULL.
 */
const struct catalogue *catalogue_for(const char *tag);

#endif
