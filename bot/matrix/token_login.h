/* bot/matrix/token_login.h - logging in with the operator's access token, as the device that it
 * belongs to. The platform fails for good if the token is refused, is another user's, has no
 * device, or has one whose encryption keys are not ours. */
#ifndef BOT_MATRIX_TOKEN_LOGIN_H
#define BOT_MATRIX_TOKEN_LOGIN_H

#include "bot/matrix/state.h"

/* One try of the `signing_in` loop, which it ends. */
void token_log_in(struct matrix *matrix);

/* What is wrong with a token, by the answer to /account/whoami; NULL if nothing is. */
const char *token_problem(struct scratch *scratch, const cJSON *whoami, const char *user);

#endif
