#include "bot/chat/operators/ban.h"

#include "bot/base/allow.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/chat/club/vote/vote_turn.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/lobby/offer.h"
#include "bot/chat/play/forfeit.h"
#include "store/ballots.h"
#include "store/bans.h"

#include <string.h>

enum { MOST_LISTED = 30 };

/* Zeroed for a stranger. */
static struct acquaintance find(const struct request *request, const char *name)
{
    struct acquaintance known = {0};
    for (int i = 0; i < request->venue->platform_count && !known.person.id; i++)
        known = acquaintance_named(request->store, request->venue->platforms[i].account, name);
    return known;
}

static const char *described(struct request *request, const char *address)
{
    const char *name = find(request, address).person.name;
    const char *id = scratch_join(request->scratch, MARK_CODE,
                                  text_clean(request->scratch, address, SIZE_MAX), MARK_CODE);
    return name ? scratch_printf(request->scratch, "%s (%s)", name, id) : id;
}

static void list_bans(struct request *request)
{
    int count = 0;
    const char **addresses = bans_latest(request->store, MOST_LISTED, &count);
    const char *text =
        markup_join(request->scratch, say(request, SAY_BAN_HOW), "\n",
                    say(request, SAY_BAN_COUNT, decimal(request, bans_count(request->store))));
    for (int i = 0; i < count; i++)
        text = markup_join(request->scratch, text, "\n", described(request, addresses[i]));
    respond(request, text);
}

/* Strangers know each other by aliases, so a complaint can name only the game. */
static void list_players(struct request *request)
{
    struct game game;
    const char *text = NULL;
    bool is_found = game_get(request->store, request->action.game, &game);
    for (enum colour side = WHITE; is_found && side <= BLACK; side++) {
        struct person player = acquaintance_of(request->store, game.seats[side].person.id).person;
        if (player.id)
            text = markup_join(request->scratch, text, "\n",
                               scratch_join(request->scratch, colour_name(side), ": ",
                                            described(request, player.address)));
    }
    respond(request, text ? text : say(request, SAY_NO_SUCH_GAME));
}

/* Its address is NULL if the sender has been answered instead. */
static struct acquaintance target_of(struct request *request)
{
    struct profile mention = request_mention(request);
    const char *words = request->action.words;
    const char *name = !mention.kind     ? words
                       : mention.address ? mention.address
                                         : mention_text(request);
    if (!*name && request->action.game) {
        list_players(request);
    } else if (!*name) {
        list_bans(request);
    } else if ((mention.kind && *words) || request->action.game || strchr(name, ' ')) {
        refuse(request, say(request, SAY_BAN_HOW));
    } else {
        struct acquaintance known = find(request, name);
        enum entry_kind kind = allow_entry_kind(name);
        if (known.person.id)
            return known;
        if (kind == ENTRY_TELEGRAM_USER || kind == ENTRY_MATRIX_USER ||
            is_banned(request->store, name))
            return (struct acquaintance){.person.address = name};
        refuse(request, say(request, SAY_BAN_UNKNOWN, quoted(request, name)));
    }
    return (struct acquaintance){0};
}

static int forfeit_games(struct request *theirs)
{
    struct game_list live = games_live_anywhere(theirs->store, theirs->person.id);
    for (const struct game *game = live.games; game < live.games + live.count; game++) {
        struct match match;
        if (!match_load(theirs, game, &match))
            continue;
        forfeit_game(theirs, &match,
                     game->seats[WHITE].person.id == theirs->person.id ? WHITE : BLACK,
                     SAY_WAS_BANNED);
        match_free(&match);
    }
    return live.count;
}

static void withdraw_votes(struct request *theirs)
{
    int count = 0;
    const int64_t *ids = ballot_games_near(theirs->store, 0, theirs->person.id, &count);
    for (int i = 0; i < count; i++) {
        struct game game;
        if (!game_get(theirs->store, ids[i], &game))
            continue;
        theirs->chat = chat_get(theirs->store, game.seats[WHITE].chat);
        vote_withdraw(theirs);
    }
}

/* Returns how many games that ended. */
static int expel(struct request *request, struct person person)
{
    struct request theirs = request_for_nobody(request->venue, request->now, request->scratch);
    theirs.person = person;
    theirs.changes = request->changes;
    ban_drop_plans(request->store, person.id);
    struct challenge_list offers = challenges_from(request->store, person.id);
    for (int i = 0; i < offers.count; i++)
        offer_close(&theirs, &offers.challenges[i]);
    int games = forfeit_games(&theirs);
    withdraw_votes(&theirs);
    request->changes = theirs.changes;
    return games;
}

void command_ban(struct request *request)
{
    struct acquaintance target = target_of(request);
    const char *address = target.person.address;
    if (!address)
        return;
    if (allow_by_name(request->venue->operators, address, target.handle)) {
        refuse(request, say(request, SAY_BAN_OPERATOR));
    } else if (!ban_add(request->store, address)) {
        refuse(request, say(request, SAY_BAN_ALREADY, described(request, address)));
    } else {
        int games = target.person.id ? expel(request, target.person) : 0;
        log_info("%s banned %s", request->person.address, address);
        respond(request,
                say(request, SAY_BAN_DONE, described(request, address), decimal(request, games)));
    }
}

void command_unban(struct request *request)
{
    const char *address = target_of(request).person.address;
    if (!address)
        return;
    bool was_banned = ban_remove(request->store, address);
    if (was_banned)
        log_info("%s unbanned %s", request->person.address, address);
    respond(request, say(request, was_banned ? SAY_UNBAN_DONE : SAY_NOT_BANNED,
                         described(request, address)));
}
