/* bot/chat/view/board_reply.h - replies that carry a game's picture, each drawn for its reader:
 * whoever asked, else the player in that chat who is to move, else the one who is not. */
#ifndef BOT_CHAT_VIEW_BOARD_REPLY_H
#define BOT_CHAT_VIEW_BOARD_REPLY_H

#include "bot/chat/view/caption.h"

/* Tells both players' chats what has happened, and notifies whoever is to move. In a group it takes
 * the place of the game's board before. `news` may be NULL. */
void board_announce(struct request *request, const struct match *match, const char *news,
                    enum narration narration);

/* The same, in the request's chat alone, and with the last move. */
void board_show(struct request *request, const struct match *match, const char *news);

/* The next three are for an inline game. This shows it to a player, if they have a chat with us. */
void board_show_privately(struct request *request, const struct match *match, enum colour side,
                          const char *news);

/* The same for the player to move; for one who is at the board, only once they have left it. */
void board_call_to_move(struct request *request, const struct match *match);

/* Redraws the message with `news`, and sends `aside` to that player unless they are at it. */
void board_tell_inline(struct request *request, const struct match *match, enum colour side,
                       const char *news, struct reply aside);

/* What a remark's picture points out. */
struct pointers {
    bitboard selected, dots, culprits;
    struct move arrow;
    struct move preview; /* shown as if it were played */
};

/* A remark or question with the picture, as a response. It does not replace the board, but goes
 * when the next one comes. `reply` needs only its text; without choices it gets the board's
 * buttons. */
void board_remark(struct request *request, const struct match *match, struct reply reply,
                  struct pointers pointers);

/* Draws the board that was pressed anew, in its place. */
void board_redraw(struct request *request, const struct match *stored, bitboard selected,
                  bitboard dots, const char *choices);

/* The picture that the sender would get, with nothing pointed out. */
struct scene board_scene(struct request *request, const struct match *match);

#endif
