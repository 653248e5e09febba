/* bot/telegram/chat_link.h - a chat as an operator names it: by its id, or by the link to one of
 * its posts, in which https://t.me/c/1234567890/2 means -1001234567890. */
#ifndef BOT_TELEGRAM_CHAT_LINK_H
#define BOT_TELEGRAM_CHAT_LINK_H

#include "store/scratch.h"

/* The id in decimal; NULL if the text is neither. */
const char *chat_id_read(struct scratch *scratch, const char *text);

#endif
