#include "bot/chat/club/tournament/entries.h"

#include "bot/chat/club/tournament/bulletin.h"
#include "bot/chat/club/tournament/crosstable.h"
#include "bot/chat/club/tournament/rounds.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/play/forfeit.h"

void entries_open(struct request *request, struct tournament *tournament)
{
    tournament_add(request->store, tournament);
    bulletin_entries(request, tournament, NULL);
    rounds_book(request, tournament->id);
}

static const struct competitor *find_sender(const struct request *request,
                                            struct competitor_list list)
{
    for (int i = 0; request->person.id && i < list.count; i++)
        if (list.each[i].person.id == request->person.id)
            return &list.each[i];
    return NULL;
}

static bool sender_is_in(const struct request *request, const struct tournament *tournament)
{
    const struct competitor *own =
        find_sender(request, competitors_of(request->store, tournament->id));
    return own && !own->is_withdrawn;
}

static const char *objection_to_entry(struct request *request, const struct tournament *tournament)
{
    struct competitor_list list = competitors_of(request->store, tournament->id);
    const struct competitor *own = find_sender(request, list);
    if (own && !own->is_withdrawn)
        return say(request, SAY_ALREADY_ENTERED);
    if (tournament->stage == TOURNAMENT_RUNNING &&
        (tournament->round == tournament->rounds || (!own && tournament->format != FORMAT_SWISS)))
        return say(request, SAY_ENTRIES_CLOSED);
    if (!own && list.count >= CROSSTABLE_MAX_PLAYERS)
        return say(request, SAY_TOURNAMENT_FULL, decimal(request, CROSSTABLE_MAX_PLAYERS));
    return quota_bars_game(request);
}

void entries_join(struct request *request, struct tournament *tournament)
{
    if (refuse_if(request, objection_to_entry(request, tournament)))
        return;
    competitor_add(request->store, tournament, request->person.id);
    if (tournament->stage == TOURNAMENT_OPEN)
        bulletin_entries(request, tournament, say(request, SAY_ENTERED, request->person.name));
    else
        respond(request, say(request, SAY_ENTERED_LATE, request->person.name,
                             decimal(request, tournament->round + 1)));
}

static void withdraw(struct request *request, const struct tournament *tournament,
                     enum phrase reason)
{
    competitor_withdraw(request->store, tournament->id, request->person.id);
    struct game_list live = games_live_anywhere(request->store, request->person.id);
    for (int i = 0; i < live.count; i++) {
        const struct game *game = &live.games[i];
        struct match match;
        if (game->tournament != tournament->id || !match_load(request, game, &match))
            continue;
        forfeit_game(request, &match,
                     game->seats[WHITE].person.id == request->person.id ? WHITE : BLACK, reason);
        match_free(&match);
    }
}

void entries_leave(struct request *request, struct tournament *tournament)
{
    bool is_open = tournament->stage == TOURNAMENT_OPEN;
    if (!is_open && request->event.kind == EVENT_PRESS) { /* a stray tap must not cost a game */
        refuse(request, say(request, SAY_BAD_BUTTON));
        return;
    }
    if (refuse_if(request,
                  sender_is_in(request, tournament) ? NULL : say(request, SAY_NOT_ENTERED)))
        return;
    const char *news = say(request, SAY_WITHDRAWN, request->person.name);
    if (!is_open)
        respond(request, news);
    withdraw(request, tournament, SAY_GAVE_UP);
    if (is_open)
        bulletin_entries(request, tournament, news);
}

void tournament_person_left(struct request *request)
{
    struct tournament tournament;
    if (tournament_under_way(request->store, request->chat.id, &tournament) &&
        sender_is_in(request, &tournament))
        withdraw(request, &tournament, SAY_LEFT_THE_CHAT);
}
