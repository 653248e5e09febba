#include "tests/unit/bot/chat/conversation.h"

#include "bot/base/choices.h"
#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/chat/dispatch/chat.h"
#include "bot/chat/view/snapshot.h"
#include "rules/uci.h"
#include "store/messages.h"
#include "store/timers.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

struct conversation talk;

static int64_t grace_of(__attribute__((unused)) const struct traits *traits, const char *person)
{
    return talk.graces[(unsigned char)*person];
}

static struct outlook outlook_now(__attribute__((unused)) const void *courier,
                                  __attribute__((unused)) const struct chat *chat)
{
    return talk.outlook;
}

void conversation_begin(struct store *store)
{
    talk = (struct conversation){.store = store, .now = HOURS(1), .chat = "club"};
    store_begin(talk.store);
    talk.account = account_open(talk.store, "test");
    static const struct traits traits = {
        "Testgram",
        "/",
        .start_link = "https://example.org/?start=",
        .tells_language = true,
        .grace_ms = grace_of,
        .in_private = {.has_buttons = true, .edits_in_place = true, .deletes_cleanly = true},
        .in_groups = {.has_buttons = true,
                      .edits_in_place = true,
                      .deletes_cleanly = true,
                      .shares_allowance = true,
                      .messages_a_minute = 20}};
    talk.venue = (struct venue){talk.store,
                                NULL,
                                {{talk.account.id, &traits, .outlook = outlook_now}},
                                .platform_count = 1};
}

void fail_at(const char *problem, const char *detail)
{
    fail_msg("%s: %s\n    %s", talk.place, problem, detail);
}

struct event event_from(const char *name, enum event_kind kind)
{
    return (struct event){.account = talk.account.id,
                          .kind = kind,
                          .chat = talk.chat,
                          .thread = talk.thread,
                          .in_group = talk.chat[0] >= 'a',
                          .sender = {PROFILE_PERSON, name, name, text_fold(&talk.scratch, name),
                                     talk.tags[(unsigned char)*name]}};
}

static const char *as_one_line(const char *markup)
{
    return text_clean(&talk.scratch, markup_write(&talk.scratch, markup, &(struct markup_style){0}),
                      SIZE_MAX);
}

static const char *marks_of(const struct scene *scene)
{
    const struct {
        const char *sign;
        bitboard squares;
    } kinds[] = {{">", scene->selected}, {"!", scene->culprits}, {".", scene->dots}};
    const char *marks = scene->theme == THEME_WOOD   ? NULL
                        : scene->theme == THEME_BLUE ? "blue"
                                                     : "contrast";
    for (size_t i = 0; i < ROWS(kinds); i++)
        FOR_EACH_SQUARE(square, kinds[i].squares)
            marks = markup_join(
                &talk.scratch, marks, " ",
                scratch_printf(&talk.scratch, "%s%s", kinds[i].sign, square_name(square)));
    char uci[UCI_SIZE];
    if (!move_is_none(scene->bad_arrow))
        marks = markup_join(&talk.scratch, marks, " ",
                            scratch_printf(&talk.scratch, "-%s", uci_write(scene->bad_arrow, uci)));
    if (!move_is_none(scene->good_arrow))
        marks =
            markup_join(&talk.scratch, marks, " ",
                        scratch_printf(&talk.scratch, "+%s", uci_write(scene->good_arrow, uci)));
    for (int i = 0; i < MOST_ANSWER_ARROWS && !move_is_none(scene->answer_arrows[i]); i++)
        marks = markup_join(&talk.scratch, marks, " x", uci_write(scene->answer_arrows[i], uci));
    for (int i = 0; i < MOST_LESSER_ARROWS && !move_is_none(scene->lesser_arrows[i]); i++)
        marks = markup_join(&talk.scratch, marks, " ~", uci_write(scene->lesser_arrows[i], uci));
    return marks ? marks : "none";
}

