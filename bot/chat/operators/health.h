/* bot/chat/operators/health.h - /health, and the words for each part of it, which alerts share. */
#ifndef BOT_CHAT_OPERATORS_HEALTH_H
#define BOT_CHAT_OPERATORS_HEALTH_H

#include "bot/chat/core/request.h"
#include "store/backup_status.h"

const char *platform_health_text(struct request *request, const char *name, bool does_work);
const char *backup_health_text(struct request *request, const struct backup_status *status);

void command_health(struct request *request);

#endif
