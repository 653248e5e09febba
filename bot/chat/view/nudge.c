#include "bot/chat/view/nudge.h"

#include "bot/chat/view/caption.h"

void nudge_player_to_move(struct request *request, const struct match *match,
                          const struct chat *group)
{
    const struct game *game = &match->game;
    const struct seat *seat = &game->seats[match->record.now.turn];
    if (!game_is_between_people(game) || !seat_is_in(seat, group->id))
        return;
    struct chat own = chat_get(request->store, private_chat_of(request->store, seat->person.id));
    struct reader reader = reader_of(request, seat->person.id);
    if (!own.id)
        return;
    const char *news = markup_join(
        request->scratch, caption_news(request, match, &own, &reader, TELL_MOVE_JUST_PLAYED), "\n",
        say(request, SAY_YOUR_TURN_IN_GROUP));
    post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                  .chat = own.id,
                                  .news = news,
                                  .game = game->id,
                                  .tidying = traits_of(request->venue, &own).deletes_cleanly
                                                 ? TIDY_NOW
                                                 : TIDY_NOTHING});
}
