#include "tests/sim/repertoire.h"

#include "rules/moves.h"
#include "rules/uci.h"
#include "tests/sim/world.h"

#include <string.h>

/* The last repeats its moves, so that one which is acted on twice can be legal twice. */
static const char *const mates[NO_MATE][9] = {
    {"f2f3", "e7e5", "g2g4", "d8h4"},
    {"e2e4", "f7f6", "d2d4", "g7g5", "d1h5"},
    {"g1f3", "g8f6", "f3g1", "f6g8", "g2g4", "e7e6", "f2f4", "d8h4"},
};

static bool follows(const struct record *record, const char *const *mate)
{
    char uci[UCI_SIZE];
    for (int ply = 0; ply < record->plies; ply++)
        if (!mate[ply] || strcmp(mate[ply], uci_write(record->moves[ply], uci)) != 0)
            return false;
    return true;
}

struct move repertoire_move(const struct record *record, enum aim aim)
{
    struct move move;
    for (int i = 0; aim != NO_MATE && i < COUNT(mates); i++) {
        const char *const *mate = mates[((int)aim + i) % COUNT(mates)];
        if (follows(record, mate) && uci_read(&record->now, mate[record->plies], &move))
            return move;
    }
    struct move_list legal;
    moves_legal(&record->now, &legal);
    return legal.moves[roll(legal.count)];
}
