/* bot/chat/play/pieces.h - /pieces: the position in words, whole or in part, for play without
 * sight. */
#ifndef BOT_CHAT_PLAY_PIECES_H
#define BOT_CHAT_PLAY_PIECES_H

#include "bot/chat/game/match.h"

/* The arguments, in any order: a colour, a kind of piece, a square, a rank, a file. */
void command_pieces(struct request *request, struct match *match);

#endif
