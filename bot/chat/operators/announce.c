#include "bot/chat/operators/announce.h"

#include "bot/base/text.h"
#include "bot/chat/core/access.h"
#include "bot/chat/core/question.h"
#include "store/announcements.h"
#include "store/schedule.h"

#include <string.h>

enum {
    LONGEST_ANNOUNCEMENT = 3000, /* in UTF-16 units, so that it is one message with the question */
    SHORTEST_GAP_MS = 200,
    BUSY_WAIT_MS = 2000,
    MOST_PASSED_OVER = 50, /* in one turn */
};

/* What follows the command, with its lines, and at most one empty line in a row. */
static const char *typed_text(struct request *request)
{
    const char *text = NULL, *gap = "\n";
    bool is_past_command = false;
    char *rest = scratch_string(request->scratch, request->whole_text);
    while (rest && (!text || text_units(text) <= LONGEST_ANNOUNCEMENT)) {
        const char *line = text_clean(request->scratch, strsep(&rest, "\n"), SIZE_MAX);
        if (*line && !is_past_command) {
            line += strcspn(line, " ");
            line += *line == ' ';
            is_past_command = true;
        }
        if (*line)
            text = markup_join(request->scratch, text, gap, line);
        gap = *line ? "\n" : "\n\n";
    }
    return text;
}

const char *announcement_progress(struct request *request)
{
    if (!announcement_under_way(request->store).id)
        return NULL;
    return say(request, SAY_ANNOUNCE_UNDER_WAY,
               decimal(request, announcement_chats_left(request->store)));
}

static void ask(struct request *request, const char *text)
{
    int64_t draft = announcement_draft(request->store, request->person.id, text), chats = 0;
    for (int i = 0; i < request->venue->platform_count; i++)
        chats += announcement_audience(request->store, request->venue->platforms[i].account);
    struct answers answers = {0};
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_ANNOUNCE),
                                          phrase_words(SAY_WORDS_FIRM_YES),
                                          {DO_ANNOUNCE, .choice = CHOSE_YES, .number = draft}});
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_NO),
                                          phrase_words(SAY_WORDS_NO),
                                          {DO_ANNOUNCE, .choice = CHOSE_NO, .number = draft}});
    const char *question =
        markup_join(request->scratch, say(request, SAY_ANNOUNCEMENT, text), "\n\n",
                    say(request, SAY_ANNOUNCE_CONFIRM, decimal(request, chats)));
    respond_with(request, question_ask(request, question, &answers));
}

static void book(struct request *request, int64_t account, int64_t wait_ms)
{
    schedule_add(request->store,
                 (struct appointment){DUE_ANNOUNCEMENT, account, request->now + wait_ms});
}

static void begin(struct request *request)
{
    if (!announcement_begin(request->store, request->action.number)) {
        refuse(request, say(request, SAY_NOT_YOUR_QUESTION));
        return;
    }
    for (int i = 0; i < request->venue->platform_count; i++) {
        announcement_list_audience(request->store, request->venue->platforms[i].account);
        book(request, request->venue->platforms[i].account, 0);
    }
    respond(request, announcement_progress(request));
}

static void end(struct request *request, int64_t chat_to_tell)
{
    const char *told = decimal(request, announcement_under_way(request->store).told);
    announcement_end(request->store);
    post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                  .chat = chat_to_tell,
                                  .news = say(request, SAY_ANNOUNCE_DONE, told)});
}

void command_announce(struct request *request)
{
    const char *progress = announcement_progress(request);
    bool is_stop = is_one_of(text_fold(request->scratch, request->action.words), "stop|cancel");
    const char *text = request->action.choice || is_stop ? NULL : typed_text(request);
    request->stamp = (struct stamp){0};
    if (request->action.choice == CHOSE_NO) {
        announcement_drop_draft(request->store, request->action.number);
        respond(request, say(request, SAY_QUESTION_DROPPED));
    } else if (progress && is_stop) {
        end(request, request->chat.id);
    } else if (progress) {
        respond(request, markup_join(request->scratch, say(request, SAY_ANNOUNCE_ONE_AT_A_TIME),
                                     "\n", progress));
    } else if (request->action.choice == CHOSE_YES) {
        begin(request);
    } else if (!text) {
        refuse(request, say(request, SAY_ANNOUNCE_HOW));
    } else if (text_units(text) > LONGEST_ANNOUNCEMENT) {
        refuse(request,
               say(request, SAY_ANNOUNCE_TOO_LONG, decimal(request, LONGEST_ANNOUNCEMENT)));
    } else {
        ask(request, text);
    }
}

/* A group that is not listed may still be where listed people play. */
static bool is_welcome_in(struct request *request, const struct chat *chat)
{
    if (!chat->has_bot)
        return false;
    if (chat->is_group)
        return chat->game_last_shown ||
               access_of(request->venue, NULL, NULL, chat->id) == ACCESS_GRANTED;
    struct acquaintance reader =
        acquaintance_of(request->store, person_in_private(request->store, chat->id));
    return reader.person.id && access_of(request->venue, reader.person.address, reader.handle,
                                         chat->id) == ACCESS_GRANTED;
}

static void tell_next_chat(struct request *request, int64_t account, const char *text)
{
    for (int tries = 0; tries < MOST_PASSED_OVER; tries++) {
        struct chat chat =
            chat_get(request->store, announcement_take_chat(request->store, account));
        if (chat.moved_to)
            chat = chat_get(request->store, chat.moved_to);
        if (!chat.id)
            return;
        if (is_welcome_in(request, &chat)) {
            post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                          .chat = chat.id,
                                          .news = say(request, SAY_ANNOUNCEMENT, text)});
            announcement_count_told(request->store);
            return;
        }
    }
}

void announcement_is_due(struct request *request, int64_t account)
{
    const struct venue *venue = request->venue;
    struct announcement announcement = announcement_under_way(request->store);
    const struct chat any_chat = {.account = account};
    const struct traits *platform = platform_of(venue, &any_chat);
    if (!announcement.id)
        return;
    if (!platform->name) { /* it is no longer served */
        announcement_drop_chats(request->store, account);
    } else if (announcement_waits_for(request->store, account)) {
        if (!venue_is_caught_up(venue, account) ||
            outlook_of(venue, &any_chat).wait_ms > SHORTEST_GAP_MS) {
            book(request, account, BUSY_WAIT_MS);
            return;
        }
        tell_next_chat(request, account, announcement.text);
    }
    if (announcement_waits_for(request->store, account))
        book(request, account,
             later(SHORTEST_GAP_MS, venue->has_limits ? platform->announcement_gap_ms : 0));
    else if (announcement_chats_left(request->store) == 0)
        end(request, private_chat_of(request->store, announcement.author));
}
