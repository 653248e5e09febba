/* bot/chat/core/changes.h - what has happened to games in the course of one request.
 * Whoever changes a game notes it here, knowing nothing of who cares. Before the request ends, and
 * so in its transaction, bot/chat/dispatch/listeners.h tells the features that listen. */
#ifndef BOT_CHAT_CORE_CHANGES_H
#define BOT_CHAT_CORE_CHANGES_H

#include "store/games.h"
#include "store/scratch.h"

enum change_kind {
    GAME_BEGAN = 1,
    GAME_MOVED = 2,
    GAME_ENDED = 4
}; /* bits, to listen to several */

struct change {
    enum change_kind kind;
    struct game game; /* as it stands after its latest change */
    struct change *next;
};

/* A queue; zeroed, it is empty. */
struct changes {
    struct change *first, *last;
};

void changes_add(struct changes *changes, struct scratch *scratch, enum change_kind kind,
                 const struct game *game);

/* Removes the oldest and returns it; NULL if there is none. */
const struct change *changes_take(struct changes *changes);

#endif
