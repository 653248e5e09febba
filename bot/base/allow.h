/* bot/base/allow.h - the lists of who may use the bot, and of its operators.
 * A list has commas or spaces between its entries. A NULL list lets everyone in. */
#ifndef BOT_BASE_ALLOW_H
#define BOT_BASE_ALLOW_H

#include "store/scratch.h"

#include <stdbool.h>

enum { MOST_OPERATORS = 20 }; /* who get alerts */

bool allow_chat(const char *list, const char *address);

/* By address, by "@handle", or by the server after the address's first colon. Either may be NULL.
 */
bool allow_person(const char *list, const char *address, const char *handle);

/* By address or by "@handle" alone. Here a NULL list has nobody on it. */
bool allow_by_name(const char *list, const char *address, const char *handle);

/* Moves *list, which may be NULL, past the entry that it returns; NULL at its end. */
const char *allow_next_entry(struct scratch *scratch, const char **list);

enum entry_kind {
    ENTRY_MALFORMED,
    ENTRY_TELEGRAM_USER,
    ENTRY_TELEGRAM_HANDLE,
    ENTRY_TELEGRAM_GROUP,
    ENTRY_MATRIX_USER,
    ENTRY_MATRIX_ROOM,
    ENTRY_MATRIX_SERVER,
};

/* By its form. A word without a dot or a port is taken for a mistake, and not for a server. */
enum entry_kind allow_entry_kind(const char *entry);

#endif
