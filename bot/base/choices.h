/* bot/base/choices.h - the buttons under a message, as text that can wait in the outbox.
 * A platform without buttons leaves them out, so the message itself must say what to type.
 *     choices = choices_add(scratch, NULL, &(struct choice){"Accept", data});
 *     for (struct choice choice; choices_next(scratch, &choices, &choice);) ... */
#ifndef BOT_BASE_CHOICES_H
#define BOT_BASE_CHOICES_H

#include "store/scratch.h"

#include <stdbool.h>

enum { MAX_CHOICE_DATA = 64 };

/* In a chat with reactions, only labels that begin with one of these are offered. The rest of such
 * a label is a sign, and then perhaps a space and a word. A secret one names a move or a piece. */
#define OPEN_REACTION "open:"
#define SECRET_REACTION "secret:"

/* Neither string may hold a tab or a line end. */
struct choice {
    const char *label;
    const char *data; /* comes back with a press; at most MAX_CHOICE_DATA bytes */
    bool starts_row;
};

/* Data that begins with "https://" is a link, which a press opens. It may be longer. */
bool choice_is_link(const struct choice *choice);

/* Data that begins so starts an inline query with the rest: in a chat to be chosen, or in this. */
#define CHOICE_QUERY "query:"
#define CHOICE_QUERY_HERE "query here:"

/* Returns `choices`, which may be NULL, with one more. */
const char *choices_add(struct scratch *scratch, const char *choices, const struct choice *choice);

/* Reads the first choice and moves *choices past it; false when none is left. */
bool choices_next(struct scratch *scratch, const char **choices, struct choice *out);

#endif
