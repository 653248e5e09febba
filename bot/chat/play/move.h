/* bot/chat/play/move.h - a player's move, from the text to the next board.
 * Each function that takes a match needs it to be waiting for the sender. */
#ifndef BOT_CHAT_PLAY_MOVE_H
#define BOT_CHAT_PLAY_MOVE_H

#include "bot/chat/game/match.h"

/* This one may also wait for another person; see bot/chat/play/if.h. */
void command_move(struct request *request, struct match *match);

/* Plays a legal move, or first asks if the sender confirms each one. */
void make_move(struct request *request, struct match *match, struct move move);

/* The answer to "Which move?" */
void command_choose(struct request *request, struct match *match);

/* The answer to "Play it?": the move, or no squares for no. */
void command_confirm(struct request *request, struct match *match);

/* With the sender's words and letters. It lives as long as the request. */
const struct utterance *read_as_sender(struct request *request, const char *text);

/* For text that is no command. The action does nothing if the text is talk, or not for us. */
struct action bare_move(struct request *request, const char *text);

/* An edit never moves a piece. Says so, and is true, if the player may be waiting for it to. */
bool notice_edited_move(struct request *request);

#endif
