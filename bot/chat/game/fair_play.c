#include "bot/chat/game/fair_play.h"

#include "rules/moves.h"

#include <string.h>

enum { LAST_BOOK_MOVE = 10 }; /* before that, many games look alike */

/* The other fields of a FEN are too easily changed. */
static bool looks_alike(const struct position *a, const struct position *b)
{
    return a->by_colour[WHITE] == b->by_colour[WHITE] &&
           memcmp(a->board, b->board, sizeof a->board) == 0;
}

static bool passes_through(const struct record *record, const struct position *wanted,
                           int after_move)
{
    struct position pos = record->start;
    for (int ply = 0; pos.move_number <= after_move || !looks_alike(&pos, wanted); ply++) {
        if (ply == record->plies)
            return false;
        position_play(&pos, record->moves[ply]);
    }
    return true;
}

static bool is_one_move_ahead(const struct position *pos, const struct position *wanted)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct position next = *pos;
        position_play(&next, legal.moves[i]);
        if (looks_alike(&next, wanted))
            return true;
    }
    return false;
}

bool fair_play_allows(struct request *request, const struct record *supplied)
{
    bool is_live = false;
    struct game_list list = games_live_anywhere(request->store, request->person.id);
    for (const struct game *game = list.games; !is_live && game < list.games + list.count; game++) {
        struct match match;
        if (!game_is_between_people(game) || !match_load(request, game, &match))
            continue;
        const struct record *live = &match.record;
        is_live = live->now.move_number > LAST_BOOK_MOVE &&
                  (passes_through(supplied, &live->now, 0) ||
                   passes_through(live, &supplied->now, LAST_BOOK_MOVE) ||
                   is_one_move_ahead(&live->now, &supplied->now));
        match_free(&match);
    }
    if (is_live)
        refuse(request, say(request, SAY_POSITION_IS_LIVE));
    return !is_live;
}
