#include "bot/chat/game/fair_play.h"

#include "rules/moves.h"
#include "store/ballots.h"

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

static bool gives_away(struct request *request, const struct record *supplied,
                       const struct game *game)
{
    struct match match;
    if (!match_load(request, game, &match))
        return false;
    const struct record *live = &match.record;
    bool is_live = live->now.move_number > LAST_BOOK_MOVE &&
                   (passes_through(supplied, &live->now, 0) ||
                    passes_through(live, &supplied->now, LAST_BOOK_MOVE) ||
                    is_one_move_ahead(&live->now, &supplied->now));
    match_free(&match);
    return is_live;
}

static const char *objection(struct request *request, const struct record *supplied)
{
    struct game_list list = games_live_anywhere(request->store, request->person.id);
    for (const struct game *game = list.games; game < list.games + list.count; game++)
        if (game_is_between_people(game) && gives_away(request, supplied, game))
            return say(request, SAY_POSITION_IS_LIVE);
    int count = 0;
    const int64_t *by_vote =
        ballot_games_near(request->store, request->chat.id, request->person.id, &count);
    for (struct game game; count-- > 0;)
        if (game_get(request->store, by_vote[count], &game) && gives_away(request, supplied, &game))
            return say(request, SAY_VOTE_NO_HELP);
    return NULL;
}

bool fair_play_allows(struct request *request, const struct record *supplied)
{
    return !refuse_if(request, objection(request, supplied));
}
