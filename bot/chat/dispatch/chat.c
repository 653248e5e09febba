#include "bot/chat/dispatch/chat.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/club/pasted.h"
#include "bot/chat/club/pgn_import.h"
#include "bot/chat/club/tournament/command.h"
#include "bot/chat/club/vote/vote.h"
#include "bot/chat/club/vote/vote_routing.h"
#include "bot/chat/coach/daily_order.h"
#include "bot/chat/coach/explore.h"
#include "bot/chat/core/admins_only.h"
#include "bot/chat/core/question.h"
#include "bot/chat/core/topic.h"
#include "bot/chat/dispatch/command_table.h"
#include "bot/chat/dispatch/commands.h"
#include "bot/chat/dispatch/late.h"
#include "bot/chat/dispatch/listeners.h"
#include "bot/chat/dispatch/plain_words.h"
#include "bot/chat/dispatch/turning_away.h"
#include "bot/chat/dispatch/typed_command.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/lobby/challenge.h"
#include "bot/chat/lobby/inline_offer.h"
#include "bot/chat/lobby/invitation.h"
#include "bot/chat/people/membership.h"
#include "bot/chat/people/settings.h"
#include "bot/chat/people/talk.h"
#include "bot/chat/play/inline_message.h"
#include "bot/chat/play/move.h"

enum { MAX_TEXT = 4096, MAX_NAME = 64, MAX_QUERY = 256 };

static void clean_profile(struct request *request, struct profile *profile)
{
    profile->name = text_clean(request->scratch, profile->name, MAX_NAME);
    if (profile->handle)
        profile->handle = text_clean(request->scratch, profile->handle, MAX_NAME);
    if (!*text_fold(request->scratch, profile->name))
        profile->name = profile->handle ? profile->handle
                        : profile->kind ? spelled(request, phrase_plain(SAY_NAMELESS))
                                        : "";
}

/* Finds the event's chat and sender. False if the event no longer matters. */
static bool prepare(struct request *request)
{
    struct event *event = &request->event;
    request->whole_text = event->text;
    if (event->kind != EVENT_CHAT_MOVED)
        event->text = text_clean(request->scratch, event->text, MAX_TEXT);
    if (event->sender.language && !*event->sender.language)
        event->sender.language = NULL;
    clean_profile(request, &event->sender);
    clean_profile(request, &event->other);
    clean_profile(request, &event->second);
    request->person = (struct person){.address = event->sender.address, .name = event->sender.name};
    if (event->sender.kind == PROFILE_PERSON)
        request->person.id = person_find(request->store, event->account, event->sender.address);

    request->chat = chat_open(request->store, event->account, event->chat, event->in_group);
    struct subject subject = message_subject(request->store, request->chat.id, event->reply_to);
    request->stamp = (struct stamp){.game = subject.game, .challenge = subject.challenge};
    request->question = subject.question;
    event->is_addressed |= subject.game || subject.challenge || subject.question;
    if (!request->chat.moved_to)
        return true;
    /* A move typed just before the chat moved still counts; leaving the old chat does not. */
    request->chat = chat_get(request->store, request->chat.moved_to);
    event->message = event->thread = NULL;
    return event->kind == EVENT_MESSAGE || event->kind == EVENT_PRESS;
}

/* What a message without a command does, apart from answering a question. */
static struct action plain_action(struct request *request)
{
    const char *text = request->event.text;
    struct action answer = challenge_plain_answer(request);
    if (answer.verb || (answer = explore_plain_action(request)).verb)
        return answer;
    if (!request->chat.is_group && (answer = invitation_action(request)).verb)
        return answer;
    if (request_is_addressed(request) && (answer = pasted_action(request)).verb)
        return answer;
    struct action move = bare_move(request, text);
    if (move.verb)
        return move;
    return request_is_addressed(request) ? plain_words_action(request, text)
                                         : vote_overheard(request, move);
}

static bool handle_plain(struct request *request)
{
    struct action action = plain_action(request);
    if (action.verb)
        command_perform(request, action, BY_TYPING);
    return action.verb;
}

