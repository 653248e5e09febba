/* bot/chat/text/fen_error.h - why a FEN cannot be used, in the reader's words. */
#ifndef BOT_CHAT_TEXT_FEN_ERROR_H
#define BOT_CHAT_TEXT_FEN_ERROR_H

#include "rules/fen.h"

/* A clause in lower case, which in English is fen_error_text's. Not for FEN_OK. */
const char *fen_error_phrase(enum fen_error error);

#endif
