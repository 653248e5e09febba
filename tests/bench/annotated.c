/* tests/bench/annotated.c - prints samples for the tuner from games with "[%eval 0.17]" comments.
 *     annotated < lichess.pgn > samples.txt
 * The games' results are left out: between people in a hurry they say little about a position. */
#include "bot/engine/exchange.h"
#include "rules/moves.h"
#include "rules/pgn.h"
#include "tests/bench/files.h"

#include <math.h>
#include <string.h>

#define MARK "[%eval "

/* These scores are from a far deeper search than self-play can afford. */
enum { IMPORTANCE = 5 };

static const char *next_mark(const char *text, const char *end)
{
    const char *found = memmem(text, (size_t)(end - text), MARK, strlen(MARK));
    return found ? found + strlen(MARK) : NULL;
}

static bool is_quiet(const struct position *pos)
{
    struct move_list forcing;
    moves_forcing(pos, &forcing);
    for (int i = 0; i < forcing.count; i++)
        if (exchange_gain(pos, forcing.moves[i]) > 0)
            return false;
    return true;
}

static void print_game(const struct record *game, const char *text, const char *end)
{
    int marks = 0;
    for (const char *mark = text; (mark = next_mark(mark, end));)
        marks++;
    /* Marks are matched with moves by counting, and only the last move may go without. */
    if (marks != game->plies && marks != game->plies - 1)
        return;
    struct position pos = game->start;
    for (int ply = 0; (text = next_mark(text, end)); ply++) {
        char fen[FEN_SIZE];
        position_play(&pos, game->moves[ply]);
        if (*text != '#' && is_quiet(&pos))
            printf("%s;%ld;%d\n", fen_write(&pos, fen), lround(100 * strtod(text, NULL)),
                   IMPORTANCE);
    }
}

int main(void)
{
    size_t size;
    char *bytes = must_read_input(&size);
    struct pgn_reader reader = pgn_open(bytes, size);
    const char *text = reader.next;
    for (struct pgn_game game; pgn_next(&reader, &game); text = reader.next) {
        if (game.problem == PGN_PLAYABLE)
            print_game(&game.record, text, reader.next);
        record_free(&game.record);
    }
    pgn_close(&reader);
    free(bytes);
    return 0;
}
