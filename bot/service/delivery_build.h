/* bot/service/delivery_build.h - from a reply's description to what its platform sends. */
#ifndef BOT_SERVICE_DELIVERY_BUILD_H
#define BOT_SERVICE_DELIVERY_BUILD_H

#include "bot/base/platform.h"
#include "render/picture.h"
#include "store/chats.h"

/* Joins the texts and draws the board. A deletion takes those behind it along, and then has the id
 * of the last. All of it is copied into the delivery's scratch. */
void delivery_build(struct delivery *delivery, const struct reply *reply, const struct chat *chat,
                    struct painter *painter);

/* If `reply` is a board with a newer one of its game queued behind it, gives that its news and
 * its place, and returns true. Commits by itself. */
bool fold_into_newer_board(struct store *store, const struct reply *reply);

#endif
