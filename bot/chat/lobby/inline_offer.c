#include "bot/chat/lobby/inline_offer.h"

#include "bot/base/choices.h"
#include "bot/chat/core/access.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/presence.h"
#include "bot/chat/lobby/inline_terms.h"
#include "bot/chat/lobby/offer.h"
#include "bot/chat/view/board_reply.h"
#include "store/contacts.h"

#include <string.h>

enum { MOST_SUGGESTIONS = 13 };

static void suggest(struct request *request, struct suggestions *list, struct suggestion one)
{
    const char **texts[] = {&one.title, &one.description, &one.text, &one.label};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        *texts[i] = spelled(request, *texts[i]);
    if (list->count < MOST_SUGGESTIONS)
        list->each[list->count++] = one;
}

static void suggest_game(struct request *request, struct suggestions *list, const struct game *game)
{
    if (!game_has_player(game, request->person.id) || !game_is_inline(request, game))
        return;
    const char *players = caption_players(request, game);
    struct action show = {DO_STATUS, .stamp.game = game->id};
    suggest(request, list,
            (struct suggestion){.title = say(request, SAY_BUTTON_GAME, decimal(request, game->id),
                                             phrase_plain(SAY_BUTTON_SHOW_HERE)),
                                .description = players,
                                .text = players,
                                .label = phrase_plain(SAY_BUTTON_SHOW_HERE),
                                .data = action_write(request->scratch, show)});
}

static void suggest_challenge(struct request *request, struct suggestions *list,
                              const struct options *options)
{
    struct challenge challenge = offer_from(request, options);
    const char *terms = offer_text(request, &challenge);
    if (options->has_own_start)
        terms =
            markup_join(request->scratch, terms, "\n", say(request, SAY_FEN, challenge.start_fen));
    const char *text = say(request, SAY_INLINE_CHALLENGE, request->person.name, terms);
    if (options->handle)
        text = scratch_join(request->scratch, "@", options->handle, "\n", text);
    suggest(
        request, list,
        (struct suggestion){
            .title = phrase_plain(options->colour == COLOUR_BY_LOT
                                      ? SAY_INLINE_BY_LOT
                                      : phrase_for(SAY_INLINE_AS_WHITE, (unsigned)options->colour)),
            .description = terms,
            .text = text,
            .label = phrase_plain(SAY_BUTTON_JOIN),
            .data = inline_terms_write(request->scratch, options, language_of_sender(request)),
            .names_sender = true});
}

/* Half a word comes with every keystroke, so what cannot be used is named above the usual list. */
static void suggest_challenges(struct request *request, struct suggestions *list)
{
    struct options options;
    if (!options_read(request, AGAINST_GUEST, &options) ||
        !inline_terms_write(request->scratch, &options, IN_ENGLISH)) {
        list->notice = spelled(request, say(request, SAY_INLINE_BAD_OPTIONS));
        request->action.words = "";
        options_read(request, AGAINST_GUEST, &options);
    }
    if (options.colour != COLOUR_BY_LOT) {
        suggest_challenge(request, list, &options);
        return;
    }
    static const int colours[] = {WHITE, BLACK, COLOUR_BY_LOT};
    for (size_t i = 0; i < sizeof colours / sizeof *colours; i++) {
        options.colour = colours[i];
        suggest_challenge(request, list, &options);
    }
}

struct suggestions inline_suggestions(struct request *request)
{
    struct suggestions list = {
        scratch_alloc(request->scratch, MOST_SUGGESTIONS * sizeof *list.each),
        .start_word = "invite"};
    const char *objection = access_refusal(request, access_of_sender(request, 0));
    request->action.words = request->event.text;
    action_take_game_number(request->scratch, &request->action);
    struct game game;
    if (objection) {
        list.notice = spelled(request, objection);
    } else if (request->action.game) {
        if (game_get(request->store, request->action.game, &game))
            suggest_game(request, &list, &game);
        list.notice = list.count ? NULL : spelled(request, say(request, SAY_NO_SUCH_GAME));
    } else {
        if (!(list.notice = spelled(request, quota_bars_game(request))))
            suggest_challenges(request, &list);
        struct game_list live = games_live_anywhere(request->store, request->person.id);
        for (int i = live.count - 1; i >= 0 && !*request->event.text; i--)
            suggest_game(request, &list, &live.games[i]);
    }
    return list;
}

