/* bot/telegram/sending.h - deliveries and answers to presses, as Bot API calls.
 * These are the platform's `deliver` and `answer_press`; see bot/base/platform.h. */
#ifndef BOT_TELEGRAM_SENDING_H
#define BOT_TELEGRAM_SENDING_H

#include "bot/telegram/api.h"

/* A board goes as text where photos are barred, or if its words are too long for a caption.
 * A file with such words goes ahead of them, as a message of its own. A GIF that is refused as an
 * animation goes as a document, and in place of a document that is refused goes the hint.
 * Words too long for a message go as several, with the buttons on the last. An edit whose picture
 * is refused is tried with the board as text; one that cannot show its words is refused.
 * After three tries that may have arrived, a message is taken as sent, with no address. */
void telegram_deliver(struct platform *platform, struct delivery *delivery);

void telegram_answer_press(struct platform *platform, const char *press, const char *text);

void telegram_raise_alarm(struct platform *platform, const char *chat, const char *text,
                          struct alarm *alarm);

#endif
