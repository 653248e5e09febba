/* bot/matrix/loop_guard.h - keeps us and another bot from answering each other for ever.
 * Bots do not answer an m.notice, but bridges drop it. So our words are m.text, until a room has
 * had a long run of them in which no game went on. Then they are notices until it falls quiet.
 * A `run` is JSON, which the caller keeps for each room; NULL is none. Nothing here is stored. */
#ifndef BOT_MATRIX_LOOP_GUARD_H
#define BOT_MATRIX_LOOP_GUARD_H

#include "bot/base/platform.h"
#include "bot/net/json.h"

/* The run once it includes this delivery. */
const cJSON *loop_guard_count(struct scratch *scratch, const cJSON *run,
                              const struct delivery *delivery, int64_t now);

/* Whether the last words of the run are to be a notice. */
bool loop_guard_is_tripped(const cJSON *run);

#endif
