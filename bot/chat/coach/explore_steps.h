/* bot/chat/coach/explore_steps.h - what the owner of an exploration does on it. */
#ifndef BOT_CHAT_COACH_EXPLORE_STEPS_H
#define BOT_CHAT_COACH_EXPLORE_STEPS_H

#include "bot/chat/coach/explore_board.h"

/* `words` are a step's name, a move's number or moves. A DO_PICK needs none. */
void explore_do(struct request *request, const struct exploration *exploration, const char *words);

/* Whether the text is "12", "12." or "12...", the last for Black's move. */
bool is_move_number(const char *text);

/* Puts the position after that move of the game on the board. False after saying why not. */
bool explore_go_to(struct request *request, struct study *study, const char *number);

/* The position for a JOB_EXPLORE; false if the board has changed since. */
bool explore_plan(struct store *store, const struct job *job, struct scratch *scratch,
                  const char **start_fen, const char **moves);

/* Shows what that search found; `score` is for the side to move, or NULL. False if it is no legal
 * move. */
bool explore_found(struct request *request, const struct job *job, const char *uci,
                   const int *score);

#endif
