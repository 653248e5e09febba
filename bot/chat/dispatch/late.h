/* bot/chat/dispatch/late.h - a message that could be read only after later ones were acted on.
 * EVENT_HELD_BACK takes its place in the order, and how the sender's games and questions stand is
 * noted then. When it comes as EVENT_LATE_MESSAGE, it may change only what has not changed since.
 */
#ifndef BOT_CHAT_DISPATCH_LATE_H
#define BOT_CHAT_DISPATCH_LATE_H

#include "bot/chat/core/request.h"
#include "store/games.h"

void late_note(struct request *request);

/* Makes the request an ordinary message that has `stood_then`. */
void late_recall(struct request *request);

/* False if the sender's newest question is not the one that was open then. */
bool late_may_answer(struct request *request);

/* True, after saying so, if the message is late and the game has changed since. For no live one: if
 * the sender has begun one since, as they do by sending the message again. */
bool late_refuse(struct request *request, const struct game *game);

#endif
