/* bot/matrix/rooms.h - what we know of each room and its members, from its state events. */
#ifndef BOT_MATRIX_ROOMS_H
#define BOT_MATRIX_ROOMS_H

#include "bot/matrix/state.h"
#include "store/inbox.h"

struct room {
    const char *id;
    bool is_joined;
    bool has_had_company; /* we have been in it with someone else */
    bool is_encrypted;    /* once true, true for good */
    bool hides_from_invited;
    int64_t rotation_messages, rotation_ms;
    int64_t others; /* joined or invited, not counting us */
    int64_t away;   /* have left, and may yet come back; see departures.h */
    const char *predecessor, *successor, *upgraded_by;
};

/* A room that we have never seen is one that we have not joined. */
struct room room_load(struct matrix *matrix, const char *id);
void room_save(struct matrix *matrix, const struct room *room);

/* Whether nobody else is in it, or about to come back. */
bool room_is_deserted(const struct room *room);

/* Removes the members and keys of a room that we have left for good. */
void room_forget(struct matrix *matrix, const char *room);

/* Applies a state event, and ignores any other. If by it someone has left, returns them. */
const char *room_apply(struct matrix *matrix, struct room *room, const cJSON *event);

/* "join" or "invite"; NULL for anyone who is neither. */
const char *room_membership(struct matrix *matrix, const char *room, const char *user);

/* Whether their power level lets them change the room's own settings. */
bool room_is_admin(struct matrix *matrix, const char *room, const char *user);

/* A NULL membership removes them. Either way they are no longer among its forgotten members. The
 * count of `others` is the caller's to keep. */
void room_set_member(struct matrix *matrix, const char *room, const char *user,
                     const char *membership, const char *name);

/* Whether they are a member whose name we have erased; see forgetting.h. */
bool room_member_is_forgotten(struct matrix *matrix, const char *room, const char *user);

/* The keys are the user ids. Those who stand under a mark are not among them. */
struct entry_list room_members(struct matrix *matrix, const char *room);

/* By their name in that room. */
struct profile room_profile(struct matrix *matrix, const char *room, const char *user);

/* An event in this room, with its sender if `user` is given. A room is private, whatever it was
 * made as, while it has at most one member besides us. */
struct event room_event(struct matrix *matrix, const struct room *room, enum event_kind kind,
                        const char *user);

#endif
