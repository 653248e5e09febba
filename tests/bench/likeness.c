/* tests/bench/likeness.c - sets a player beside the people of a band, in their own positions.
 *     likeness [-t] LOWEST_RATING HIGHEST_RATING POSITIONS PLAYER < games.tsv
 * The games are those held out, or with -t those of the training, for adjusting a level. Positions
 * come after move 5, evenly from all games. docs/contributors/computer.md defines the rows. */
#include "bot/engine/exchange.h"
#include "bot/engine/search.h"
#include "bot/engine/traits.h"
#include "rules/ending.h"
#include "rules/uci.h"
#include "tests/bench/files.h"
#include "tests/bench/people.h"
#include "tests/bench/player.h"

#include <math.h>
#include <string.h>

enum {
    FIRST_PLY = 10,
    JUDGE_NODES = 1000,
    JUDGE_EVERY = 4,
    BLUNDER_POINTS = 20,
    PIECE_GAIN = 300,
    QUEEN_LOSS = 400,
    OPENING_SEEDS = 500,
    COMMON_PERCENT = 8,
};

enum row { SAME, BLUNDERS, GIVES_QUEEN, SAVES_QUEEN, TAKES_PIECE, MATES, ROWS };
static const char *const names[ROWS] = {"plays the person's move", "blunders",
                                        "gives the queen away",    "saves an attacked queen",
                                        "takes a free piece",      "mates in one"};

struct study {
    struct human_game *games;
    int count, lowest, highest;
    struct player player;
    struct searcher *judge;
    int occasions[ROWS], times[ROWS][2]; /* the person's, then the player's */
};

static void tally(struct study *study, enum row row, bool person, bool player)
{
    study->occasions[row]++;
    study->times[row][0] += person;
    study->times[row][1] += player;
}

/* Out of 100, for the side that plays `move`. */
static double chances_after(struct study *study, const struct record *game, struct move move)
{
    struct move_list only = {1, {move}};
    struct search_request request = {.nodes = JUDGE_NODES, .depth = 6, .only = &only};
    if (move_is_none(move))
        request = (struct search_request){.nodes = 2 * (int64_t)JUDGE_NODES, .depth = 6};
    return 100 / (1 + exp(-0.00368 * search(study->judge, game, &request).score));
}

static void judge(struct study *study, const struct record *game, struct move person,
                  struct move player)
{
    double bar = chances_after(study, game, NO_MOVE) - BLUNDER_POINTS;
    bool errs = bar > 0 && chances_after(study, game, person) < bar;
    tally(study, BLUNDERS, errs,
          move_equal(person, player) ? errs : bar > 0 && chances_after(study, game, player) < bar);
}

static bool loses_queen(const struct position *pos, struct move move)
{
    struct position after = *pos;
    struct move_list replies;
    position_play(&after, move);
    moves_forcing(&after, &replies);
    for (int i = 0; i < replies.count; i++)
        if (move_captures(&after, replies.moves[i]) == QUEEN &&
            exchange_gain(&after, replies.moves[i]) >= exchange_first_gain(pos, move) + QUEEN_LOSS)
            return true;
    return false;
}

static bool gives_queen(const struct position *pos, struct move move)
{
    return piece_on(pos, move_from(move)) == QUEEN && loses_queen(pos, move);
}

static bool mates(struct position pos, struct move move)
{
    position_play(&pos, move);
    return ending_of(&pos) == ENDING_CHECKMATE;
}

static void compare(struct study *study, const struct record *game, struct move person)
{
    const struct position *pos = &game->now;
    player_new_game(&study->player, study->occasions[SAME]);
    struct move player = player_ask(&study->player, game).move;
    struct scene scene = scene_of(game, 0);
    if (study->occasions[SAME] % JUDGE_EVERY == 0)
        judge(study, game, person, player);
    tally(study, SAME, true, move_equal(person, player));
    tally(study, GIVES_QUEEN, gives_queen(pos, person), gives_queen(pos, player));
    if (scene.theirs.gain >= QUEEN_LOSS && scene.theirs.victims & pos->by_piece[QUEEN])
        tally(study, SAVES_QUEEN, !loses_queen(pos, person), !loses_queen(pos, player));
    if (scene.ours.gain >= PIECE_GAIN && !scene.last_took)
        tally(study, TAKES_PIECE, exchange_gain(pos, person) >= PIECE_GAIN,
              exchange_gain(pos, player) >= PIECE_GAIN);
    if (scene.ours.mates)
        tally(study, MATES, mates(*pos, person), mates(*pos, player));
}

