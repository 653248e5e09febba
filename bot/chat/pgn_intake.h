/* bot/chat/pgn_intake.h - games that people paste or upload as PGN.
 * Each becomes a finished game of the chat, so every command that looks at games takes it. */
#ifndef BOT_CHAT_PGN_INTAKE_H
#define BOT_CHAT_PGN_INTAKE_H

#include "bot/chat/request.h"

/* Stores the games of the text, and answers with the board or a list, and with what is wrong. */
void pgn_take(struct request *request, const char *text);

/* Has the platform fetch the message's file. One of the EVENT_FILE_ kinds brings it to pgn_arrived.
 */
void pgn_fetch(struct request *request);
void pgn_arrived(struct request *request);

/* Whether a message that is no command holds PGN, by its file's name or the look of its text. */
bool pgn_is_offered(struct request *request);

#endif
