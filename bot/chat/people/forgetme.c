#include "bot/chat/people/forgetme.h"

#include "bot/chat/core/question.h"
#include "bot/chat/lobby/offer.h"
#include "bot/chat/view/board_reply.h"
#include "store/accounts.h"
#include "store/forgetting.h"

static void forfeit_all(struct request *request, struct game_list live)
{
    for (const struct game *game = live.games; game < live.games + live.count; game++) {
        struct match match;
        if (!match_load(request, game, &match))
            continue;
        match_forfeit(request, &match,
                      game->seats[WHITE].person.id == request->person.id ? WHITE : BLACK);
        match_free(&match);
    }
}

/* From the store again, so that no queued board has the name. */
static void tell_opponents(struct request *request, struct game_list were_live)
{
    for (int i = 0; i < were_live.count; i++) {
        struct game game;
        struct match match;
        if (!game_get(request->store, were_live.games[i].id, &game) ||
            !game_is_between_people(&game) || !match_load(request, &game, &match))
            continue;
        board_announce(request, &match, say(request, SAY_OPPONENT_FORGOTTEN), TELL_NOTHING);
        match_free(&match);
    }
}

static void forget(struct request *request)
{
    struct game_list live = games_live_anywhere(request->store, request->person.id);
    struct challenge_list own = challenges_from(request->store, request->person.id);
    const char *farewell =
        phrases_spell(request->scratch, language_of_chat(request, &request->chat),
                      say(request, SAY_FORGOTTEN_NOW));
    forfeit_all(request, live);
    for (int i = 0; i < own.count; i++)
        offer_close(request, &own.challenges[i]);
    if (platform_of(request->venue, &request->chat)->stores_people)
        account_set((struct account){request->store, request->chat.account}, TOPIC_TO_FORGET,
                    request->person.address, "");
    person_erase(request->store, request->person.id);
    request->person = (struct person){0};
    request->stamp = (struct stamp){0};
    tell_opponents(request, live);

    request->chat = chat_open(request->store, request->chat.account, request->chat.address,
                              request->chat.is_group);
    if (!request->chat.is_group)
        chat_make_fleeting(request->store, request->chat.id);
    respond(request, farewell);
}

void command_forgetme(struct request *request)
{
    enum answer_choice choice = yes_or_no(request, SAY_WORDS_FIRM_YES);
    struct answers answers = {0};
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_FORGET),
                                          phrase_words(SAY_WORDS_FIRM_YES),
                                          {DO_FORGETME, .choice = CHOSE_YES}});
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_NO),
                                          phrase_words(SAY_WORDS_NO),
                                          {DO_FORGETME, .choice = CHOSE_NO}});
    request->stamp = (struct stamp){0};
    if (choice == CHOSE_YES)
        forget(request);
    else if (choice == CHOSE_NO)
        respond(request, say(request, SAY_QUESTION_DROPPED));
    else
        respond_with(request,
                     question_ask(request,
                                  say(request, SAY_CONFIRM_FORGETTING, request->person.name),
                                  &answers));
}
