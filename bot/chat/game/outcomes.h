/* bot/chat/game/outcomes.h - the ways in which a game can end, and what each is called. */
#ifndef BOT_CHAT_GAME_OUTCOMES_H
#define BOT_CHAT_GAME_OUTCOMES_H

#include "bot/chat/text/phrases.h"
#include "rules/ending.h"
#include "store/games.h"

/* The first are the board's own, numbered as in enum ending. */
enum cause {
    BY_FORFEIT = ENDING_NONE,
    BY_SOLVING = ENDING_FIFTY_MOVES + 1,
    BY_NOT_SOLVING,
    BY_TIME,
    BY_TIME_WITHOUT_MATERIAL,
    BY_LOST_CONTACT,
    BY_NO_FIRST_MOVE,
    BY_ABORTING,
    BY_ANNULMENT, /* which may come after another ending */
    BY_AGREEMENT,
    BY_REPETITION,
    BY_RECORD, /* a game that was sent says so, or has no result */
};

struct outcome {
    const char *stored;
    enum phrase name, sentence;
    const char *termination; /* as PGN has it */
    bool is_void;            /* its result counts for nobody */
};

#define DRAWN "1/2-1/2"
#define NO_RESULT "*"

/* "1-0" or "0-1" */
const char *won_by(enum colour winner);

const struct outcome *outcome_of_cause(enum cause cause);
const struct outcome *outcome_of_ending(enum ending ending);
const struct outcome *outcome_of_game(const struct game *finished);

/* False for a draw, a live game, or one that counts for nobody. */
bool game_winner(const struct game *game, enum colour *winner);

#endif
