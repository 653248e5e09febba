#include "bot/chat/game/openings.h"

#include "rules/fen.h"

#include <string.h>

enum { LONGEST_OPENING = 50 }; /* in half-moves; Lichess's longest has 36 */

const char *opening_key(struct scratch *scratch, const struct position *pos)
{
    char *fen = scratch_alloc(scratch, FEN_SIZE);
    fen_write(pos, fen);
    for (int counters = 2; counters > 0; counters--)
        *strrchr(fen, ' ') = '\0';
    return fen;
}

struct opening opening_reached(struct request *request, const struct record *record, int first_ply)
{
    struct opening opening = {0};
    for (int ply = record->plies < LONGEST_OPENING ? record->plies : LONGEST_OPENING;
         ply >= first_ply && ply >= 0 && !opening.name; ply--) {
        struct position pos = record_position_at(record, ply);
        opening = opening_at(request->store, opening_key(request->scratch, &pos));
    }
    return opening;
}

const char *opening_of_last_moves(struct request *request, const struct record *record, int plies)
{
    struct opening opening = opening_reached(request, record, record->plies - plies + 1);
    return opening.name ? say(request, SAY_OPENING, opening.name) : NULL;
}

const char *opening_of_game(struct request *request, const struct record *record)
{
    return opening_of_last_moves(request, record, record->plies + 1);
}
