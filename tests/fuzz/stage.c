#include "tests/fuzz/stage.h"

#include "bot/base/choices.h"
#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/view/snapshot.h"
#include "rules/fen.h"
#include "rules/moves.h"
#include "rules/uci.h"
#include "store/chats.h"
#include "store/messages.h"
#include "store/sql.h"
#include "store/timers.h"
#include "tests/fuzz/check.h"
#include "tests/unit/temporary_store.h"

#include <string.h>
#include <sys/random.h>

struct stage stage;
static unsigned short lots[3];

int64_t clock_wall(void)
{
    return HOURS(24) + stage.now;
}

int64_t clock_steady(void)
{
    return clock_wall();
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
ssize_t getrandom(void *bytes, size_t size, __attribute__((unused)) unsigned flags)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)nrand48(lots);
    return (ssize_t)size;
}

static void check_store(const struct store *store)
{
    if (store_failed(store))
        check_failed(store_error(store), __FILE__, __LINE__);
}

/* The linker puts these in the place of store_begin and store_commit, so that what a platform
 * commits can still be rolled back. */
void stage_begin(struct store *store) __asm__("__wrap_store_begin");
bool stage_commit(struct store *store) __asm__("__wrap_store_commit");

void stage_begin(struct store *store)
{
    sql_run(store, "SAVEPOINT batch", NO_ARGS);
}

/* A batch that the store refuses would come again for ever. */
bool stage_commit(struct store *store)
{
    sql_run(store, "RELEASE batch", NO_ARGS);
    check_store(store);
    return true;
}

void stage_unlink_store(struct store *store)
{
    sql_script(store, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;"
                      "PRAGMA locking_mode = EXCLUSIVE");
    char *path = scratch_string(&stage.scratch, sqlite3_db_filename(store->db, "main"));
    CHECK(unlink(path) == 0);
    *strrchr(path, '/') = '\0';
    CHECK(rmdir(path) == 0);
}

struct store *stage_new_store(void)
{
    struct store *store = temporary_store_open().store;
    CHECK(store);
    stage_unlink_store(store);
    return store;
}

void stage_open(struct store *store)
{
    stage.venue = (struct venue){.store = store, .has_limits = true};
    sql_run(store, "BEGIN", NO_ARGS);
    stage_reset();
}

void stage_add_platform(int64_t account, const struct traits *traits)
{
    stage.venue.platforms[stage.venue.platform_count].account = account;
    stage.venue.platforms[stage.venue.platform_count++].traits = traits;
}

static void check_reply(const struct reply *reply)
{
    const char *const texts[] = {reply->news, reply->prompt, reply->hint};
    for (size_t i = 0; i < ROWS(texts); i++)
        CHECK(!texts[i] || is_markup(texts[i]));
    struct chat where = chat_get(stage.venue.store, reply->chat);
    bool is_bare_picture = reply->board && traits_of(&stage.venue, &where).hides_captions;
    CHECK(reply->kind != REPLY_MESSAGE || reply->news || reply->prompt || reply->file.bytes ||
          is_bare_picture);
    CHECK(!reply->board ||
          (is_utf8(reply->board) &&
           (snapshot_read(&stage.scratch, reply->board, &(struct scene){0}) ||
            snapshot_read_graph(&stage.scratch, reply->board, &(struct graph){0}) ||
            snapshot_read_table(&stage.scratch, reply->board, &(struct score_table){0}))));
}

static void keep_buttons(const char *message, const char *choices)
{
    for (struct choice choice; choices_next(&stage.scratch, &choices, &choice);) {
        CHECK(is_plain(choice.label) && *choice.label);
        CHECK(is_plain(choice.data) && strlen(choice.data) <= MAX_CHOICE_DATA);
        stage.buttons[stage.buttons_sent++ % STAGE_BUTTONS] =
            (struct stage_button){message, choice.data};
    }
}

static int admins_confirmed;

static void answer_asker(const struct reply *reply)
{
    struct chat chat = chat_get(stage.venue.store, reply->chat);
    bool is_fetch = reply->kind == REPLY_FETCH;
    struct event event = {.account = chat.account,
                          .kind = is_fetch                        ? EVENT_FILE_READ
                                  : text_equal(reply->asker, "1") ? EVENT_IS_ADMIN
                                                                  : EVENT_IS_NO_ADMIN,
                          .chat = chat.address,
                          .thread = reply->thread,
                          .in_group = chat.is_group,
                          .text = is_fetch ? reply->target : reply->news,
                          .sender = {PROFILE_PERSON, .address = reply->asker}};
    admins_confirmed += event.kind == EVENT_IS_ADMIN;
    stage_handle(&event);
}

