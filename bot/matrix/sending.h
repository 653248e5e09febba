/* bot/matrix/sending.h - a delivery, step by step: upload, share the room's key, seal, send.
 * The transaction id, the upload and the ciphertext are stored before the event is sent. So a try
 * after a crash sends the same bytes under the same id, and the server shows them once.
 * A picture or file that the server will not take goes as text. A REPLY_NEW_CHOICES replaces its
 * target whole, and is refused if that is gone or no app would show the change. */
#ifndef BOT_MATRIX_SENDING_H
#define BOT_MATRIX_SENDING_H

#include "bot/matrix/state.h"

/* The platform's `deliver`; see bot/base/platform.h. */
void matrix_deliver(struct platform *platform, struct delivery *delivery);

/* Never encrypted, since a room's key must not be used again before its new state is stored. */
void matrix_raise_alarm(struct platform *platform, const char *chat, const char *text,
                        struct alarm *alarm);

#endif
