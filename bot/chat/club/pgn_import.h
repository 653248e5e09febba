/* bot/chat/club/pgn_import.h - games that people paste or upload as PGN.
 * Each becomes a finished game of the chat, so every command that looks at games takes it. */
#ifndef BOT_CHAT_CLUB_PGN_IMPORT_H
#define BOT_CHAT_CLUB_PGN_IMPORT_H

#include "bot/chat/core/request.h"

/* Stores the games of the message's file, or else of its text after any command, and says what is
 * wrong with any. Several are listed. One alone is shown, or given to `command` if that is not
 * NULL. */
void pgn_take(struct request *request, const char *command);

/* For the EVENT_FILE_ kinds: the platform has fetched that file, or failed to. */
void pgn_arrived(struct request *request);

/* Whether a command has come with a file, or with text that looks like PGN. */
bool pgn_follows_command(const struct request *request);

/* Whether a message that is no command holds PGN, by its file's name or the look of its text. */
bool pgn_is_offered(struct request *request);

#endif
