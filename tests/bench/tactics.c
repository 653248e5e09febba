/* tests/bench/tactics.c - counts the positions of an EPD file in which a player finds a best move.
 *     tactics wac.epd "build/chatmate uci,go=movetime 1000"
 * Each position is a new game, and only the move finally played counts. Misses are printed. */
#include "bot/engine/words.h"
#include "rules/fen.h"
#include "rules/san.h"
#include "tests/bench/files.h"
#include "tests/bench/player.h"

#include <string.h>

enum { EPD_FIELDS = 4 };

static bool is_among(const struct position *pos, struct move played, char *best_moves)
{
    for (const char *word; *(word = words_next(&best_moves));) {
        struct move best;
        if (san_read(pos, word, &best) != SAN_OK)
            errx(1, "\"%s\" is not a legal move", word);
        if (move_equal(best, played))
            return true;
    }
    return false;
}

static bool solves(struct player *player, char *line, int number)
{
    struct position pos;
    char fen[FEN_SIZE] = "";
    for (int field = 0; field < EPD_FIELDS; field++)
        snprintf(fen + strlen(fen), sizeof fen - strlen(fen), "%s ", words_next(&line));
    words_until(&line, "bm");
    if (fen_read(fen, &pos) != FEN_OK || !strchr(line, ';'))
        errx(1, "position %d is not \"FEN bm MOVES;\"", number);
    struct record game = record_start(&pos);
    player_new_game(player, 0);
    struct move played = player_ask(player, &game).move;
    record_free(&game);

    char san[SAN_SIZE];
    bool solved = is_among(&pos, played, strsep(&line, ";"));
    if (!solved)
        printf("missed %d with %s\n", number, san_write(&pos, played, san));
    return solved;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        errx(2, "usage: tactics EPD_FILE PLAYER");
    FILE *file = must_open(argv[1]);
    struct player player = player_start(argv[2]);
    int solved = 0, total = 0;
    for (char line[1024]; fgets(line, sizeof line, file);)
        if (line[strspn(line, " \r\n")])
            solved += solves(&player, line, ++total);
    fclose(file);
    printf("solved %d of %d; %.0f MB\n", solved, total, player_stop(&player));
    return 0;
}
