/* bot/chat/pgn_sending.h - /pgn: games as a file. */
#ifndef BOT_CHAT_PGN_SENDING_H
#define BOT_CHAT_PGN_SENDING_H

#include "bot/chat/request.h"

/* One game; with "all", the sender's; with a file or any other text, takes that in as PGN. */
void command_pgn(struct request *request);

#endif
