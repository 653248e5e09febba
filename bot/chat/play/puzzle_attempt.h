/* bot/chat/play/puzzle_attempt.h - a puzzle in progress: judging moves, answering them, and the
 * puzzle rating. The intended move is right, and so is any mate. In a puzzle from the player's own
 * game, the engine is asked whether another move is as good. A wrong move is not played, and can be
 * followed by others. */
#ifndef BOT_CHAT_PLAY_PUZZLE_ATTEMPT_H
#define BOT_CHAT_PLAY_PUZZLE_ATTEMPT_H

#include "bot/chat/game/match.h"
#include "store/attempts.h"

/* The solver's legal move. */
void puzzle_try(struct request *request, struct match *match, struct move move);

/* The engine's score for White after a move that was tried. */
void puzzle_judge(struct request *request, struct match *match, struct move move, int score,
                  bool is_built_in);

void puzzle_give_up(struct request *request, struct match *match);

/* The next move of the intended line; NO_MOVE at its end. */
struct move puzzle_next_move(struct request *request, const struct match *match);

/* Plays that move; false if there is none. */
bool puzzle_play_on(struct request *request, struct match *match);

/* The rest of the line, for a phrase. */
const char *puzzle_solution(struct request *request, const struct match *match);

/* Ends it at no cost but that of its hints. Returns what those did to the rating, or NULL. */
const char *puzzle_skip(struct request *request, struct match *match);

/* The sender's. Before their first puzzle it follows their level, and is low if that is unknown. */
struct puzzle_rating puzzle_rating_now(struct request *request);

#endif