static void handle_message(struct request *request)
{
    const char *text = request->event.text;
    struct action action =
        late_may_answer(request) ? question_take_answer(request) : (struct action){0};
    if (action.verb) {
        command_perform(request, action, BY_ANSWER);
    } else if (text[0] == '/') {
        command_run(request, text + 1);
    } else if (!handle_plain(request) && !question_refuse_answer(request) &&
               !request->chat.is_group) {
        bool is_playing = games_live(request->store, request->chat.id, 0).count > 0 ||
                          games_of_sender(request).count > 0;
        bool is_answer =
            phrase_has_word(SAY_WORDS_YES, text) || phrase_has_word(SAY_WORDS_NO, text);
        const char *answer = say(request, is_answer    ? SAY_NO_OPEN_QUESTION
                                          : is_playing ? SAY_TALK_IN_GAME
                                                       : SAY_TALK_WITHOUT_GAME);
        respond(request,
                markup_join(request->scratch, answer, "\n", is_answer ? NULL : talk_tip(request)));
    }
}

static void handle_forward(struct request *request)
{
    struct action action = invitation_action(request);
    if (action.verb || (action = pasted_action(request)).verb) {
        command_perform(request, action, BY_TYPING);
    } else {
        request->whole_text = request->event.text = "";
        handle_message(request);
    }
}

static void handle_edit(struct request *request)
{
    if (!notice_edited_move(request))
        vote_notice_edit(request);
}

static void handle_press(struct request *request)
{
    const char *data = request->event.text;
    bool is_inline = chat_is_inline(&request->chat);
    if (is_inline && request->event.other.kind == PROFILE_PERSON) {
        command_perform(request, (struct action){DO_SIT, .words = ""}, BY_ANSWER);
        return;
    }
    if (!is_answer_data(data)) {
        struct action action = action_read(request->scratch, data);
        if (!is_inline || inline_admits(request, action))
            command_perform(request, action, BY_BUTTON);
        return;
    }
    struct action answer = question_take_answer(request);
    if (refuse_if(request, answer.verb ? NULL : say(request, SAY_NOT_YOUR_QUESTION)))
        return;
    command_perform(request, answer, BY_ANSWER);
    remove_buttons(request, request->chat.id, request->event.message);
}

static void handle_file(struct request *request)
{
    struct action on_the_game = pgn_arrived(request);
    if (on_the_game.verb)
        command_perform(request, on_the_game, BY_ANSWER);
}

static void handle_admin_check(struct request *request)
{
    const struct command *command = command_for(admins_only_verb(request));
    if (command && command->run_as_admin) {
        if (admins_only_admits(request))
            command->run_as_admin(request);
    } else if (!daily_admin_checked(request) && !tournament_admin_checked(request) &&
               !vote_admin_checked(request)) {
        settings_admin_checked(request);
    }
}

static void handle_unreadable(struct request *request)
{
    respond(request, say(request, SAY_UNREADABLE));
}

static void handle_late(struct request *request)
{
    late_recall(request);
    handle_message(request);
}

static void handle_unencrypted(struct request *request)
{
    respond(request, say(request, SAY_UNENCRYPTED));
}

static void handle_verification(struct request *request)
{
    respond(request, say(request, SAY_NO_VERIFICATION));
}

/* Whether CHATMATE_ALLOW and bans apply. A kind that says nothing is for those on the list alone.
 */
enum admission {
    FOR_THE_ALLOWED,
    IS_A_FACT,      /* such as leaving, whoever causes it */
    ANSWERS_THE_BOT /* about someone who was let in before */
};

