/* bot/engine/endgame.h - endings in which counting material misleads. */
#ifndef BOT_ENGINE_ENDGAME_H
#define BOT_ENGINE_ENDGAME_H

#include "rules/position.h"

enum { FULL_SCALE = 64 };

/* Whether `strong` faces a bare king with pieces that can force mate. */
bool endgame_is_king_hunt(const struct position *pos, enum colour strong);

/* The score of a king hunt for `strong`. It rises as the bare king is driven towards mate. */
int endgame_king_hunt_score(const struct position *pos, enum colour strong);

/* How much of its advantage `strong` can hope to use, from 0 to FULL_SCALE. */
int endgame_scale(const struct position *pos, enum colour strong);

#endif
