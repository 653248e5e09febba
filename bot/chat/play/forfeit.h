/* bot/chat/play/forfeit.h - giving up, which is the only way out of a game once both have moved. */
#ifndef BOT_CHAT_PLAY_FORFEIT_H
#define BOT_CHAT_PLAY_FORFEIT_H

#include "bot/chat/game/match.h"

/* Asks first, unless the argument is "yes". */
void command_forfeit(struct request *request, struct match *match);

/* The same, but it always asks: it is for a button, and for words that may be a slip. */
void command_stop(struct request *request, struct match *match);

/* Ends the game as lost by `loser`, and announces it. `reason` takes the name. */
void forfeit_game(struct request *request, struct match *match, enum colour loser,
                  enum phrase reason);

#endif