static const struct event_rules {
    void (*handle)(struct request *request);
    enum admission admission;
} kinds[] = {
    [EVENT_MESSAGE] = {.handle = handle_message},
    [EVENT_FORWARD] = {.handle = handle_forward},
    [EVENT_EDIT] = {.handle = handle_edit},
    [EVENT_PRESS] = {.handle = handle_press},
    [EVENT_BOT_ADDED] = {.handle = bot_added},
    [EVENT_UNREADABLE] = {.handle = handle_unreadable},
    [EVENT_HELD_BACK] = {.handle = late_note},
    [EVENT_LATE_MESSAGE] = {.handle = handle_late},
    [EVENT_UNENCRYPTED] = {.handle = handle_unencrypted},
    [EVENT_VERIFICATION] = {.handle = handle_verification},
    [EVENT_PERSON_LEFT] = {person_left, IS_A_FACT},
    [EVENT_BOT_REMOVED] = {bot_removed, IS_A_FACT},
    [EVENT_CHAT_MOVED] = {chat_moved, IS_A_FACT},
    [EVENT_IS_ADMIN] = {handle_admin_check, ANSWERS_THE_BOT},
    [EVENT_IS_NO_ADMIN] = {handle_admin_check, ANSWERS_THE_BOT},
    [EVENT_FILE_READ] = {handle_file, ANSWERS_THE_BOT},
    [EVENT_FILE_READ_AS_1252] = {handle_file, ANSWERS_THE_BOT},
    [EVENT_FILE_TOO_LARGE] = {handle_file, ANSWERS_THE_BOT},
    [EVENT_FILE_LOST] = {handle_file, ANSWERS_THE_BOT},
};

/* From other topics only that one setting is heard, so that an admin can always move the bot. */
static bool is_in_other_topic(struct request *request)
{
    const struct event *event = &request->event;
    return kinds[event->kind].admission == FOR_THE_ALLOWED && event->kind != EVENT_BOT_ADDED &&
           topic_excludes(request) &&
           !(event->kind == EVENT_MESSAGE &&
             text_starts_with(text_fold(request->scratch, event->text), "/settings topic"));
}

static void dispatch(struct request *request)
{
    const struct event_rules *rules = &kinds[request->event.kind];
    if (request->event.kind == EVENT_FORWARD) /* in all else it is a message */
        request->event.kind = EVENT_MESSAGE;
    /* A message shows that the bot is back, even if the news of that was lost. */
    if (request->event.kind == EVENT_MESSAGE && !request->chat.has_bot)
        bot_is_back(request);
    enum access access = rules->admission == FOR_THE_ALLOWED
                             ? access_of_sender(request, request->chat.id)
                             : ACCESS_GRANTED;
    if (access != ACCESS_GRANTED)
        turn_away(request, access);
    else if (!is_in_other_topic(request))
        rules->handle(request);
    else if (request->event.kind == EVENT_PRESS)
        refuse(request, say(request, SAY_OTHER_TOPIC));
    listeners_tell(request);
    int64_t seconds = request->event.kind == EVENT_PRESS ? seconds_to_wait(request) : 0;
    if (seconds > 0)
        request->notice = markup_join(request->scratch,
                                      say(request, SAY_ANSWER_COMES_IN, decimal(request, seconds)),
                                      "\n", request->notice);
}

struct suggestions chat_answer_query(const struct venue *venue, const struct event *query,
                                     int64_t now, struct scratch *scratch)
{
    struct request request = request_for_nobody(venue, now, scratch);
    struct profile *sender = &request.event.sender;
    request.event = *query;
    request.event.kind = EVENT_PRESS; /* so that a refusal is a notice, and queues nothing */
    request.event.text = text_clean(scratch, query->text, MAX_QUERY);
    clean_profile(&request, sender);
    request.person = (struct person){person_find(venue->store, query->account, sender->address),
                                     sender->address, sender->name};
    request.chat = chat_get(venue->store, private_chat_of(venue->store, request.person.id));
    return inline_suggestions(&request);
}

const char *chat_handle_event(const struct venue *venue, const struct event *event, int64_t now,
                              struct scratch *scratch)
{
    struct request request = request_for_nobody(venue, now, scratch);
    request.event = *event;
    request.sent_at = event->sent_at ? earlier(event->sent_at, now) : now;
    bool is_known = event->kind < sizeof kinds / sizeof *kinds && kinds[event->kind].handle;
    if (is_known && prepare(&request))
        dispatch(&request);
    return spelled(&request, request.notice);
}
