/* bot/chat/play/computer.h - games against the computer. The search itself is a job. */
#ifndef BOT_CHAT_PLAY_COMPUTER_H
#define BOT_CHAT_PLAY_COMPUTER_H

#include "bot/chat/game/match.h"
#include "bot/chat/play/game_options.h"

void command_play(struct request *request);

/* The sender's in this chat; NULL if there is none. */
const struct game *computer_game_running(struct request *request);

/* Starts the sender's game from the options' position. If one is running, asks what is to become of
 * that; a yes brings the request's action back. */
void computer_start(struct request *request, const struct options *options);

/* Listens to beginnings and moves, and asks for a search whenever the computer is to move. */
void computer_takes_turn(struct request *request, const struct game *game);

/* Plays the move that a search found, and shows it with the move that it answers. */
void computer_moves(struct request *request, struct match *match, struct move move,
                    int64_t took_ms);

#endif
