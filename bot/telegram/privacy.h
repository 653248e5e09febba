/* bot/telegram/privacy.h - whether Telegram keeps a group's ordinary messages from the bot.
 * It does unless the bot is an admin there, or privacy mode was already off when it was added.
 * getMe tells only today's setting, so the rest is kept for each group. */
#ifndef BOT_TELEGRAM_PRIVACY_H
#define BOT_TELEGRAM_PRIVACY_H

#include "bot/telegram/api.h"

bool privacy_applies(struct telegram *telegram, const char *chat);

/* These write, so they belong in a transaction. */
void privacy_note_joined(struct telegram *telegram, const char *chat);
void privacy_note_admin(struct telegram *telegram, const char *chat, bool is_admin);
void privacy_note_moved(struct telegram *telegram, const char *from, const char *to);

/* A message has come that privacy mode would have kept back. */
void privacy_note_overheard(struct telegram *telegram, const char *chat);

#endif
