/* bot/matrix/session.h - finding the homeserver, and logging in unless a login is stored. */
#ifndef BOT_MATRIX_SESSION_H
#define BOT_MATRIX_SESSION_H

#include "bot/matrix/state.h"

/* Takes the next step towards a login, if one is due. True when there is a login to use. */
bool session_tick(struct matrix *matrix);

#endif