static void receive(const struct reply *reply, const char *chat)
{
    struct scratch *scratch = &talk.scratch;
    const char *text = markup_join(scratch, reply->news, "\n", reply->prompt);
    struct scene scene = {0};
    if (reply->board && snapshot_read(scratch, reply->board, &scene))
        text = markup_join(scratch, scene.bottom == WHITE ? "(board)" : "(flipped)", " ", text);
    struct graph graph;
    if (reply->board && snapshot_read_graph(scratch, reply->board, &graph))
        text = scratch_printf(scratch, "(graph of %d) %s", graph.count, text);
    struct score_table table;
    if (reply->board && snapshot_read_table(scratch, reply->board, &table))
        text = scratch_printf(scratch, "(table of %d) %s", table.row_count, text);
    if (reply->file.bytes)
        text = scratch_printf(scratch, "(%s) %s %s", reply->file.name, text,
                              (const char *)reply->file.bytes);
    if (reply->thread)
        text = scratch_printf(scratch, "(in %s) %s", reply->thread, text);
    if (reply->tidying == TIDY_IN_PLACE && message_card(talk.store, reply->chat, reply->game))
        text = scratch_printf(scratch, "(in place) %s", text);
    assert_true(talk.count < MAX_MESSAGES);
    talk.messages[talk.count] = (struct message){.chat = chat,
                                                 .text = as_one_line(text),
                                                 .choices = reply->choices,
                                                 .every_choice = reply->choices,
                                                 .marks = marks_of(&scene)};
    message_sent(talk.store, reply, scratch_printf(scratch, "%d", talk.count++), talk.now);
    timer_start(talk.store, reply, 0);
}

/* The buttons that go can still be pressed, as on a phone that lags. */
static void edit(struct message *message, const struct reply *reply)
{
    message->every_choice = markup_join(&talk.scratch, message->every_choice, "", reply->choices);
    message->choices = reply->choices;
    timer_start(talk.store, reply, 0);
    struct scene scene;
    if (reply->board && snapshot_read(&talk.scratch, reply->board, &scene))
        message->marks = marks_of(&scene);
}

/* Ada is every group's admin. */
static void answer_admin_check(const struct reply *check)
{
    struct event event = event_from(
        check->asker, text_equal(check->asker, "Ada") ? EVENT_IS_ADMIN : EVENT_IS_NO_ADMIN);
    event.text = check->news;
    event.thread = check->thread;
    chat_handle_event(&talk.venue, &event, talk.now, &talk.scratch);
}

void empty_outbox(void)
{
    struct backlog_list list = outbox_chats(talk.store, 0);
    bool has_answered = false;
    for (int i = 0; i < list.count && !talk.is_held; i++) {
        for (struct reply reply; outbox_first(talk.store, list.chats[i].chat, &reply);) {
            if (reply.kind == REPLY_NEW_CHOICES)
                edit(&talk.messages[strtol(reply.target, NULL, 10)], &reply);
            if (reply.kind == REPLY_ADMIN_CHECK)
                answer_admin_check(&reply);
            has_answered |= reply.kind == REPLY_ADMIN_CHECK;
            if (reply.kind == REPLY_MESSAGE)
                receive(&reply, chat_get(talk.store, reply.chat).address);
            else
                outbox_remove(talk.store, reply.id);
        }
    }
    if (store_failed(talk.store))
        fail_at("the store failed", store_error(talk.store));
    if (has_answered) /* other chats may have got replies by it */
        empty_outbox();
}

void expect_silence(void)
{
    if (talk.notice)
        fail_at("an unexpected notice came before this line", talk.notice);
    for (int i = 0; i < talk.count; i++)
        if (!talk.messages[i].is_heard)
            fail_at("an unexpected message came before this line", talk.messages[i].text);
}

void happen(struct event event)
{
    expect_silence();
    event.text = event.text ? event.text : "";
    const char *notice = chat_handle_event(&talk.venue, &event, talk.now, &talk.scratch);
    talk.notice = notice ? as_one_line(notice) : NULL;
    empty_outbox();
}

const char *find_message(const char *words, const char *label, const char **data)
{
    for (int i = talk.count - 1; i >= 0; i--) {
        if (!text_equal(talk.messages[i].chat, talk.chat) || !strstr(talk.messages[i].text, words))
            continue;
        const char *rest = talk.messages[i].every_choice;
        for (struct choice choice; label && choices_next(&talk.scratch, &rest, &choice);)
            if (strcmp(choice.label, label) == 0)
                *data = choice.data;
        if (!label || *data)
            return scratch_printf(&talk.scratch, "%d", i);
    }
    fail_at("there is no such message or button", words);
    return NULL;
}
