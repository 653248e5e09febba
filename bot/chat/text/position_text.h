/* bot/chat/text/position_text.h - a position in words, for play without sight. */
#ifndef BOT_CHAT_TEXT_POSITION_TEXT_H
#define BOT_CHAT_TEXT_POSITION_TEXT_H

#include "bot/chat/text/phrases.h"
#include "rules/position.h"

/* A line for each side that has a bit in `sides`, with its pieces among `squares`. */
const char *position_text_of(struct scratch *scratch, const struct position *pos, unsigned sides,
                             bitboard squares);

/* All of it. */
const char *position_text(struct scratch *scratch, const struct position *pos);

#endif
