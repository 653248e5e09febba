#include "tests/unit/bot/chat/verbs.h"

#include "bot/base/choices.h"
#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/chat/dispatch/chat.h"
#include "bot/chat/dispatch/jobs.h"
#include "bot/chat/dispatch/timers.h"
#include "bot/chat/game/puzzle_themes.h"
#include "bot/chat/text/duration.h"
#include "store/built_in_puzzles.h"
#include "store/chats.h"
#include "store/library.h"
#include "tests/unit/bot/chat/conversation.h"
#include "tests/unit/unit.h"

#include <fnmatch.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_GROUPS = 5 };

static void expect(const char *pattern, const char *text)
{
    if (!text || fnmatch(pattern, text, 0) != 0)
        fail_at("the bot said something else", text ? text : "(nothing)");
}

static void bot_says(const char *const *parts)
{
    const char *chat = *parts[2] ? parts[2] : talk.chat;
    struct message *message = talk.messages;
    while (message < talk.messages + talk.count &&
           (message->is_heard || !text_equal(message->chat, chat)))
        message++;
    expect(parts[3], message < talk.messages + talk.count ? message->text : NULL);
    message->is_heard = true;
}

static void bot_offers(const char *const *parts)
{
    const char *rest = talk.messages[strtol(find_message(parts[2], NULL, NULL), NULL, 10)].choices;
    const char *labels = NULL;
    for (struct choice choice; choices_next(&talk.scratch, &rest, &choice);)
        labels = markup_join(&talk.scratch, labels, choice.starts_row ? " / " : ", ", choice.label);
    expect(parts[3], labels ? labels : "none");
}

static void bot_marks(const char *const *parts)
{
    expect(parts[1], talk.messages[strtol(find_message("", NULL, NULL), NULL, 10)].marks);
}

static void bot_notices(const char *const *parts)
{
    expect(parts[1], talk.notice);
    talk.notice = NULL;
}

static const char *with_latest_code(const char *text)
{
    const char *place = strstr(text, "CODE"), *code = NULL;
    for (int i = 0; place && i < talk.count; i++)
        if (strstr(talk.messages[i].text, "?start="))
            code = strrchr(talk.messages[i].text, '=') + 1;
    return code ? scratch_printf(&talk.scratch, "%.*s%s", (int)(place - text), text, code) : text;
}

static void allow_only(const char *const *parts)
{
    talk.venue.allow = parts[1];
}

static void name_operators(const char *const *parts)
{
    talk.venue.operators = parts[1];
}

static void person_says(const char *const *parts)
{
    struct event event = event_from(parts[1], *parts[2] ? EVENT_EDIT : EVENT_MESSAGE);
    event.text = with_latest_code(parts[3]);
    happen(event);
}

static void person_said(const char *const *parts)
{
    struct event event = event_from(parts[1], EVENT_MESSAGE);
    event.sent_at = talk.now - duration_read(parts[2]);
    event.text = parts[3];
    happen(event);
}

static void message_is_held_back(const char *const *parts)
{
    struct event event = event_from(parts[1], EVENT_HELD_BACK);
    event.message = talk.held_back = scratch_printf(&talk.scratch, "late %d", talk.count);
    happen(event);
}

static void message_is_read_late(const char *const *parts)
{
    struct event event = event_from(parts[1], EVENT_LATE_MESSAGE);
    event.message = talk.held_back;
    event.text = parts[2];
    happen(event);
}

static void person_is_far(const char *const *parts)
{
    talk.graces[(unsigned char)*parts[1]] = duration_read(parts[2]);
}

static void person_causes(const char *const *parts)
{
    happen(event_from(parts[1], (enum event_kind)strtol(parts[2], NULL, 10)));
}

static void person_repeats(const char *const *parts)
{
    struct event event = event_from(parts[1], EVENT_MESSAGE);
    event.text = parts[5];
    event.sent_at = *parts[4] ? talk.now - duration_read(parts[4]) : 0;
    for (long times = strtol(parts[2], NULL, 10); times > 0; times--) {
        happen(event);
        for (int i = 0; i < talk.count; i++)
            talk.messages[i].is_heard = true;
    }
}

static void replies_wait(const char *const *parts)
{
    int64_t chat = chat_open(talk.store, talk.account.id, talk.chat, talk.chat[0] >= 'a').id;
    int count = (int)strtol(parts[1], NULL, 10);
    if (!outbox_holds(talk.store, chat, count) || outbox_holds(talk.store, chat, count + 1))
        fail_at("another number of replies waits", parts[1]);
}

