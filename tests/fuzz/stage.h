/* tests/fuzz/stage.h - the chat on a real store, for the targets that make events.
 * It stands in for the clock and the kernel's randomness, so an input always runs the same way.
 * It checks that the store never refuses an event, that nobody moves in another's game, that every
 * game replays, and that every reply can be sent.
 *     stage_open(store);    once, when the store holds what every input starts from
 *     stage_handle(&event); any number of times
 *     stage_reset();        after each input */
#ifndef TESTS_FUZZ_STAGE_H
#define TESTS_FUZZ_STAGE_H

#include "bot/chat/dispatch/chat.h"
#include "bot/chat/dispatch/jobs.h"
#include "bot/chat/dispatch/timers.h"

enum { STAGE_BUTTONS = 100 };

extern struct stage {
    struct venue venue;     /* the target adds its platforms */
    struct scratch scratch; /* lasts for one input */
    int64_t now;
    int messages_sent; /* a message's address is its number, from 1 */
    struct stage_button {
        const char *message, *data;
    } buttons[STAGE_BUTTONS]; /* a ring of the latest */
    int buttons_sent;
} stage;

/* A new database that leaves no file behind. */
struct store *stage_new_store(void);

/* Does the same for an open one, however the process ends. */
void stage_unlink_store(struct store *store);

void stage_open(struct store *store);
void stage_add_platform(int64_t account, const struct traits *traits);

/* Also sends the replies, and answers those that ask: "1" is the admin, and a file's content is its
 * address. */
void stage_handle(const struct event *event);
void stage_send_replies(void);

/* Handles all that a platform has put into the inbox. Returns how many of the events were a
 * message, an edit or a press. */
int stage_handle_inbox(void);

/* Undoes all since stage_open. */
void stage_reset(void);

#endif
