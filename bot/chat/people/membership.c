#include "bot/chat/people/membership.h"

#include "bot/chat/club/tournament/boards.h"
#include "bot/chat/club/tournament/entries.h"
#include "bot/chat/club/tournament/rounds.h"
#include "bot/chat/club/vote/vote_board.h"
#include "bot/chat/club/vote/vote_turn.h"
#include "bot/chat/lobby/challenge.h"
#include "bot/chat/people/welcome.h"
#include "bot/chat/play/forfeit.h"
#include "bot/chat/play/inline_message.h"
#include "bot/chat/view/board_reply.h"
#include "store/dailies.h"
#include "store/forgetting.h"
#include "store/seeks.h"
#include "store/timers.h"

/* With `person` 0, whoever sits in the chat alone. */
static void forfeit_games(struct request *request, int64_t person)
{
    struct game_list list = games_live(request->store, request->chat.id, person);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        const struct seat *white = &game->seats[WHITE];
        bool white_left =
            seat_is_in(white, request->chat.id) && (!person || white->person.id == person);
        bool is_shared = white_left && seat_is_in(&game->seats[BLACK], request->chat.id);
        struct match match;
        if ((person || !is_shared) && match_load(request, game, &match)) {
            forfeit_game(request, &match, white_left ? WHITE : BLACK, SAY_LEFT_THE_CHAT);
            match_free(&match);
        }
    }
}

void person_left(struct request *request)
{
    challenges_forget_sender(request);
    if (!request->person.id)
        return;
    seeks_remove_in(request->store, request->chat.id, request->person.id);
    chat_set_owner(request->store, request->chat.id, 0);
    tournament_person_left(request);
    tournament_chat_closed(request, request->person.id);
    vote_withdraw(request);
    forfeit_games(request, request->person.id);
}

static void tell_other_chats(struct request *request)
{
    struct game_list list = games_live(request->store, request->chat.id, 0);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        enum colour here = game->seats[WHITE].chat == request->chat.id ? WHITE : BLACK;
        const struct seat *other = &game->seats[opposite(here)];
        post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                      .chat = other->chat,
                                      .thread = other->thread,
                                      .game = game->id,
                                      .news = say(request, SAY_OPPONENT_CUT_OFF,
                                                  seat_name(request, &game->seats[here]))});
    }
}

void bot_removed(struct request *request)
{
    chat_set_has_bot(request->store, request->chat.id, false);
    outbox_clear(request->store, request->chat.id);
    timers_pause(request->store, request->chat.id);
    seeks_remove_in(request->store, request->chat.id, 0);
    daily_order_cancel(request->store, request->chat.id);
    if (chat_is_inline(&request->chat)) {
        inline_message_lost(request);
        return;
    }
    if (request->chat.is_group) {
        if (request->chat.has_bot)
            tell_other_chats(request);
        return;
    }
    tournament_chat_closed(request, 0);
    forfeit_games(request, 0);
    challenges_close_all(request);
    chat_make_fleeting(request->store, request->chat.id);
}

int show_live_games(struct request *request, enum phrase news)
{
    struct game_list list = games_live(request->store, request->chat.id, 0);
    for (int i = 0; i < list.count; i++) {
        struct match match;
        if (match_load(request, &list.games[i], &match)) {
            if (game_has_crowd(&match.game))
                vote_board_announce(request, &match, say(request, news), TELL_LAST_MOVE);
            else
                board_show(request, &match, say(request, news));
            match_free(&match);
        }
    }
    return list.count;
}

bool bot_is_back(struct request *request)
{
    chat_set_has_bot(request->store, request->chat.id, true);
    tournament_resume(request);
    struct request news = request_for_nobody(request->venue, request->now, request->scratch);
    news.chat = request->chat;
    return show_live_games(&news, SAY_WELCOME_BACK) > 0;
}

/* A group starts in the language of whoever added the bot. */
static void adopt_language(struct request *request)
{
    const struct catalogue *language = language_of_sender(request);
    if (request->chat.is_group && language != IN_ENGLISH &&
        !chat_setting(request->store, request->chat.id, preference_kinds[PREFER_LANGUAGE].name))
        preference_set(request, PREFER_LANGUAGE, (int)(language - catalogues));
}

void bot_added(struct request *request)
{
    adopt_language(request);
    if (!bot_is_back(request) && (request->chat.is_group || request->event.is_addressed))
        greet(request);
}

void chat_moved(struct request *request)
{
    struct chat successor = chat_open(request->store, request->chat.account, request->event.text,
                                      request->chat.is_group);
    if (successor.id == request->chat.id || successor.moved_to)
        return;
    chat_move(request->store, request->chat.id, successor.id);
    request->chat = successor;
    show_live_games(request, SAY_CHAT_MOVED);
}
