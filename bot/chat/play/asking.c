#include "bot/chat/play/asking.h"

#include "bot/base/text.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/view/board_reply.h"

#include <string.h>

void asking_tell_both(struct request *request, const struct match *match, const struct seat *other,
                      const char *here, struct reply there)
{
    if (game_is_inline(request, &match->game)) { /* its board shows an offer that stands */
        respond(request, here);
        board_tell_inline(request, match, (enum colour)(other - match->game.seats),
                          there.choices ? NULL : there.news, there);
        return;
    }
    if (other->chat == request->chat.id) {
        respond_with(request, there);
        return;
    }
    respond(request, here);
    there.kind = REPLY_MESSAGE;
    there.chat = other->chat;
    there.thread = other->thread;
    post(request, &there);
}

static enum answer_choice choice_named(const char *word)
{
    if (phrase_has_word(SAY_WORDS_ACCEPT, word) || phrase_has_word(SAY_WORDS_YES, word))
        return CHOSE_YES;
    if (phrase_has_word(SAY_WORDS_DECLINE, word) || phrase_has_word(SAY_WORDS_NO, word))
        return CHOSE_NO;
    if (phrase_has_word(SAY_WORDS_CANCEL, word))
        return CHOSE_TO_WITHDRAW;
    return CHOSE_NOTHING;
}

void asking_read_choice(struct request *request)
{
    const char *words = request->action.words;
    if (request->action.choice)
        return;
    /* The whole comes first, as Persian and Hindi put their "not" after "accepted". */
    size_t length = choice_named(words) ? strlen(words) : strcspn(words, " ");
    request->action.choice = choice_named(scratch_copy(request->scratch, words, length));
    bool is_read = request->action.choice || phrase_has_word(SAY_WORDS_OFFER, words);
    note_left_out(request, is_read ? words + length : words);
}

/* Amid a group's talk, a "yes" counts only as a reply. */
enum answer_choice asking_plain_choice(struct request *request)
{
    const char *word = text_fold(request->scratch, request->event.text);
    enum answer_choice choice = CHOSE_NOTHING;
    bool is_addressed = request_is_addressed(request) && !request->question;
    if (phrase_has_word(SAY_WORDS_ACCEPT, word) ||
        (is_addressed && phrase_has_word(SAY_WORDS_FIRM_YES, word)))
        choice = CHOSE_YES;
    if (phrase_has_word(SAY_WORDS_DECLINE, word) ||
        (is_addressed && phrase_has_word(SAY_WORDS_NO, word)))
        choice = CHOSE_NO;
    return choice;
}
