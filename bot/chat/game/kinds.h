/* bot/chat/game/kinds.h - the kinds of game, and what each allows. A new kind is a new row. */
#ifndef BOT_CHAT_GAME_KINDS_H
#define BOT_CHAT_GAME_KINDS_H

#include "bot/chat/game/outcomes.h"
#include "bot/chat/game/seats.h"

/* Who or what fills a seat. */
enum sitter {
    SITTER_PERSON,
    SITTER_COMPUTER,
    SITTER_LINE,  /* a puzzle's stored moves */
    SITTER_NAME,  /* someone in a game that was played elsewhere */
    SITTER_CROWD, /* a whole group, by vote */
};

/* What is offered once the game is over. */
enum sequel { SEQUEL_REMATCH, SEQUEL_NEXT_PUZZLE, SEQUEL_PLAY_ON };

struct kind {
    enum sitter opponent; /* in a seat without a person */
    bool is_rated, has_deadlines, allows_hints, allows_undo;
    bool is_whole_game;  /* it ends by the rules, has an opening, and can be reviewed or exported */
    bool is_played_here; /* so we know its date and how it ended */
    enum cause giving_up;
    enum sequel sequel;
};

const struct kind *kind_of(const struct game *game);

enum sitter sitter_of(const struct game *game, enum colour side);

bool game_is_between_people(const struct game *game);
bool game_has_crowd(const struct game *game);

/* For a live game. */
bool game_can_be_aborted(const struct request *request, const struct game *game);

/* With the opponent's consent, as against `allows_undo`. */
bool game_allows_takeback(const struct game *game);

#endif
