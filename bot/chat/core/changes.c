#include "bot/chat/core/changes.h"

void changes_add(struct changes *changes, struct scratch *scratch, enum change_kind kind,
                 const struct game *game)
{
    for (struct change *earlier = changes->first; earlier; earlier = earlier->next)
        if (earlier->game.id == game->id)
            earlier->game = *game;
    struct change *change = scratch_alloc(scratch, sizeof *change);
    *change = (struct change){.kind = kind, .game = *game};
    *(changes->first ? &changes->last->next : &changes->first) = change;
    changes->last = change;
}

const struct change *changes_take(struct changes *changes)
{
    const struct change *oldest = changes->first;
    if (oldest)
        changes->first = oldest->next;
    return oldest;
}
