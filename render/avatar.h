/* render/avatar.h - the bot's own picture: a knight, small enough to survive being cut round. */
#ifndef RENDER_AVATAR_H
#define RENDER_AVATAR_H

#include <stddef.h>
#include <stdint.h>

enum { AVATAR_SIZE = 512 };

/* A JPEG, since Telegram takes no other kind. The caller frees it. NULL if it cannot be drawn. */
uint8_t *avatar_draw(size_t *size);

#endif