static void person_has_games(const char *const *parts)
{
    struct seat seat = {.person.id = person_find(talk.store, talk.account.id, parts[1]),
                        .chat = chat_open(talk.store, talk.account.id, "elsewhere", true).id};
    for (long count = strtol(parts[2], NULL, 10); count > 0; count--)
        game_create(
            talk.store,
            &(struct game){.start_fen = "",
                           .seats = {seat, {.is_computer = true, .level = 1, .chat = seat.chat}}},
            talk.now);
}

static void apply_limits(__attribute__((unused)) const char *const *parts)
{
    talk.venue.has_limits = true;
}

static void person_replies(const char *const *parts)
{
    struct event event = event_from(parts[1], EVENT_MESSAGE);
    event.text = parts[5];
    event.is_addressed = !*parts[4];
    if (*parts[4])
        event.other = event_from(parts[4], EVENT_MESSAGE).sender;
    else
        event.reply_to = find_message(parts[3], NULL, NULL);
    happen(event);
}

static void person_presses(const char *const *parts)
{
    struct event event = event_from(parts[1], EVENT_PRESS);
    event.message = find_message(parts[4], parts[2], &event.text);
    event.is_addressed = true;
    happen(event);
}

static void person_forges(const char *const *parts)
{
    struct event event = event_from(parts[1], EVENT_PRESS);
    event.message = find_message("", NULL, NULL);
    event.text = parts[2];
    happen(event);
}

static void person_speaks(const char *const *parts)
{
    talk.tags[(unsigned char)*parts[1]] = *parts[2] ? parts[2] : NULL;
}

static void person_adds_bot(const char *const *parts)
{
    happen(event_from(parts[1], EVENT_BOT_ADDED));
}

static void allowance_runs_short(const char *const *parts)
{
    talk.outlook = (struct outlook){SECONDS(strtol(parts[1], NULL, 10)), true};
}

static void change_topic(const char *const *parts)
{
    talk.thread = parts[1];
}

static void person_leaves(const char *const *parts)
{
    happen(event_from(parts[1], EVENT_PERSON_LEFT));
}

static void bot_comes_or_goes(const char *const *parts)
{
    happen(event_from("", parts[1][0] == 'a' ? EVENT_BOT_ADDED : EVENT_BOT_REMOVED));
}

static void chat_moves(const char *const *parts)
{
    struct event event = event_from("", EVENT_CHAT_MOVED);
    event.text = parts[1];
    happen(event);
}

static void change_chat(const char *const *parts)
{
    talk.chat = parts[1];
}

static void time_passes(const char *const *parts)
{
    expect_silence();
    int64_t ms = duration_read(parts[1]);
    talk.now += ms;
    if (!*parts[4] && chat_next_deadline(talk.store) <= talk.now)
        chat_handle_deadlines(&talk.venue, talk.now);
    if (!*parts[3]) {
        chat_charge_time(&talk.venue, talk.account.id, ms, talk.now);
        chat_charge_time(&talk.venue, talk.account.id, 0, talk.now); /* the poll after that */
    }
    for (int64_t hour = 0; !*parts[3] && hour < ms / HOURS(1); hour++)
        chat_tend(&talk.venue, talk.now);
    empty_outbox();
}

static void hold_messages(const char *const *parts)
{
    talk.is_held = text_equal(parts[1], "held");
    if (text_equal(parts[1], "refused"))
        outbox_clear(talk.store,
                     chat_open(talk.store, talk.account.id, talk.chat, talk.chat[0] >= 'a').id);
    empty_outbox();
}

/* False if there is no job, or the finding does not fit it. */
static bool answer_job(const char *move, const char *score, bool is_built_in)
{
    struct job job;
    char *sequel;
    struct finding finding = {move, (int)strtol(score, &sequel, 10), *score,
                              .is_built_in = is_built_in};
    finding.sequel = *sequel ? sequel + 1 : NULL;
    return job_first(talk.store, &job) &&
           chat_handle_finding(&talk.venue, job.id, &finding, talk.now);
}

static void computer_plays(const char *const *parts)
{
    expect_silence();
    char *rest = scratch_string(&talk.scratch, parts[2]);
    for (char *finding; (finding = strtok_r(rest, ",", &rest));) {
        const char *move = strtok_r(finding, " ", &finding);
        if (!answer_job(move, finding, strstr(parts[1], "built-in")))
            fail_at("the engine cannot answer this now", move);
    }
    empty_outbox();
}

static void engine_fails(__attribute__((unused)) const char *const *parts)
{
    expect_silence();
    struct job job;
    if (!job_first(talk.store, &job))
        fail_at("no job waits", "");
    else
        chat_drop_job(&talk.venue, job.id, talk.now);
    empty_outbox();
}

