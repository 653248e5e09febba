#include "bot/cli/cli.h"
#include "rules/ending.h"
#include "rules/moves.h"
#include "rules/pgn.h"

#include <stdio.h>
#include <stdlib.h>

/* Everything that holds, where ending_of names only what ranks first. */
static int print_game(int number, const struct pgn_game *game)
{
    const struct position *pos = &game->record.now;
    enum ending ending = ending_of(pos);
    const struct {
        const char *name;
        bool holds;
    } flags[] = {{"mate", ending == ENDING_CHECKMATE},
                 {"stalemate", ending == ENDING_STALEMATE},
                 {"insufficient", material_is_insufficient(pos)},
                 {"fifty", pos->quiet_plies >= FIFTY_MOVE_PLIES && moves_count_legal(pos) > 0},
                 {"threefold", record_repetitions(&game->record) >= 3}};
    char fen[FEN_SIZE];
    printf("%d\t%d\t%s\t%s\t", number, game->record.plies, game->result, fen_write(pos, fen));
    const char *separator = "";
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (flags[i].holds) {
            printf("%s%s", separator, flags[i].name);
            separator = ",";
        }
    }
    putchar('\n');
    return EXIT_SUCCESS;
}

int cli_replay(const struct call *call)
{
    return cli_each_game(call, print_game);
}
