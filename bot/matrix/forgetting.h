/* bot/matrix/forgetting.h - erasing a user from all that the adapter stores, while their rooms go
 * on working.
 * Their name, devices and waiting messages are deleted. What no server could give us again stays
 * under marks (see state_mark): the Olm sessions and room keys that their apps go on using. So do
 * their place in each room and their power level.
 * They still hold the room's key, so the bot can speak there without knowing them. For a new key
 * they are recalled, and then erased again. Once they write in a room, they are a member as before.
 * Whatever writes belongs in the caller's transaction, but for the tick. */
#ifndef BOT_MATRIX_FORGETTING_H
#define BOT_MATRIX_FORGETTING_H

#include "bot/matrix/state.h"

/* Erases each user of TOPIC_TO_FORGET, once no reply waits for a room of theirs. */
void forgetting_tick(struct matrix *matrix);

/* Whether room_members lacks someone who is forgotten. */
bool forgetting_hides_members(struct matrix *matrix, const char *room);

/* Lists them there again, without names, until the replies have left. `members` are the room's
 * m.room.member events. */
void forgetting_recall_readers(struct matrix *matrix, const char *room, const cJSON *members);

/* A forgotten member with a message in that room's entry of a /sync answer; NULL if none. */
const char *forgetting_first_returner(struct matrix *matrix, const cJSON *entry);

/* Takes in the "device_lists" of a /sync answer: a change calls for new room keys. */
void forgetting_note_device_changes(struct matrix *matrix, const cJSON *lists);

#endif
