/* bot/chat/core/language.h - which language each person and chat reads.
 * A person's is the one that they chose, else the one that their platform last named. A group's is
 * its setting, and a private chat's is its person's. Failing those it is English. */
#ifndef BOT_CHAT_CORE_LANGUAGE_H
#define BOT_CHAT_CORE_LANGUAGE_H

#include "bot/chat/core/request.h"
#include "store/settings.h"

/* The person's language as a tag, which may name one that we have no catalogue for; NULL if nothing
 * is known. A sender of whom nothing is known has their group's. */
const char *language_tag(const struct request *request, int64_t person,
                         struct person_summary summary);

const struct catalogue *language_of_sender(const struct request *request);
const struct catalogue *language_of_chat(const struct request *request, const struct chat *chat);

/* Phrases in the sender's words, for text that does not go out as a reply. */
const char *spelled(struct request *request, const char *markup);

#endif
