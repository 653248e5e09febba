#include "bot/chat/dispatch/listeners.h"

#include "bot/chat/club/tournament/rounds.h"
#include "bot/chat/club/vote/vote_turn.h"
#include "bot/chat/coach/daily.h"
#include "bot/chat/coach/puzzle.h"
#include "bot/chat/play/computer.h"

static const struct listener {
    unsigned changes;
    void (*hear)(struct request *request, const struct game *game);
} listeners[] = {
    {GAME_BEGAN | GAME_MOVED, computer_takes_turn},
    {GAME_BEGAN | GAME_MOVED | GAME_ENDED, vote_follows_game},
    {GAME_ENDED, puzzle_mends_mistake},
    {GAME_ENDED, tournament_hears_result},
    {GAME_ENDED, daily_notes_solver},
};

void listeners_tell(struct request *request)
{
    for (const struct change *change; (change = changes_take(&request->changes));)
        for (size_t i = 0; i < sizeof listeners / sizeof *listeners; i++)
            if (listeners[i].changes & change->kind)
                listeners[i].hear(request, &change->game);
}
