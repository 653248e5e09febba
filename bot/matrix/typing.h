/* bot/matrix/typing.h - the typing notice, as the platform's show_typing. */
#ifndef BOT_MATRIX_TYPING_H
#define BOT_MATRIX_TYPING_H

#include "bot/base/platform.h"

void matrix_show_typing(struct platform *platform, const char *room, const char *thread,
                        bool is_typing);

#endif
