/* bot/setup/pasted.h - finding the value in what an operator pastes. */
#ifndef BOT_SETUP_PASTED_H
#define BOT_SETUP_PASTED_H

#include "store/scratch.h"

/* Without the spaces, invisible marks and quotes round it, or a "CHATMATE_NAME=" before it. */
const char *pasted_value(struct scratch *scratch, const char *text);

/* The one Telegram token anywhere in the text, such as BotFather's whole message or an API URL.
 * NULL with *problem set to a sentence that repeats none of the text. */
const char *pasted_token(struct scratch *scratch, const char *text, const char **problem);

/* A Matrix id with its "@", from one without or from a matrix.to link. It may still be unsound. */
const char *pasted_matrix_id(struct scratch *scratch, const char *text);

#endif