static bool is_in_band(const struct study *study, const struct human_game *game, int ply)
{
    int rating = game->ratings[ply % 2];
    return ply < game->record.plies && rating >= study->lowest && rating <= study->highest;
}

static void compare_middles(struct study *study, int wanted)
{
    int64_t total = 0, seen = 0;
    for (int i = 0; i < study->count; i++)
        for (int ply = FIRST_PLY; ply < study->games[i].record.plies; ply++)
            total += is_in_band(study, &study->games[i], ply);
    for (int i = 0; i < study->count; i++)
        for (int ply = FIRST_PLY; ply < study->games[i].record.plies; ply++) {
            const struct human_game *game = &study->games[i];
            if (is_in_band(study, game, ply) && seen++ * wanted >= study->occasions[SAME] * total) {
                struct record record = people_game_at(game, ply);
                compare(study, &record, game->record.moves[ply]);
            }
        }
    for (int row = 0; row < ROWS; row++)
        if (study->occasions[row] > 0)
            printf("%-24s people %5.1f%%, player %5.1f%% of %d\n", names[row],
                   100.0 * study->times[row][0] / study->occasions[row],
                   100.0 * study->times[row][1] / study->occasions[row], study->occasions[row]);
}

/* The common moves at the start, or in reply to `first`. */
static void compare_opening(struct study *study, const char *first)
{
    struct position start = position_start();
    struct record game = record_start(&start);
    uci_play_all(&game, first);
    int people[64][64] = {0}, player[64][64] = {0}, total = 0;
    for (const struct human_game *it = study->games; it < study->games + study->count; it++)
        if (is_in_band(study, it, game.plies) &&
            (game.plies == 0 || move_equal(it->record.moves[0], game.moves[0]))) {
            struct move move = it->record.moves[game.plies];
            people[move_from(move)][move_to(move)]++;
            total++;
        }
    for (int seed = 0; seed < OPENING_SEEDS; seed++) {
        player_new_game(&study->player, seed);
        struct move move = player_ask(&study->player, &game).move;
        player[move_from(move)][move_to(move)]++;
    }
    printf("of %d games after \"%s\", people/player:", total, first);
    for (int from = 0; from < 64; from++)
        for (int to = 0; to < 64; to++) {
            char text[UCI_SIZE];
            if (100 * people[from][to] > COMMON_PERCENT * total)
                printf(" %s %.0f/%.0f%%", uci_write(move_make(from, to, MOVE_PLAIN), text),
                       100.0 * people[from][to] / total, 100.0 * player[from][to] / OPENING_SEEDS);
        }
    putchar('\n');
    record_free(&game);
}

int main(int argc, char **argv)
{
    bool trains = argc > 1 && strcmp(argv[1], "-t") == 0;
    char **arguments = argv + 1 + trains;
    if (argc != 5 + trains)
        errx(2, "usage: likeness [-t] LOWEST_RATING HIGHEST_RATING POSITIONS PLAYER < GAMES");
    struct study study = {.lowest = must_be_count(arguments[0]),
                          .highest = must_be_count(arguments[1]),
                          .judge = searcher_new(1)};
    if (!study.judge)
        errx(1, "out of memory");
    int wanted = must_be_count(arguments[2]);
    study.games = people_read(trains ? FOR_TRAINING : HELD_OUT, &study.count);
    study.player = player_start(arguments[3]);
    printf("%s beside people of %d to %d\n", study.player.name, study.lowest, study.highest);
    compare_middles(&study, wanted);
    compare_opening(&study, "");
    compare_opening(&study, "e2e4");
    compare_opening(&study, "d2d4");
    player_stop(&study.player);
    searcher_free(study.judge);
    people_free(study.games, study.count);
    return 0;
}
