/* tests/bench/match.c - plays two players against each other, and prints the first one's score.
 *     match [-a] [-j JOURNAL] OPENINGS_FOLDER GAMES PLAYER PLAYER
 * player.h says how to write a player. Each opening is played twice, with the colours swapped, and
 * one engine thinks at a time. A game ends by the rules, or at a threefold repetition. With -a it
 * is also won once both engines have put the same side six pawns ahead for three moves each,
 * and drawn after move 50 once both have called it level for eight. Each game's result goes to
 * standard error. With -j it also goes to a journal, whose games are not played again. */
#include "rules/ending.h"
#include "tests/bench/book.h"
#include "tests/bench/files.h"
#include "tests/bench/habits.h"
#include "tests/bench/journal.h"
#include "tests/bench/rating.h"

#include <unistd.h>

enum {
    DECIDED_SCORE = 600,
    DECIDED_PLIES = 6,
    LEVEL_SCORE = 15,
    LEVEL_PLIES = 16,
    LEVEL_AFTER_MOVE = 50
};

struct match {
    struct player players[2];
    struct habits habits[2];
    struct journal journal;
    bool adjudicates;
    int games, adjudicated, results[RESULTS], pairs[PAIR_OUTCOMES];
};

/* The half-moves for which the engines have agreed; negative if the second player is winning. */
static int extend_streak(int streak, int mover, const struct answer *answer)
{
    if (!answer->scored || abs(answer->score) < DECIDED_SCORE)
        return 0;
    int sign = (answer->score > 0) == (mover == 0) ? 1 : -1;
    return streak * sign > 0 ? streak + sign : sign;
}

static enum result play_out(struct match *match, struct record *game, enum colour first_has)
{
    for (int streak = 0, level = 0;;) {
        int mover = game->now.turn == first_has ? 0 : 1;
        enum ending ending = ending_of(&game->now);
        if (ending == ENDING_CHECKMATE)
            return mover == 0 ? LOSS : WIN;
        if (ending != ENDING_NONE || record_repetitions(game) >= 3)
            return DRAW;
        if (match->adjudicates && abs(streak) >= DECIDED_PLIES) {
            match->adjudicated++;
            return streak > 0 ? WIN : LOSS;
        }
        if (match->adjudicates && level >= LEVEL_PLIES &&
            game->now.move_number > LEVEL_AFTER_MOVE) {
            match->adjudicated++;
            return DRAW;
        }
        struct answer answer = player_ask(&match->players[mover], game);
        habits_note(&match->habits[mover], &game->now, &answer);
        streak = extend_streak(streak, mover, &answer);
        level = answer.scored && abs(answer.score) <= LEVEL_SCORE ? level + 1 : 0;
        record_play(game, answer.move);
    }
}

static enum result play_game(struct match *match, const struct record *opening,
                             enum colour first_has)
{
    enum result result;
    if (journal_read(&match->journal, &result)) {
        match->games++;
        match->results[result]++;
        return result;
    }
    struct record game = record_start(&opening->start);
    for (int ply = 0; ply < opening->plies; ply++)
        record_play(&game, opening->moves[ply]);
    for (int i = 0; i < 2; i++)
        player_new_game(&match->players[i], 2 * match->games + i);

    result = play_out(match, &game, first_has);
    journal_write(&match->journal, result);
    match->games++;
    match->results[result]++;
    fprintf(stderr, "game %d, %d half-moves: +%d =%d -%d\n", match->games, game.plies,
            match->results[WIN], match->results[DRAW], match->results[LOSS]);
    record_free(&game);
    return result;
}

static void finish(struct match *match)
{
    for (int i = 0; i < 2; i++) {
        printf("%s\n    ", match->players[i].name);
        habits_print(&match->habits[i]);
        printf("; %.0f MB\n", player_stop(&match->players[i]));
    }
    if (match->journal.lines > 0)
        printf("%d games from the journal count in the results alone\n", match->journal.lines);
    journal_close(&match->journal);
    struct interval score = score_interval(match->pairs);
    printf("+%d =%d -%d, %d adjudicated: %.1f%% (%.1f to %.1f), Elo %+.0f (%+.0f to %+.0f)\n",
           match->results[WIN], match->results[DRAW], match->results[LOSS], match->adjudicated,
           100 * score.middle, 100 * score.low, 100 * score.high, elo_of(score.middle),
           elo_of(score.low), elo_of(score.high));
}

int main(int argc, char **argv)
{
    struct match match = {0};
    const char *journal = NULL;
    int option;
    while ((option = getopt(argc, argv, "aj:")) == 'a' || option == 'j')
        if (option == 'a')
            match.adjudicates = true;
        else
            journal = optarg;
    char **arguments = argv + optind;
    if (option != -1 || argc - optind != 4)
        errx(2, "usage: match [-a] [-j JOURNAL] OPENINGS_FOLDER GAMES PLAYER PLAYER");
    int pairs = (must_be_count(arguments[1]) + 1) / 2;
    struct record *openings = book_choose(arguments[0], pairs);
    match.journal = journal_open(journal);
    for (int i = 0; i < 2; i++)
        match.players[i] = player_start(arguments[2 + i]);

    for (int pair = 0; pair < pairs; pair++) {
        enum result as_white = play_game(&match, &openings[pair], WHITE);
        match.pairs[as_white + play_game(&match, &openings[pair], BLACK)]++;
        record_free(&openings[pair]);
    }
    free(openings);
    finish(&match);
    return 0;
}
