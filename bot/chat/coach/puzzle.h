/* bot/chat/coach/puzzle.h - /puzzle: choosing one for the sender, and posing it as a game.
 * The player's own mistakes take turns with the library's puzzles near their rating. */
#ifndef BOT_CHAT_COACH_PUZZLE_H
#define BOT_CHAT_COACH_PUZZLE_H

#include "bot/chat/core/request.h"

void command_puzzle(struct request *request);

/* Listens to endings. A mistake whose puzzle was solved without help is not posed again. */
void puzzle_mends_mistake(struct request *request, const struct game *ended);

#endif
