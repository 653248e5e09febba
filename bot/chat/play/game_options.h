/* bot/chat/play/game_options.h - the words after /play, /challenge, /invite, /seek and /pair, in
 * any order and any case. */
#ifndef BOT_CHAT_PLAY_GAME_OPTIONS_H
#define BOT_CHAT_PLAY_GAME_OPTIONS_H

#include "bot/chat/game/opening_table.h"
#include "bot/chat/game/seats.h"
#include "rules/position.h"
#include "store/challenges.h"

enum { COLOUR_UNSAID = -2 /* only where the action names a game to go on from */ };

enum opponent_kind {
    AGAINST_COMPUTER,
    AGAINST_PERSON,
    AGAINST_GUEST,
    AGAINST_STRANGER,
    AGAINST_ENTRANTS,
    AGAINST_PAIRED
};

struct options {
    struct position start;
    bool has_own_start;
    const struct known_opening
        *opening; /* to begin with; NULL if none. Only against the computer */

    int colour;         /* the sender's, or COLOUR_BY_LOT; White against the computer if not said */
    int level;          /* NO_LEVEL if not said */
    struct terms terms; /* the rules are the chat's own if not said */

    bool anew;          /* "new": give up the running game against the computer */
    const char *handle; /* from "@name"; NULL if there was none */
};

/* False after telling the sender what is wrong. */
bool options_read(struct request *request, enum opponent_kind kind, struct options *out);

/* Where the options of /play end that `words`, from text_clean, begin with. */
const char *options_end(struct request *request, const char *words);

/* Draws the lot, if it is one. */
enum colour settle_colour(int colour);

#endif
