/* tests/sim/devices.h - each Matrix player's one device, which runs real Olm and Megolm, and the
 * keys that the server holds for it and for the bot. Breaches fail the check `secrecy`. */
#ifndef TESTS_SIM_DEVICES_H
#define TESTS_SIM_DEVICES_H

#include "bot/net/json.h"

/* The keys that the bot has published go with its database; see tests/sim/disk.h. */
void devices_save(void);
void devices_begin(bool from_saved);

/* The server's side of /keys/upload, /keys/query, /keys/claim and /sendToDevice. */
void devices_take_upload(const cJSON *request);
cJSON *devices_query(const cJSON *request);
cJSON *devices_claim(const cJSON *request);
void devices_receive(const char *transaction, const cJSON *request);

/* How many of the bot's one-time keys are unclaimed. */
int devices_bot_keys_left(void);

/* The content of an m.room.encrypted event. If it begins a session, which is by lot after the
 * first, *room_key is what the bot needs to read it; else NULL. */
const cJSON *device_seal(const char *user, const char *room, const cJSON *content,
                         const cJSON **room_key);

/* The to-device event that gives the bot that key. */
const cJSON *device_share(const char *user, const cJSON *room_key);

/* The content within a new event of the bot's. */
const cJSON *device_open(const char *user, const char *room, const cJSON *sealed);

#endif
