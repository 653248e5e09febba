/* Each line of the input is who, where and what, a letter each, and then a text: "Ag:/play".
 * Who is A, B, C or the anonymous D. Where is the group g, its topic t, a private chat p, or m for
 * one on a platform without buttons. For what, see `actions`. */
#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "rules/fen.h"
#include "rules/moves.h"
#include "rules/themes.h"
#include "rules/uci.h"
#include "store/library.h"
#include "tests/fuzz/check.h"
#include "tests/fuzz/stage.h"

#include <stdlib.h>
#include <string.h>

enum { PEOPLE = 4, MOST_JOBS = 20 };

static struct profile people[PEOPLE];

static unsigned number_in(const char *text)
{
    return (uint16_t)strtol(text, NULL, 10);
}

static const char *latest_message(void)
{
    return scratch_printf(&stage.scratch, "%d", stage.messages_sent);
}

static void says(struct event *event)
{
    stage_handle(event);
}

static void replies(struct event *event)
{
    event->reply_to = latest_message();
    event->is_addressed = true;
    stage_handle(event);
}

/* The text's first letter is who is mentioned. */
static void mentions(struct event *event)
{
    if (*event->text)
        event->other = people[(unsigned char)*event->text++ % PEOPLE];
    stage_handle(event);
}

static void edits(struct event *event)
{
    event->kind = EVENT_EDIT;
    stage_handle(event);
}

static void uploads(struct event *event)
{
    event->file = event->text;
    event->file_name = "game.pgn";
    event->text = "/pgn";
    stage_handle(event);
}

static void forges(struct event *event)
{
    event->kind = EVENT_PRESS;
    event->message = latest_message();
    event->is_addressed = true;
    stage_handle(event);
}

/* The text counts back from the latest button, wherever that was sent. */
static void presses(struct event *event)
{
    int index = stage.buttons_sent - 1 - (int)(number_in(event->text) % STAGE_BUTTONS);
    if (index < 0)
        return;
    event->kind = EVENT_PRESS;
    event->message = stage.buttons[index % STAGE_BUTTONS].message;
    event->text = stage.buttons[index % STAGE_BUTTONS].data;
    event->is_addressed = true;
    stage_handle(event);
}

static void takes_name(struct event *event)
{
    for (int i = 0; i < PEOPLE; i++)
        if (people[i].address == event->sender.address)
            people[i].name = event->text;
}

/* The text picks one of the events from EVENT_PERSON_LEFT to EVENT_UNREADABLE. */
static void happens(struct event *event)
{
    event->kind = EVENT_PERSON_LEFT + number_in(event->text) % 5;
    event->text = "moved";
    if (event->kind != EVENT_CHAT_MOVED || event->in_group)
        stage_handle(event);
}

/* The text is a number of minutes. */
static void waits(struct event *event)
{
    int64_t ms = MINUTES((int64_t)number_in(event->text));
    stage.now += ms;
    chat_handle_deadlines(&stage.venue, clock_wall());
    chat_charge_time(&stage.venue, event->account, ms, clock_wall());
    stage_send_replies();
}

static void finish_search(const struct job *job, unsigned number)
{
    struct search search;
    char uci[UCI_SIZE] = "";
    if (chat_plan_search(&stage.venue, job, &stage.scratch, &search)) {
        struct position start;
        struct move_list legal;
        CHECK(fen_read(search.start_fen, &start) == FEN_OK);
        struct record record = record_start(&start);
        CHECK(uci_play_all(&record, search.moves));
        moves_legal(&record.now, &legal);
        record_free(&record);
        CHECK(legal.count > 0);
        uci_write(legal.moves[number % (unsigned)legal.count], uci);
    }
    struct finding finding = {uci,          (int)(number % 2000) - 1000, true, uci, number % 3 > 0,
                              number % 5000};
    CHECK(chat_handle_finding(&stage.venue, job->id, &finding, clock_wall()));
}

/* The text picks the engine's moves and its score. */
static void finishes_jobs(struct event *event)
{
    for (int done = 0; done < MOST_JOBS; done++) {
        struct job job;
        if (!job_first(stage.venue.store, &job))
            return;
        if (job.kind == JOB_ANIMATION) {
            CHECK(chat_plan_animation(&stage.venue, &job, &stage.scratch));
            chat_handle_animation(&stage.venue, job.id, event->text, strlen(event->text),
                                  clock_wall());
        } else {
            finish_search(&job, number_in(event->text));
        }
        stage_send_replies();
    }
}

static const struct {
    char letter;
    void (*act)(struct event *event);
} actions[] = {{':', says},    {'>', replies},       {'@', mentions}, {'~', edits},
               {'^', uploads}, {'?', forges},        {'!', presses},  {'=', takes_name},
               {'*', happens}, {'&', finishes_jobs}, {'+', waits}};

static void act_out(const char *line)
{
    struct profile sender = people[(unsigned char)line[0] % PEOPLE];
    bool is_private = sender.address && strchr("pm", line[1]);
    struct event event = {.account = stage.venue.platforms[line[1] == 'm'].account,
                          .kind = EVENT_MESSAGE,
                          .chat = is_private ? sender.address : "club",
                          .thread = line[1] == 't' ? "topic" : NULL,
                          .in_group = !is_private,
                          .message = "theirs",
                          .text = line + 3,
                          .sender = sender};
    stage.now += SECONDS(1);
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        if (actions[i].letter == line[2])
            actions[i].act(&event);
}

static void set_up(void)
{
    static const struct traits with_buttons = {
        "One", "/", .start_link = "https://example.org/",
        .in_private = {.has_buttons = true, .edits_in_place = true, .deletes_cleanly = true},
        .in_groups = {.has_buttons = true,
                      .edits_in_place = true,
                      .deletes_cleanly = true,
                      .shares_allowance = true}};
    static const struct traits without = {
        "Other", "!", .address = "@bot:example.org",
        .in_private = {.edits_in_place = true, .hides_captions = true},
        .in_groups = {.edits_in_place = true, .hides_captions = true, .shares_allowance = true}};
    log_set_level(LOG_ERROR);
    struct store *store = stage_new_store();
    int64_t one = account_open(store, "one").id, other = account_open(store, "other").id;
    puzzle_save(store, &(struct puzzle){"back", "6k1/p4ppp/8/8/8/8/8/R3K3 b Q - 0 1",
                                        "a7a6 e1c1 a6a5 d1d8", 1200, "backRankMate mateIn2",
                                        MOTIF_BACK_RANK_MATE | MOTIF_MATE_IN_2});
    opening_save(store, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -",
                 (struct opening){"B00", "King's Pawn"});
    stage_open(store);
    stage_add_platform(one, &with_buttons);
    stage_add_platform(other, &without);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct profile cast[PEOPLE] = {{.kind = PROFILE_ANONYMOUS},
                                                {PROFILE_PERSON, "1", "Ada", .handle = "ada"},
                                                {PROFILE_PERSON, "2", "Bo", .handle = "bo"},
                                                {PROFILE_PERSON, "3", "Cy", .handle = NULL}};
    if (!stage.venue.store)
        set_up();
    memcpy(people, cast, sizeof people);
    stage.venue.operators = people[1].address;
    char *rest = scratch_copy(&stage.scratch, (const char *)data, size);
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (strlen(line) >= 3)
            act_out(line);
    stage_reset();
    return 0;
}