static void send_reply(const struct reply *reply)
{
    struct store *store = stage.venue.store;
    const char *address = reply->target;
    check_reply(reply);
    if (reply->kind == REPLY_MESSAGE) {
        address = scratch_printf(&stage.scratch, "%d", ++stage.messages_sent);
        message_sent(store, reply, address, clock_wall());
        timer_start(store, reply, 0);
    } else {
        outbox_remove(store, reply->id);
    }
    keep_buttons(address, reply->choices);
    if (reply->asker)
        answer_asker(reply);
}

void stage_send_replies(void)
{
    struct backlog_list waiting = outbox_chats(stage.venue.store, 0);
    for (int i = 0; i < waiting.count; i++)
        for (struct reply reply; outbox_first(stage.venue.store, waiting.chats[i].chat, &reply);)
            send_reply(&reply);
    check_store(stage.venue.store);
}

/* The live games in which the person has no part, as a JSON array. */
static const char *games_of_others(int64_t person)
{
    return sql_text(stage.venue.store,
                    "SELECT json_group_array(id) FROM game WHERE result IS NULL AND owner IS NOT ?1"
                    " AND id NOT IN (SELECT game FROM seat WHERE person = ?1)"
                    " AND id NOT IN (SELECT game FROM ballot WHERE starter = ?1)",
                    ARGS(INT(person)));
}

static const char *state_of(const char *games)
{
    return sql_text(stage.venue.store,
                    "SELECT group_concat(id || ' ' || revision) FROM game"
                    " WHERE result IS NULL AND id IN (SELECT value FROM json_each(?1))",
                    ARGS(TEXT(games)));
}

static int64_t newest_game(void)
{
    return sql_int(stage.venue.store, "SELECT max(id) FROM game", NO_ARGS);
}

static int64_t count_bans(void)
{
    return sql_int(stage.venue.store, "SELECT count(*) FROM ban", NO_ARGS);
}

static bool is_said(const struct event *event)
{
    return event->kind == EVENT_MESSAGE || event->kind == EVENT_EDIT || event->kind == EVENT_PRESS;
}

void stage_handle(const struct event *event)
{
    int64_t person = person_find(stage.venue.store, event->account, event->sender.address);
    const char *games = games_of_others(person), *before = state_of(games);
    int64_t bans = count_bans();
    int admins = admins_confirmed;
    const char *notice = chat_handle_event(&stage.venue, event, clock_wall(), &stage.scratch);
    CHECK(!notice || is_markup(notice));
    stage_send_replies();
    if (count_bans() > bans) /* which forfeits the banned person's games */
        CHECK(text_equal(event->sender.address, stage.venue.operators));
    else if (admins_confirmed == admins) /* an admin may annul a game, or stop a vote */
        CHECK(!is_said(event) || text_equal(state_of(games), before));
}

int stage_handle_inbox(void)
{
    struct store *store = stage.venue.store;
    int said = 0;
    for (struct event event; inbox_first(store, &event); inbox_remove(store, event.id)) {
        CHECK(event.sender.kind != PROFILE_PERSON || event.sender.address);
        CHECK(event.kind != EVENT_MESSAGE || event.sender.kind != PROFILE_THIS_BOT);
        said += is_said(&event);
        stage_handle(&event);
    }
    return said;
}

static void check_game(const struct game *game)
{
    struct position start;
    CHECK(fen_read(game->start_fen, &start) == FEN_OK);
    struct record record = record_start(&start);
    CHECK(uci_play_all(&record, game_moves(stage.venue.store, game->id)));
    CHECK(record.plies == game->plies);
    CHECK(game->result || moves_count_legal(&record.now) > 0);
    record_free(&record);
}

void stage_reset(void)
{
    struct store *store = stage.venue.store;
    struct game game;
    for (int64_t id = newest_game(); id > 0; id--)
        if (game_get(store, id, &game))
            check_game(&game);
    sql_run(store, "ROLLBACK", NO_ARGS);
    sql_run(store, "BEGIN", NO_ARGS);
    check_store(store);
    store_free_rows(store);
    scratch_free(&stage.scratch);
    stage = (struct stage){.venue = stage.venue};
    memset(lots, 0, sizeof lots);
}
