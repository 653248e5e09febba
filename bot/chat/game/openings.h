/* bot/chat/game/openings.h - the name of a game's opening, once the operator has imported such
 * names. Openings go by position, so a transposition gets the same name. */
#ifndef BOT_CHAT_GAME_OPENINGS_H
#define BOT_CHAT_GAME_OPENINGS_H

#include "bot/chat/core/request.h"
#include "rules/record.h"
#include "store/library.h"

/* What a position's name is stored under. */
const char *opening_key(struct scratch *scratch, const struct position *pos);

/* That of the last named position from `first_ply` on; zeroed if there is none. */
struct opening opening_reached(struct request *request, const struct record *record, int first_ply);

/* "Opening: ..." for the whole game, or for its last `plies` half-moves alone; else NULL. */
const char *opening_of_game(struct request *request, const struct record *record);
const char *opening_of_last_moves(struct request *request, const struct record *record, int plies);

#endif
