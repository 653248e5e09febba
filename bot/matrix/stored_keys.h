/* bot/matrix/stored_keys.h - all that Matrix keeps in the store: each topic, its keys and its
 * values. The names are stored, so they never change. A pickle is libolm's state, encrypted. */
#ifndef BOT_MATRIX_STORED_KEYS_H
#define BOT_MATRIX_STORED_KEYS_H

/* Single values, under the empty key. */
#define TOPIC_CURSOR "cursor"
#define TOPIC_HEARD "heard" /* {until}: the time up to which the cursor covers all events */
#define TOPIC_DEVICE "device"
#define TOPIC_LOGIN "login"                   /* {user_id, access_token} */
#define TOPIC_OLM_ACCOUNT "olm account"       /* a pickle */
#define TOPIC_KEYS_PUBLISHED "keys published" /* present while no key waits to be uploaded */
#define TOPIC_FALLBACK "fallback key"         /* {made_at, keeps_old} */
#define TOPIC_APPROVAL "approval"             /* where to approve new cross-signing keys */
#define TOPIC_PROFILE "profile"               /* present once the name and avatar are settled */

#define TOPIC_ROOM "room"        /* room: the fields of struct room */
#define TOPIC_MEMBERS "members"  /* + room; user: {membership, name} */
#define TOPIC_POWERS "powers"    /* room: {levels, creators}, as its state events give them */
#define TOPIC_JOIN_LEAVE "doors" /* room: {action, via, set_at, due_at, tries}: join or leave */
#define TOPIC_SENDING "sending"  /* room: {reply, txn, media, sealed, ...}; see sending.c */

#define TOPIC_REACTIONS "reactions"         /* + room; our message: {reply, thread, choices} */
#define TOPIC_REACTIONS_DUE "due reactions" /* reply: {reply, room, message, count, at} */

/* Queues, under rising numbers. */
#define TOPIC_PARKED "parked" /* {room, at, sent_at, event} or {room, leaver, sent_at} */
#define TOPIC_LATE "late"     /* {room, at, sent_at, event} */
#define TOPIC_AWAY "away"     /* {room, user, sent_at, at} */

#define TOPIC_DEVICES "devices" /* user: {is_fresh, devices: {id: {curve, ed, is_gone}}} */
#define TOPIC_OLM_SESSIONS "olm sessions" /* user + curve: {pickles, claimed_at, mended_at} */
#define TOPIC_WEDGED "wedged"             /* user + curve: the user */

/* + room; session + sender: {pickle, first, used, withheld} */
#define TOPIC_ROOM_KEYS "room keys"
#define TOPIC_OUTBOUND "outbound" /* room: {pickle, made_at, holders, forgotten, pending} */

/* What is left of those who are forgotten stands under marks (see state_mark): the keys of Olm
 * sessions and room keys, the users in TOPIC_POWERS, the forgotten holders in TOPIC_OUTBOUND, an
 * empty record in TOPIC_DEVICES, and these. A member who has been recalled for a new room key is
 * {membership, is_forgotten} meanwhile. */
#define TOPIC_FORGOTTEN "forgotten" /* + room; the user's mark: {membership, is_forgotten} */

/* All that makes up our device. Room keys that others sent us belong to their senders. */
#define DEVICE_TOPICS                                                                              \
    TOPIC_DEVICE, TOPIC_LOGIN, TOPIC_OLM_ACCOUNT, TOPIC_KEYS_PUBLISHED, TOPIC_FALLBACK,            \
        TOPIC_OLM_SESSIONS, TOPIC_WEDGED, TOPIC_OUTBOUND, TOPIC_SENDING

#endif
