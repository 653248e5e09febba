/* bot/chat/people/partner.h - the opponent in another chat whom a word or a block is meant for. */
#ifndef BOT_CHAT_PEOPLE_PARTNER_H
#define BOT_CHAT_PEOPLE_PARTNER_H

#include "bot/chat/core/request.h"

/* The seat of the sender's opponent, if that is a person in another chat; else NULL. */
const struct seat *partner_in(const struct request *request, const struct game *game);

/* The games that the action may mean, one for each such opponent: the one that it names or is
 * stamped with; else this chat's live ones and the one last shown; else the last to end. */
struct game_list games_with_partners(struct request *request);

#endif
