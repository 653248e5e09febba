/* bot/chat/club/pgn_import.h - games that people paste or upload as PGN.
 * Each becomes a finished game of the chat, so every command that looks at games takes it. */
#ifndef BOT_CHAT_CLUB_PGN_IMPORT_H
#define BOT_CHAT_CLUB_PGN_IMPORT_H

#include "bot/chat/core/request.h"

/* Stores the games of the message's text after any command, and says what is wrong with any.
 * Several are listed. One alone is shown; or, if there is an action `then`, that comes back naming
 * the game, for the caller to perform. Else what comes back does nothing.
 * The words around a game are the options of /play.
 * A message with a file only asks the platform for it. */
struct action pgn_take(struct request *request, const struct action *then);

/* The same for the EVENT_FILE_ kinds: the platform has fetched that file, or failed to. */
struct action pgn_arrived(struct request *request);

#endif
