/* bot/matrix/profile.h - giving the bot a display name and an avatar, where the operator has not.
 * This is settled once for an account, so what they take away stays away. A failure waits for the
 * next start. */
#ifndef BOT_MATRIX_PROFILE_H
#define BOT_MATRIX_PROFILE_H

#include "bot/matrix/state.h"

/* Begins, if that is due. True once it is over, whether or not it went well. */
bool profile_tick(struct matrix *matrix);

#endif