/* Most scripts must know which puzzle comes, so the built-in ones are there only on request. */
/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names */
__typeof__(built_in_puzzles) __wrap_built_in_puzzles, __real_built_in_puzzles;
const struct built_in_puzzle *__wrap_built_in_puzzles(int *count)
{
    const struct built_in_puzzle *table = __real_built_in_puzzles(count);
    if (!talk.has_built_in_puzzles)
        *count = 0;
    return table;
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static void show_built_in_puzzles(__attribute__((unused)) const char *const *parts)
{
    talk.has_built_in_puzzles = true;
}

static void import_puzzle(const char *const *parts)
{
    struct scratch scratch = {0};
    struct puzzle puzzle = {parts[1], parts[3], parts[4],
                            .rating = (int)strtol(parts[2], NULL, 10)};
    puzzle = puzzle_with_themes(&scratch, puzzle);
    puzzle_save(talk.store, &puzzle);
    scratch_free(&scratch);
}

static void import_opening(const char *const *parts)
{
    opening_save(talk.store, parts[2], (struct opening){"A00", parts[1]});
}

static const struct {
    const char *pattern;
    void (*act)(const char *const *parts);
} line_kinds[] = {
    {"^bot( in (\\w+))?: (.*)$", bot_says},
    {"^buttons( under \"(.*)\")?: (.*)$", bot_offers},
    {"^marks: (.*)$", bot_marks},
    {"^notice: (.*)$", bot_notices},
    {"^(\\w+)( edits)?: (.*)$", person_says},
    {"^(\\w+) replies to (\"([^\"]*)\"|(\\w+)): (.*)$", person_replies},
    {"^(\\w+) presses \"([^\"]*)\"( under \"(.*)\")?$", person_presses},
    {"^(\\w+) forges \"(.*)\"$", person_forges},
    {"^-- (\\w+) leaves$", person_leaves},
    {"^-- the bot is (added|removed)$", bot_comes_or_goes},
    {"^-- the chat moves to (\\w+)$", chat_moves},
    {"^-- in (\\w+)$", change_chat},
    {"^-- only (.*) may use the bot$", allow_only},
    {"^-- the operators are (.*)$", name_operators},
    {"^-- ([0-9]+ \\w+) pass(es)?( unheard( in a backlog)?)?$", time_passes},
    {"^(\\w+), ([0-9]+) times( ([0-9]+ \\w+) ago)?: (.*)$", person_repeats},
    {"^-- ([0-9]+) replies wait$", replies_wait},
    {"^-- (\\w+) has ([0-9]+) games$", person_has_games},
    {"^(\\w+), ([0-9]+ \\w+) ago: (.*)$", person_said},
    {"^-- (\\w+) causes an event of kind ([0-9]+)$", person_causes},
    {"^-- a message of (\\w+) is held back$", message_is_held_back},
    {"^(\\w+), at last: (.*)$", message_is_read_late},
    {"^-- messages of (\\w+) may be ([0-9]+ \\w+) under way$", person_is_far},
    {"^-- the engine fails$", engine_fails},
    {"^-- (\\w+) has the language tag \"(.*)\"$", person_speaks},
    {"^-- (\\w+) adds the bot$", person_adds_bot},
    {"^-- replies wait for ([0-9]+) seconds$", allowance_runs_short},
    {"^-- in the topic (\\w+)$", change_topic},
    {"^-- limits apply$", apply_limits},
    {"^-- messages are (held|delivered|refused)$", hold_messages},
    {"^-- the (computer plays|engine finds|built-in engine finds) (.*)$", computer_plays},
    {"^-- puzzle (\\w+), rated ([0-9]+), is (.*): (.*)$", import_puzzle},
    {"^-- the built-in puzzles are there$", show_built_in_puzzles},
    {"^-- the (.*) opening is (.*)$", import_opening},
};

void act_out(const char *line)
{
    for (size_t kind = 0; kind < ROWS(line_kinds); kind++) {
        regex_t compiled;
        regmatch_t found[MAX_GROUPS + 1];
        assert_int_equal(regcomp(&compiled, line_kinds[kind].pattern, REG_EXTENDED), 0);
        bool fits = regexec(&compiled, line, ROWS(found), found, 0) == 0;
        regfree(&compiled);
        if (!fits)
            continue;
        const char *parts[ROWS(found)];
        for (size_t i = 0; i < ROWS(found); i++)
            parts[i] = found[i].rm_so < 0 ? ""
                                          : scratch_copy(&talk.scratch, line + found[i].rm_so,
                                                         (size_t)(found[i].rm_eo - found[i].rm_so));
        line_kinds[kind].act(parts);
        return;
    }
    fail_at("this is not a line of a transcript", line);
}
