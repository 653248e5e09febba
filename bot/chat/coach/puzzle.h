/* bot/chat/coach/puzzle.h - /puzzle: choosing one for the sender, and posing it as a game.
 * The player's own mistakes take turns with the library's puzzles near their rating. */
#ifndef BOT_CHAT_COACH_PUZZLE_H
#define BOT_CHAT_COACH_PUZZLE_H

#include "bot/chat/core/request.h"
#include "store/library.h"

void command_puzzle(struct request *request);

/* One near that rating that the sender has not had; false if there is none. */
bool puzzle_find(struct request *request, int rating, struct puzzle *out);

/* Poses it in place of the sender's open puzzle here. */
void puzzle_pose(struct request *request, const struct puzzle *puzzle, const char *news);

/* Listens to endings. A mistake whose puzzle was solved without help is not posed again. */
void puzzle_mends_mistake(struct request *request, const struct game *ended);

#endif
