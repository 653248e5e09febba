/* bot/matrix/session.h - finding the homeserver, logging in once, and keeping the device. */
#ifndef BOT_MATRIX_SESSION_H
#define BOT_MATRIX_SESSION_H

#include "bot/matrix/client.h"

/* Takes the next step towards a login, if one is due. True when there is a login to use. */
bool session_tick(struct matrix *matrix);

/* The server has refused our token. After a soft logout the device lives on; otherwise we become a
 * new one, and keep the games, the rooms and the cross-signing identity. */
void session_lost(struct matrix *matrix, bool is_soft);

#endif
