/* bot/chat/game/openings.h - the name of a game's opening, from the built-in table and from what
 * the operator has imported. Openings go by position, so a transposition gets the same name. An
 * imported name wins, unless the built-in one says as much. */
#ifndef BOT_CHAT_GAME_OPENINGS_H
#define BOT_CHAT_GAME_OPENINGS_H

#include "bot/chat/core/request.h"
#include "rules/record.h"
#include "store/library.h"

/* What a position's name is stored under. */
const char *opening_key(struct scratch *scratch, const struct position *pos);

/* That of the last named position, in English; zeroed if there is none. Only imported positions
 * have an ECO code: the built-in table is too coarse to give the right one. */
struct opening opening_reached(struct request *request, const struct record *record);

/* "Opening: ..." for the whole game, or if its last `plies` half-moves gave it a name worth
 * telling; else NULL. */
const char *opening_of_game(struct request *request, const struct record *record);
const char *opening_of_last_moves(struct request *request, const struct record *record, int plies);

#endif
