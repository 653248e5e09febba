/* tests/bench/pictures.c - draws each game once after move 20, as a player would be sent it, and
 * prints the CPU milliseconds, the bytes and the FEN of each picture.
 *     pictures < games.pgn */
#include "render/picture.h"
#include "rules/pgn.h"
#include "tests/bench/files.h"

#include <time.h>

enum { MIDDLEGAME_PLIES = 40 };

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void time_picture(struct painter *painter, const struct pgn_game *game)
{
    struct record opening = game->record;
    opening.plies = MIDDLEGAME_PLIES;
    struct move last = opening.moves[MIDDLEGAME_PLIES - 1];
    struct scene scene = {
        .position = record_position_at(&opening, MIDDLEGAME_PLIES),
        .last_move = square_bit(move_from(last)) | square_bit(move_to(last)),
        .losses = record_losses(&opening),
        .names = {game->names[WHITE], game->names[BLACK]},
        .side_names = {"White", "Black"},
        .notes = {"To move", "20... Nxe4"},
        .highlighted = {true, false},
    };
    char fen[FEN_SIZE];
    double start = cpu_ms();
    size_t size = picture_draw(painter, &scene).size;
    double spent = cpu_ms() - start;
    printf("%.4f %zu %s\n", spent, size, fen_write(&scene.position, fen));
}

int main(void)
{
    char *pgn = NULL;
    size_t capacity = 0;
    ssize_t size = getdelim(&pgn, &capacity, '\0', stdin);
    if (size <= 0)
        errx(2, "usage: pictures < PGN");
    struct painter *painter = painter_open();
    if (!painter)
        errx(1, "cannot start FreeType");
    picture_draw(painter, &(struct scene){.position = position_start()}); /* builds the tiles */

    struct pgn_reader reader = pgn_open(pgn, (size_t)size);
    for (struct pgn_game game; pgn_next(&reader, &game); record_free(&game.record))
        if (game.record.plies >= MIDDLEGAME_PLIES)
            time_picture(painter, &game);
    pgn_close(&reader);
    painter_close(painter);
    free(pgn);
    return 0;
}
