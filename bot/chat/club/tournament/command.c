#include "bot/chat/club/tournament/command.h"

#include "bot/base/text.h"
#include "bot/chat/club/tournament/bulletin.h"
#include "bot/chat/club/tournament/entries.h"
#include "bot/chat/club/tournament/exports.h"
#include "bot/chat/club/tournament/rounds.h"
#include "bot/chat/club/tournament/setup.h"
#include "bot/chat/core/reply.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* An admin check waits in the outbox with this, the order's name and the tournament's id. */
#define CHECK "tournament "

static const struct order {
    const char *name;
    enum phrase words;
    bool is_organisers;
    void (*run)(struct request *request, struct tournament *tournament);
} orders[] = {
    {"join", SAY_BUTTON_ENTER, false, entries_join},
    {"leave", SAY_BUTTON_WITHDRAW, false, entries_leave},
    {"start", SAY_BUTTON_START_TOURNAMENT, true, rounds_start},
    {"cancel", SAY_WORDS_CANCEL, true, rounds_cancel},
};

static const struct order *order_named(const char *folded)
{
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++)
        if (text_equal(folded, orders[i].name) || phrase_has_word(orders[i].words, folded))
            return &orders[i];
    return NULL;
}

static void give(struct request *request, const struct order *order, struct tournament *tournament)
{
    if (!order->is_organisers || tournament->organiser == request->person.id)
        order->run(request, tournament);
    else
        post(request, &(struct reply){.kind = REPLY_ADMIN_CHECK,
                                      .chat = request->chat.id,
                                      .thread = request->event.thread,
                                      .asker = request->person.address,
                                      .news = scratch_printf(request->scratch, CHECK "%s %" PRId64,
                                                             order->name, tournament->id)});
}

static void show(struct request *request, const struct tournament *tournament)
{
    if (tournament->stage == TOURNAMENT_OPEN)
        bulletin_entries(request, tournament, NULL);
    else if (tournament->round > 0)
        respond_with(request, bulletin_round(request, tournament, NULL));
    rounds_book(request, tournament->id); /* should a step have been dropped */
}

void command_tournament(struct request *request)
{
    const char *words = request->action.words;
    const char *folded = text_fold(request->scratch, words);
    const struct order *order = order_named(folded);
    struct tournament tournament;
    bool is_on = tournament_under_way(request->store, request->chat.id, &tournament);
    bool is_stale =
        request->event.kind == EVENT_PRESS && (!is_on || tournament.id != request->stamp.game);
    request->stamp = (struct stamp){0};
    if (text_equal(folded, "pgn"))
        tournament_send_pgn(request);
    else if (text_equal(folded, "trf"))
        tournament_send_trf(request);
    else if (!request->chat.is_group)
        refuse(request, say(request, SAY_TOURNAMENT_NEEDS_GROUP));
    else if (is_stale)
        refuse(request, say(request, SAY_BAD_BUTTON));
    else if (order && !is_on)
        refuse(request, say(request, SAY_NO_TOURNAMENT_NOW));
    else if (order)
        give(request, order, &tournament);
    else if (is_on && *words)
        refuse(request, say(request, SAY_TOURNAMENT_EXISTS));
    else if (is_on)
        show(request, &tournament);
    else if (setup_read(request, &tournament))
        entries_open(request, &tournament);
}

bool tournament_takes_join(struct request *request)
{
    struct tournament tournament;
    if (*request->action.words ||
        !tournament_under_way(request->store, request->chat.id, &tournament))
        return false;
    request->stamp = (struct stamp){0};
    entries_join(request, &tournament);
    return true;
}

bool tournament_admin_checked(struct request *request)
{
    if (!text_starts_with(request->event.text, CHECK))
        return false;
    char *id = scratch_string(request->scratch, request->event.text + strlen(CHECK));
    const struct order *order = order_named(strsep(&id, " "));
    struct tournament tournament;
    if (request->event.kind != EVENT_IS_ADMIN)
        respond(request, say(request, SAY_ORGANISER_ONLY));
    else if (order && id && tournament_under_way(request->store, request->chat.id, &tournament) &&
             tournament.id == strtoll(id, NULL, 10))
        order->run(request, &tournament);
    return true;
}
