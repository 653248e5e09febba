/* bot/chat/play/if_typed.h - conditional lines as people type and read them.
 * Moves are typed as any move is (rules/typed.h), with or without numbers and commas. A semicolon
 * begins another line, and so does a line break after a whole one. A bracket holds another
 * line from the opponent's last move on. "any" stands for the opponent's next move. */
#ifndef BOT_CHAT_PLAY_IF_TYPED_H
#define BOT_CHAT_PLAY_IF_TYPED_H

#include "bot/chat/game/conditionals.h"

#define TYPED_LINE_BREAK "|" /* since an action's words are one line */
#define TYPED_ANY "*"

enum { MOST_IF_CHARACTERS = 1000 };

/* Adds the lines in `text` to those of the sender, who plays `owner`. Returns NULL, or what is
 * wrong; `lines` is then not to be saved. */
const char *if_read(struct request *request, const struct match *match, enum colour owner,
                    const char *text, struct lines *lines);

/* The line that makes a move the answer to any; false unless it means one move, and that is legal
 * after some move of the opponent's. */
bool if_answer_to_any(const struct position *pos, const struct utterance *utterance,
                      struct line *out);

const char *if_limits_text(struct request *request);

/* The line's moves from `first` up to `end`, for the sender: "1... e5 2. Nf3". */
const char *if_moves_text(struct request *request, const struct match *match,
                          const struct line *line, int first, int end);

#endif
