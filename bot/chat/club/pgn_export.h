/* bot/chat/club/pgn_export.h - /pgn: games as a file. */
#ifndef BOT_CHAT_CLUB_PGN_EXPORT_H
#define BOT_CHAT_CLUB_PGN_EXPORT_H

#include "bot/base/buffer.h"
#include "bot/chat/core/request.h"

enum { MOST_EXPORTED_GAMES = 5000 };

/* One game; with "all", the sender's; with a file or any other text, takes that in as PGN. */
void command_pgn(struct request *request);

/* Responds with one file of games that are listed newest first, and written oldest first. */
void pgn_send_finished(struct request *request, struct game_list list, const char *name,
                       const char *caption);

/* Appends one game. */
void pgn_add_stored(struct request request, const struct game *game, struct buffer *out);

/* What files call a tournament, in English. */
const char *pgn_tournament_event(struct request *request, int64_t tournament);

#endif
