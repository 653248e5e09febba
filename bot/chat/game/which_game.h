/* bot/chat/game/which_game.h - which game a command means.
 * The one that it names ("#12"), replies to or was pressed under; else the sender's only one; else
 * the only one that waits for the sender; else, in a private chat, the board last shown.
 * Nothing that is typed under a friend's board changes another game unasked. */
#ifndef BOT_CHAT_GAME_WHICH_GAME_H
#define BOT_CHAT_GAME_WHICH_GAME_H

#include "bot/chat/game/match.h"

enum game_need {
    NEEDS_NO_GAME,
    NEEDS_ANY_GAME,     /* of this chat, to look at: anyone's, and even a finished one */
    NEEDS_RECORD,       /* the same, but no puzzle */
    NEEDS_DRAWABLE,     /* a live one of the sender's, first those with a draw on offer */
    NEEDS_OWN_TURN,     /* a live one that waits for the sender's move, unless that is typed */
    NEEDS_OWN_SOLO,     /* a live one of the sender's against the computer, or a puzzle */
    NEEDS_UNDOABLE,     /* the same, or a casual one; first those where a takeback is wanted */
    NEEDS_UNBEGUN,      /* a live one of the sender's, first those where not both have moved */
    NEEDS_FINISHED,     /* of this chat, and no puzzle: the sender's last, else anyone's */
    NEEDS_OWN_FINISHED, /* the last that the sender has played in this chat */
    NEEDS_OWN_CERTAIN,  /* a live one of the sender's; among several, never guessed */
};

/* True with the game of the request's action, which the request's stamp then names; the caller
 * frees it. Otherwise the sender has been told why there is none, or asked which one they mean. */
bool which_game(struct request *request, enum game_need need, struct match *out);

/* The chat to which a person's games are limited here; 0 for none. */
int64_t visible_chat(const struct request *request);

/* Whether the sender may look at it here: it is of this chat, or one of their own and
 * the chat is private. */
bool game_is_visible(const struct request *request, const struct game *game);

/* The sender's live games in this chat. */
struct game_list games_of_sender(struct request *request);

/* Those of them that were started in the request's thread, or like it in none. */
struct game_list games_of_sender_in_thread(struct request *request);

#endif
