#include "bot/chat/dispatch/chat.h"

#include "bot/base/allow.h"
#include "bot/base/text.h"
#include "bot/chat/club/pgn_import.h"
#include "bot/chat/core/question.h"
#include "bot/chat/dispatch/commands.h"
#include "bot/chat/lobby/challenge.h"
#include "bot/chat/people/membership.h"
#include "bot/chat/people/settings.h"
#include "bot/chat/play/move.h"

enum { MAX_TEXT = 4096, MAX_NAME = 64 };

static void clean_profile(struct request *request, struct profile *profile)
{
    profile->name = text_clean(request->scratch, profile->name, MAX_NAME);
    if (profile->handle)
        profile->handle = text_clean(request->scratch, profile->handle, MAX_NAME);
    if (!*text_fold(request->scratch, profile->name))
        profile->name = profile->handle ? profile->handle : say(request, SAY_NAMELESS);
}

/* Finds the event's chat and sender. False if the event no longer matters. */
static bool prepare(struct request *request)
{
    struct event *event = &request->event;
    request->whole_text = event->text;
    if (event->kind != EVENT_CHAT_MOVED)
        event->text = text_clean(request->scratch, event->text, MAX_TEXT);
    clean_profile(request, &event->sender);
    clean_profile(request, &event->other);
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

static void handle_message(struct request *request)
{
    const char *text = request->event.text;
    const char *answer = question_take_answer(request);
    if (!answer && text[0] != '/')
        answer = challenge_plain_answer(request);
    if (answer) {
        command_run(request, answer, BY_ANSWER);
    } else if (text[0] == '/') {
        command_run(request, text + 1, BY_TYPING);
    } else if (request_is_addressed(request) && pgn_is_offered(request)) {
        command_run(request,
                    markup_join(request->scratch, "pgn", " ", request->event.file ? NULL : text),
                    BY_TYPING);
    } else if (!take_bare_move(request, text) && !question_refuse_answer(request) &&
               !request->chat.is_group) {
        bool is_playing = games_live(request->store, request->chat.id, 0).count > 0;
        respond(request, say(request, is_playing ? SAY_TALK_IN_GAME : SAY_TALK_WITHOUT_GAME));
    }
}

static void handle_press(struct request *request)
{
    const char *data = request->event.text;
    bool is_answer = is_answer_data(data);
    const char *command =
        is_answer ? question_take_answer(request) : unstamp(data, &request->stamp);
    if (!command) {
        refuse(request, say(request, is_answer ? SAY_NOT_YOUR_QUESTION : SAY_BAD_BUTTON));
        return;
    }
    command_run(request, command, is_answer ? BY_ANSWER : BY_BUTTON);
    if (is_answer)
        remove_buttons(request, request->chat.id, request->event.message);
}

static void handle_unreadable(struct request *request)
{
    respond(request, say(request, SAY_UNREADABLE));
}

/* Leaving and moving are facts, whoever causes them, and who awaits an answer was let in before. */
static bool is_allowed(const struct request *request)
{
    const char *list = request->venue->allow;
    const struct event *event = &request->event;
    if (event->kind == EVENT_PERSON_LEFT || event->kind == EVENT_BOT_REMOVED ||
        event->kind == EVENT_CHAT_MOVED || event->kind >= EVENT_IS_ADMIN ||
        allow_person(list, event->sender.address, event->sender.handle))
        return true;
    int count = 0;
    const char **addresses = chat_addresses(request->store, request->chat.id, &count);
    while (count-- > 0)
        if (allow_chat(list, addresses[count]))
            return true;
    return false;
}

static void turn_away(struct request *request)
{
    enum event_kind kind = request->event.kind;
    if (kind == EVENT_PRESS || (kind == EVENT_MESSAGE && !request->chat.is_group))
        refuse(request,
               say(request, SAY_NOT_ALLOWED, quoted(request, request->event.sender.address)));
}

static void dispatch(struct request *request)
{
    /* A message shows that the bot is back, even if the news of that was lost. */
    if (request->event.kind == EVENT_MESSAGE && !request->chat.has_bot)
        bot_is_back(request);
    static void (*const handlers[])(struct request *) = {
        [EVENT_MESSAGE] = handle_message,
        [EVENT_EDIT] = notice_edited_move,
        [EVENT_PRESS] = handle_press,
        [EVENT_PERSON_LEFT] = person_left,
        [EVENT_BOT_ADDED] = bot_added,
        [EVENT_BOT_REMOVED] = bot_removed,
        [EVENT_CHAT_MOVED] = chat_moved,
        [EVENT_UNREADABLE] = handle_unreadable,
        [EVENT_IS_ADMIN] = settings_admin_checked,
        [EVENT_IS_NO_ADMIN] = settings_admin_checked,
        [EVENT_FILE_READ] = pgn_arrived,
        [EVENT_FILE_TOO_LARGE] = pgn_arrived,
        [EVENT_FILE_LOST] = pgn_arrived,
    };
    size_t kind = request->event.kind;
    if (!is_allowed(request))
        turn_away(request);
    else if (kind < sizeof handlers / sizeof *handlers && handlers[kind])
        handlers[kind](request);
}

const char *chat_handle_event(const struct venue *venue, const struct event *event, int64_t now,
                              struct scratch *scratch)
{
    struct request request = {
        .venue = venue, .store = venue->store, .now = now, .scratch = scratch, .event = *event};
    if (prepare(&request))
        dispatch(&request);
    return request.notice;
}