struct reply inline_way_in(struct request *request, struct reply invitation)
{
    const char *name = platform_of(request->venue, &request->chat)->inline_name;
    const char *data = scratch_join(request->scratch, CHOICE_QUERY, request->action.words);
    if (!name || strlen(data) > MAX_CHOICE_DATA)
        return invitation;
    invitation.news =
        markup_join(request->scratch, invitation.news, "\n\n", say(request, SAY_INLINE_HOW, name));
    invitation.choices =
        choices_add(request->scratch, invitation.choices,
                    &(struct choice){phrase_plain(SAY_BUTTON_CHOOSE_CHAT), data, true});
    return invitation;
}

/* Whether a block or their quota stands in the way. The sender is not told which. */
static bool cannot_play(const struct request *request, int64_t person)
{
    if (contact_of(request->store, person, request->person.id).is_blocked)
        return true;
    struct request theirs = *request;
    theirs.person.id = person;
    return quota_bars_game(&theirs);
}

/* The sender is at the board, unless they ask from their own chat. */
static void begin(struct request *request, struct game game, const struct position *start,
                  bool other_is_at_board)
{
    struct record record = record_start(start);
    struct match match = match_start(request, game, &record);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        bool is_sender = game.seats[side].person.id == request->person.id;
        presence_note(request, &match.game, side,
                      is_sender ? chat_is_inline(&request->chat) : other_is_at_board);
    }
    board_announce(request, &match, caption_opening(request, &match), TELL_NOTHING);
    match_free(&match);
}

void inline_join(struct request *request)
{
    const struct profile *from = &request->event.other, *sender = &request->event.sender;
    int64_t account = request->event.account;
    int64_t challenger = person_find(request->store, account, from->address);
    struct options options;
    const char *language = NULL;
    if (!inline_terms_read(request->scratch, request->event.text, &options, &language))
        refuse(request, say(request, SAY_BAD_BUTTON));
    else if (request->chat.game_last_shown || cannot_play(request, challenger))
        refuse(request, say(request, SAY_CHALLENGE_CLOSED));
    else if (challenger == request->person.id)
        refuse(request, say(request, SAY_INLINE_OWN_CHALLENGE));
    else if (options.handle && (!sender->handle || strcasecmp(options.handle, sender->handle) != 0))
        refuse(request, say(request, SAY_CHALLENGE_NOT_FOR_YOU));
    if (request->notice || refuse_if(request, quota_bars_game(request)))
        return;
    if (!challenger)
        challenger =
            person_save(request->store, account, from->address, from->name, NULL, language);
    chat_set_setting(request->store, request->chat.id, preference_kinds[PREFER_LANGUAGE].name,
                     language ? language : IN_ENGLISH->code);
    enum colour side = settle_colour(options.colour);
    struct game game = {.terms = options.terms};
    game.seats[side] = (struct seat){.person.id = challenger, .chat = request->chat.id};
    game.seats[opposite(side)] = seat_of_sender(request);
    begin(request, game, &options.start, false);
}

void inline_rematch(struct request *request, struct match *match)
{
    struct game *game = &match->game;
    enum colour side;
    game_side_of_sender(request, game, &side);
    const struct seat *own = &game->seats[side], *other = &game->seats[opposite(side)];
    const char *stands = say(request, SAY_REMATCH_STANDS, seat_name(request, other));
    if (!other->person.id || (!own->asked_rematch && cannot_play(request, other->person.id))) {
        refuse(request, say(request, SAY_OPPONENT_IS_GONE));
    } else if (own->asked_rematch) {
        refuse(request, other->asked_rematch ? say(request, SAY_CHALLENGE_CLOSED) : stands);
    } else if (!refuse_if(request, quota_bars_game(request))) {
        game_mark_rematch_asked(request->store, game, (int)side);
        if (other->asked_rematch) {
            begin(request,
                  (struct game){.terms = game->terms,
                                .seats = {game->seats[BLACK], game->seats[WHITE]}},
                  &match->record.start, presence_is_at_board(request, game, opposite(side)));
            return;
        }
        respond(request, stands);
        board_tell_inline(
            request, match, opposite(side), NULL,
            (struct reply){.news = say(request, SAY_WANTS_REMATCH, request->person.name),
                           .choices =
                               with_button(request, NULL, SAY_BUTTON_REMATCH,
                                           (struct action){DO_REMATCH, .stamp.game = game->id})});
    }
}
