/* store/games.h - games, their two seats and their moves.
 * The store knows no chess: positions are FEN, moves are UCI, and seat 0 is White. It does refuse
 * a second move at one ply, a gap, a move after the end and a second ending. */
#ifndef STORE_GAMES_H
#define STORE_GAMES_H

#include "store/people.h"

struct seat {
    struct person person; /* id 0 for the computer, or for a mere name */
    bool is_computer;
    bool is_crowd; /* the whole group, by vote; only read */
    int level;     /* the computer's */
    int64_t chat;
    const char *thread;
    const char *handle; /* the person's; only read, and may be NULL */
    bool offers_draw;
    int64_t offered_at;              /* the game's revision at this seat's latest offer */
    int rating_before, rating_after; /* both 0 unless the game was rated */
    bool asked_rematch;
    bool wants_takeback; /* until that is answered, or the game changes */
    int64_t takeback_at; /* the game's revision when this seat last asked for one */
};

/* What is agreed before a game. */
struct terms {
    bool is_fide;
    int64_t move_ms;         /* 0 for no limit */
    bool is_among_strangers; /* then a seat is read with an alias for a name, and no handle */
    int64_t clock_ms;        /* each player's time for the whole game; 0 for no clock */
    int64_t increment_ms;    /* added to it after each move */
    bool is_casual;          /* unrated */
};

/* These numbers are stored. */
enum game_kind {
    GAME_PLAYED = 0,
    GAME_PUZZLE = 1,     /* the other seat has neither person nor level; see store/attempts.h */
    GAME_SENT = 2,       /* as PGN, by `owner`. Its seats have only names, and it is never live */
    GAME_EXPLORED = 3,   /* only a number; see store/explorations.h */
    GAME_DAILY_CARD = 4, /* likewise; see store/dailies.h */
    GAME_BY_VOTE = 5,    /* a group against the computer; see store/ballots.h */
    GAME_TOURNAMENT = 7, /* likewise; see store/tournaments.h */
};

/* The endings of a game that counts for nobody, whatever its result says. The schema's view
 * `outcome` has these words too. */
#define ENDING_CALLED_OFF "lost contact"
#define ENDING_NO_FIRST_MOVE "no first move"
#define ENDING_ANNULLED "annulled"
#define ENDING_ABORTED "aborted" /* and it is in no list of finished games */

struct game {
    int64_t id;
    enum game_kind kind;
    bool is_helped; /* by a hint, or a move taken back */
    struct terms terms;
    int64_t owner, started_at;
    int64_t tournament; /* that it is played for; else 0 */
    int64_t revision;   /* rises with every change */
    const char *start_fen;
    const char *result, *ending; /* NULL while the game is live */
    int plies;
    struct seat seats[2];
};

struct game_list {
    struct game *games;
    int count;
};

/* Stores kind, terms, owner, tournament, start_fen and the seats, and fills in the rest. */
void game_create(struct store *store, struct game *game, int64_t now);

bool game_get(struct store *store, int64_t id, struct game *out);

/* A chat's live games, oldest first: those of one person, or with 0 everyone's. */
struct game_list games_live(struct store *store, int64_t chat, int64_t person);

/* A person's in their private chat, together with those in inline messages. */
struct game_list games_live_at_hand(struct store *store, int64_t chat, int64_t person);

/* A person's live games in every chat. */
struct game_list games_live_anywhere(struct store *store, int64_t person);
int games_count_live(struct store *store, int64_t person);

/* A person's finished games, newest first, as far as they were played here: of one chat, or with 0
 * of all. The order is that in which they ended, whatever the wall clock said. */
struct game_list games_finished(struct store *store, int64_t person, int64_t chat, int limit);

/* The same for everyone in a chat, after the newest `skipped`. Its games by vote are among them,
 * and those of its tournaments wherever they were played. */
struct game_list games_finished_in(struct store *store, int64_t chat, int skipped, int limit);

/* The id of the game that ended last in a chat, by the same choice of person or owner. */
int64_t game_last_finished(struct store *store, int64_t chat, int64_t person, bool with_puzzles);

/* Whether the person has moved in another live game of the chat, or begun one, since this one's
 * latest move. */
bool game_is_set_aside(struct store *store, int64_t id, int64_t person, int64_t chat);

/* The moves with a space between each two; "" before the first. */
const char *game_moves(struct store *store, int64_t id);

/* How many of them game_add_opening put there, and have not been taken back. */
int game_opening_plies(struct store *store, int64_t id);

/* These update *game as well. `result` is "1-0", "0-1", "1/2-1/2" or "*". An opening is all
 * the first moves at once, in the form of game_moves. */
void game_add_move(struct store *store, struct game *game, const char *uci, int64_t now);
void game_add_opening(struct store *store, struct game *game, const char *moves, int64_t now);
void game_take_back(struct store *store, struct game *game, int plies);
void game_set_offer(struct store *store, struct game *game, int colour, bool stands);
void game_set_takeback(struct store *store, struct game *game, int colour, bool is_wanted);
void game_mark_rematch_asked(struct store *store, struct game *game, int colour);
void game_set_level(struct store *store, struct game *game, int level);
void game_mark_helped(struct store *store, struct game *game);
void game_finish(struct store *store, struct game *game, const char *result, const char *ending,
                 int64_t now);

/* For a finished game, which then counts in no tally. Its ratings are store/ratings.h's affair. */
void game_annul(struct store *store, struct game *game);

/* As if no draw had ever been offered. */
void game_forget_offers(struct store *store, int64_t id);

/* Erases the games that a person has sent, but for the newest `kept`. */
void games_sent_erase(struct store *store, int64_t owner, int kept);

/* A number for something that is no game, but that messages are about. */
int64_t game_lend_number(struct store *store, enum game_kind kind, int64_t now);
bool game_number_is_lent(struct store *store, enum game_kind kind, int64_t id);

#endif
