/* bot/chat/view/caption.h - the words under a board, for one chat. */
#ifndef BOT_CHAT_VIEW_CAPTION_H
#define BOT_CHAT_VIEW_CAPTION_H

#include "bot/chat/core/preferences.h"
#include "bot/chat/game/match.h"

/* What a board tells of the moves, after its other news. */
enum narration { TELL_NOTHING, TELL_LAST_MOVE, TELL_MOVE_JUST_PLAYED };

/* NULL if there is nothing to tell. A computer's move is told with the one that it answers. */
const char *caption_news(struct request *request, const struct match *match,
                         const struct chat *chat, const struct reader *reader,
                         enum narration narration);

/* Whose turn it is, with any time limit or draw offer; or the result. It notifies those concerned
 * who sit in the chat. */
const char *caption_prompt(struct request *request, const struct match *match,
                           const struct chat *chat);

/* The same for an onlooker: it notifies nobody. */
const char *caption_standing(struct request *request, const struct match *match);

/* "New game: ..." */
const char *caption_opening(struct request *request, const struct match *match);

/* The rules, and the time if there is a limit. */
const char *caption_terms(struct request *request, struct terms terms);

/* Who has White and who has Black. */
const char *caption_players(struct request *request, const struct game *game);

#endif
