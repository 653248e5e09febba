/* bot/chat/text/pgn_error.h - why a game of a PGN file cannot be played, in words. */
#ifndef BOT_CHAT_TEXT_PGN_ERROR_H
#define BOT_CHAT_TEXT_PGN_ERROR_H

#include "bot/chat/text/phrases.h"
#include "rules/pgn.h"

/* A clause in lower case, without styles; NULL for a game without a problem. */
const char *pgn_error_text(struct scratch *scratch, const struct pgn_game *game);

#endif
