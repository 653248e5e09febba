#include "bot/chat/lobby/private_boards.h"

#include "bot/chat/core/question.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/inline_game.h"

static void ask(struct request *request, const struct challenge *offer, const char *obstacle)
{
    struct action again = {offer->code ? DO_JOIN : DO_ACCEPT, .stamp.challenge = offer->id,
                           .choice = CHOSE_YES, .words = offer->code};
    struct answers answers = {0};
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_PRIVATE_BOARDS),
                                          phrase_words(SAY_WORDS_YES), again});
    const char *text =
        markup_join(request->scratch, say(request, SAY_GROUP_IS_FULL), " ", obstacle);
    text = markup_join(request->scratch, text, " ", say(request, SAY_OFFER_PRIVATE_BOARDS));
    respond_with(request, question_ask(request, text, &answers));
}

static const char *mention(struct request *request, const struct seat *seat)
{
    return markup_mention(request->scratch, seat->person.address, seat->person.name);
}

bool private_boards_settle(struct request *request, const struct challenge *offer,
                           struct game *game)
{
    const struct seat *evicted = NULL;
    const char *obstacle = NULL;
    struct game moved = *game;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct seat *seat = &moved.seats[side];
        if (chat_can_carry(request, seat->chat, game->terms))
            continue;
        evicted = &game->seats[side];
        seat->chat = own_chat_of_seat(request, seat);
        seat->thread = NULL;
        if (!seat->chat)
            obstacle = markup_join(request->scratch, obstacle, " ",
                                   say(request, SAY_HAS_NO_PRIVATE_CHAT, mention(request, seat)));
    }
    if (!evicted)
        return true;
    if (obstacle || request->action.choice != CHOSE_YES) {
        ask(request, offer, obstacle);
        return false;
    }
    post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                  .chat = evicted->chat,
                                  .thread = evicted->thread,
                                  .news = say(request, SAY_ON_PRIVATE_BOARDS,
                                              mention(request, &game->seats[WHITE]),
                                              mention(request, &game->seats[BLACK]))});
    *game = moved;
    return true;
}
