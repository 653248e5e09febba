/* tests/sim/players.h - the people, and their own record of each game.
 * A table is one game between players who play no other. They act only on what they have read in
 * their chat (tests/sim/hearing.h), say everything once, and move in time or not at all. */
#ifndef TESTS_SIM_PLAYERS_H
#define TESTS_SIM_PLAYERS_H

#include "tests/sim/repertoire.h"
#include "tests/sim/servers.h"

#define MOVE_TIME MINUTES(10)

enum { MOST_TABLES = 4, MOST_PLIES = 8, MOST_PROBES = 8 };

struct plan {
    enum { IN_GROUP, IN_INLINE_MESSAGE, ACROSS_PLATFORMS, AGAINST_COMPUTER, BY_SEEK } setting;
    enum network network; /* the host's, who offers the game */
    enum colour host;
    bool is_timed;
    enum aim aim;
    int plies;        /* after these, the player to move forfeits */
    bool ends_silent; /* or lets the time run out */
    bool has_slow_ply;
    int slow_ply; /* played just before the time is up */
    int64_t longest_thought;
    enum { NO_LINES, LINES_OF_ONE, LINES_OF_BOTH } lines; /* see tests/sim/conditionals.h */
    int lines_ply;
    bool is_tapped;      /* on Telegram, moves are made by buttons */
    bool refuses_photos; /* Telegram keeps its inline message as text */
    bool aborts;         /* in place of forfeiting, if not both have moved */
    bool has_clock;      /* in place of a time for each move; see tests/sim/clocks.h */
    int takeback_after;  /* that many half-moves; 0 for never. The game is then casual */
    int vacation_after;  /* likewise; see tests/sim/vacation.h */
    bool is_by_admin;    /* see tests/sim/admin.h */
};

/* What one chat has been told of a game. */
struct view {
    bool has_begun, has_ended;
    bool has_taken_back;
    int plies;
    int64_t turn_began, reminded_at; /* by world.reachable_ms; the second is 0 until then */
};

struct table {
    struct plan plan;
    struct player {
        const char *name;    /* NULL for the computer */
        struct place *place; /* the computer's is its opponent's */
        int member;
        struct view *view;
    } players[2];
    struct view views[2];
    enum { UNOFFERED, OFFERED, OFFER_READ, ACCEPTED } stage;
    const char *acceptance;
    enum { TAKEBACK_UNASKED, TAKEBACK_ASKED, TAKEBACK_READ, TAKEBACK_GRANTED } takeback;
    enum {
        VACATION_UNASKED,
        VACATION_ASKED,
        VACATION_BEGUN,
        VACATION_ENDING,
        VACATION_ENDED,
        VACATION_OVER
    } vacation;
    bool is_half_accepted, is_annulled;
    struct record record;
    const char *result, *ending; /* as they are stored; NULL while the game goes on */
    int64_t acts_at;             /* 0 until someone has something to do */

    struct keypad { /* the latest; see tests/sim/tapping.h */
        int64_t message;
        const cJSON *markup;
        bool is_pressed; /* and has not changed since */
    } keypad;
    struct move intended; /* between its two taps */
    bool is_asked;        /* whether to give up */

    /* For tests/sim/inline_games.h. */
    int queries;
    int64_t asks_again_at;
    bool is_photo;

    struct agreed_line { /* see tests/sim/conditionals.h */
        struct move moves[4];
        int plies;
        bool is_unconfirmed[2];
    } lines;

    struct turn { /* see tests/sim/clocks.h */
        int64_t took_ms, began_at;
        bool is_over, was_calm;
    } turns[MOST_PLIES + 2];

    /* Which message in its chat each step was; see struct place. */
    int offer_said, acceptance_said, move_said[MOST_PLIES + 2], forfeit_said;
};

/* A command with a word of its own, which the bot's refusal quotes. */
struct probe {
    struct place *place;
    const char *word;
    int said;
    bool is_answered;
};

extern struct club {
    struct table tables[MOST_TABLES];
    struct place places[MOST_PLACES];
    struct probe probes[MOST_PROBES];
    int table_count, place_count, probe_count;
} club;

/* Opens the chats at the servers. */
void players_begin(const struct plan *plans, int count, int probes);
void players_end(void);

/* Does what is due. */
void players_act(void);
int64_t players_next_act(void);

/* Adds a move to the players' record, and sees whether it mates. */
void table_play(struct table *table, struct move move);

/* Whether a challenge or a question may be open, which a day's jump of the clock would rightly end.
 */
bool players_are_arranging(void);

#endif
