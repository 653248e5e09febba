/* store/schedule.h - all that is to happen later, in the order in which it is due.
 * An entry names a kind of thing and its subject; bot/chat/dispatch/timers.c has a row for each
 * kind. A player's time runs on a clock of its own (store/timers.h), and enters here once it is up.
 */
#ifndef STORE_SCHEDULE_H
#define STORE_SCHEDULE_H

#include "store/store.h"

/* These numbers are stored. */
enum appointment_kind {
    DUE_OFFER_LAPSES = 1,   /* of a challenge; the schema keeps it in step with that row */
    DUE_TIME_IS_UP = 2,     /* of a game */
    DUE_TURN_STALLS = 3,    /* of a game whose board has not arrived for another hour */
    DUE_DAILY_PUZZLE = 4,   /* of a chat's order for it; see store/dailies.h */
    DUE_SEEK = 5,           /* of a person, whose seek widens or lapses; see store/seeks.h */
    DUE_TOURNAMENT = 17,    /* of one that may be able to move on; see store/tournaments.h */
    DUE_TURN_IS_UNSEEN = 9, /* of an inline game, whose player to move was at the board */
    DUE_VACATION_ENDS = 14, /* of a person; see store/vacations.h */
    DUE_VOTE_CLOSES = 20,   /* of a game by vote; see store/ballots.h */
    DUE_VOTE_REDRAW = 21,   /* of one whose board does not yet show all votes */
    DUE_ANNOUNCEMENT = 30,  /* of an account, for its next chat; see store/announcements.h */
};

enum { AT_ONCE = 0 };

struct appointment {
    enum appointment_kind kind;
    int64_t subject;
    int64_t due_at; /* wall time, or AT_ONCE */
};

/* Replaces one of the same kind and subject. */
void schedule_add(struct store *store, struct appointment appointment);

/* The one that is due first; false if there is none. */
bool schedule_first(struct store *store, struct appointment *out);

/* Makes all of that kind due at once. */
void schedule_hasten(struct store *store, enum appointment_kind kind);

void schedule_remove(struct store *store, struct appointment appointment);

#endif
