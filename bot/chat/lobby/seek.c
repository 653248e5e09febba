#include "bot/chat/lobby/seek.h"

#include "bot/base/clock.h"
#include "bot/base/first_name.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/glicko.h"
#include "bot/chat/play/game_options.h"
#include "bot/chat/view/board_reply.h"
#include "store/contacts.h"
#include "store/schedule.h"
#include "store/seeks.h"

enum { RANGE_AT_FIRST = 200, RANGE_EACH_MINUTE = 50 };

static void seat_seeker(struct request *request, struct seat *seat, const struct seek *seek,
                        int64_t opponent)
{
    *seat = (struct seat){.person.id = seek->person, .chat = seek->chat, .thread = seek->thread};
    struct contact contact = contact_open(request->store, seek->person, opponent);
    contact.is_stranger = true;
    contact_save(request->store, &contact);
    seek_remove(request->store, seek->person);
}

static bool pair(struct request *request, const struct seek *own)
{
    struct seek other;
    struct seek_range range = {NEWCOMER.value, RANGE_AT_FIRST, RANGE_EACH_MINUTE};
    if (!seek_nearest(request->store, own->person, range, request->sent_at, &other))
        return false;
    enum colour side = other.colour == COLOUR_BY_LOT ? settle_colour(own->colour)
                                                     : opposite((enum colour)other.colour);
    struct game game = {.terms = own->terms};
    seat_seeker(request, &game.seats[side], own, other.person);
    seat_seeker(request, &game.seats[opposite(side)], &other, own->person);
    struct position start = position_start();
    struct record record = record_start(&start);
    struct match match = match_start(request, game, &record);
    board_announce(request, &match, caption_opening(request, &match), TELL_NOTHING);
    match_free(&match);
    return true;
}

static void look_again_at(struct request *request, const struct seek *seek, int64_t time)
{
    schedule_add(request->store, (struct appointment){DUE_SEEK, seek->person, time});
}

/* With nobody who fits there is nothing to look for, since whoever comes next will look. */
static void wait_on(struct request *request, const struct seek *seek)
{
    bool has_prospect = seek_has_prospect(request->store, seek->person, request->now);
    look_again_at(request, seek,
                  earlier(seek->lapses_at, has_prospect ? request->now + MINUTES(1) : NEVER));
}

static void tell_to_wait(struct request *request, const struct seek *seek)
{
    const char *name = person_alias(request->store, seek->person);
    const char *colour =
        seek->colour == COLOUR_BY_LOT
            ? say(request, SAY_COLOURS_BY_LOT)
            : say(request, phrase_for(SAY_CHALLENGER_HAS_WHITE, (unsigned)seek->colour),
                  request->person.name);
    struct reply reply = {
        .news = say(request, SAY_SEEKING,
                    markup_join(request->scratch, colour, " ", caption_terms(request, seek->terms)),
                    decimal(request, later(1, seeks_count(request->store, request->sent_at))),
                    name ? name : "")};
    reply.choices =
        with_button(request, NULL, SAY_BUTTON_PLAY_MEANWHILE, (struct action){.verb = DO_BEGIN});
    reply.choices =
        with_labelled_button(request, reply.choices, phrase_plain(SAY_BUTTON_STOP_SEEKING),
                             (struct action){DO_SEEK, .choice = CHOSE_TO_WITHDRAW}, true);
    respond_with(request, reply);
}

static void begin_seeking(struct request *request, const struct options *options)
{
    struct seek before, seek = {.person = request->person.id,
                                .chat = request->chat.id,
                                .thread = request->event.thread,
                                .colour = options->colour,
                                .terms = options->terms,
                                .since = request->now,
                                .lapses_at = request->now + HOURS(24)};
    seek.terms.is_among_strangers = true;
    if (seek_of(request->store, seek.person, &before)) /* asking again loses no place */
        seek.since = before.since;
    const struct profile *sender = &request->event.sender;
    const char *name = first_name_of(
        request->scratch, sender->name,
        sender->handle ? sender->handle : sender->address + (sender->address[0] == '@'));
    person_set_alias(request->store, seek.person,
                     name ? name : spelled(request, phrase_plain(SAY_NAMELESS)));
    seek_save(request->store, &seek);
    if (pair(request, &seek))
        return;
    wait_on(request, &seek);
    tell_to_wait(request, &seek);
}

void command_seek(struct request *request)
{
    struct options options;
    if (request->action.choice == CHOSE_TO_WITHDRAW ||
        phrase_has_word(SAY_WORDS_CANCEL, request->action.words))
        seek_withdraw(request);
    else if (request->chat.is_group)
        refuse(request, say(request, SAY_SEEK_NEEDS_PRIVATE));
    else if (options_read(request, AGAINST_STRANGER, &options) &&
             !refuse_if(request, quota_bars_game(request)))
        begin_seeking(request, &options);
}

int64_t seek_lapses_at(struct request *request)
{
    struct seek seek;
    return seek_of(request->store, request->person.id, &seek) && seek.chat == request->chat.id
               ? seek.lapses_at
               : 0;
}

void seek_withdraw(struct request *request)
{
    struct seek seek;
    if (seek_of(request->store, request->person.id, &seek)) {
        seek_remove(request->store, seek.person);
        respond(request, say(request, SAY_SEEK_WITHDRAWN));
    } else {
        refuse(request, say(request, SAY_NOT_SEEKING));
    }
    if (request->event.kind == EVENT_PRESS)
        remove_buttons(request, request->chat.id, request->event.message);
}

void seek_is_due(struct request *request, int64_t person)
{
    struct seek seek;
    if (!seek_of(request->store, person, &seek))
        return;
    if (!venue_is_caught_up(request->venue, chat_get(request->store, seek.chat).account)) {
        look_again_at(request, &seek, request->now + SECONDS(2)); /* a /cancel may be on its way */
    } else if (seek.lapses_at <= request->now) {
        seek_remove(request->store, person);
        post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                      .chat = seek.chat,
                                      .thread = seek.thread,
                                      .news = say(request, SAY_SEEK_LAPSED)});
    } else if (!pair(request, &seek)) {
        wait_on(request, &seek);
    }
}
