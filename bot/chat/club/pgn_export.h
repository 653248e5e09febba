/* bot/chat/club/pgn_export.h - /pgn: games as a file. */
#ifndef BOT_CHAT_CLUB_PGN_EXPORT_H
#define BOT_CHAT_CLUB_PGN_EXPORT_H

#include "bot/chat/core/request.h"

/* One game; with "all", the sender's; with a file or any other text, takes that in as PGN. */
void command_pgn(struct request *request);

#endif
