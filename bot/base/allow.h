/* bot/base/allow.h - the operator's list of who may use the bot.
 * The list has commas or spaces between its entries. A NULL list lets everyone in. */
#ifndef BOT_BASE_ALLOW_H
#define BOT_BASE_ALLOW_H

#include <stdbool.h>

bool allow_chat(const char *list, const char *address);

/* By address, by "@handle", or by the server after the address's first colon. Either may be NULL.
 */
bool allow_person(const char *list, const char *address, const char *handle);

#endif
