/* bot/matrix/login.h - our device and its access token, as they are stored. It makes no call.
 * Whatever writes commits by itself. */
#ifndef BOT_MATRIX_LOGIN_H
#define BOT_MATRIX_LOGIN_H

#include "bot/matrix/state.h"

/* Makes a new device, unless the key file opens the stored one. Call it before logging in: the
 * device's id is stored before the server hears of it, so a crash cannot make a second one. */
bool login_prepare_device(struct matrix *matrix);

/* For a token that comes with its device. Unless that is the stored one, it gets new keys. */
bool login_become_device(struct matrix *matrix, const char *id);

/* Stores what /login has answered. */
bool login_save(struct matrix *matrix, const char *user, const char *device, const char *token);

/* Sets the token, user and device of `matrix` from the store; false if it has no login, or the
 * operator has set another token. */
bool login_resume(struct matrix *matrix);

/* The server has refused our token. After a soft logout the device lives on; otherwise we become a
 * new one, and keep the games, the rooms and the cross-signing identity. */
void login_lost(struct matrix *matrix, bool is_soft);

#endif
