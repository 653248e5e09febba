/* Joining, leaving, the times of events, and what is refused. */
#include "bot/base/clock.h"
#include "bot/matrix/sent_time.h"
#include "store/inbox.h"
#include "tests/unit/matrix/fake_http.h"

#define BOT "@bot:hs"
#define FORBIDDEN "{'errcode':'M_FORBIDDEN'}"
#define ENCRYPTION "{'type':'m.room.encryption','state_key':'','content':{}}"

static struct fake_bot *bot;
static int events_made;

static int set_up(UNUSED void **state)
{
    bot = fake_bot_ready(BOT);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    fake_bot_close(bot);
    return 0;
}

/* As if that much time had passed for all that is stored under the topic. */
static void put_back(const char *topic, const char *field, int64_t ms)
{
    struct entry_list list = account_list(bot->matrix->platform.account, topic);
    for (int i = 0; i < list.count; i++) {
        cJSON *record = json_read(&bot->scratch, list.entries[i].value);
        double time = (double)(json_int(record, field, 0) - ms);
        json_set(record, field, json_keep(&bot->scratch, cJSON_CreateNumber(time)));
        state_set_json(bot->matrix, topic, list.entries[i].key, record);
    }
}

static cJSON *event_of(const char *sender, int64_t ago, const char *type, const cJSON *content)
{
    return json_build(&bot->scratch,
                      "{'type':%s,'event_id':%s,'sender':%s,'origin_server_ts':%d,'content':%j}",
                      type, scratch_printf(&bot->scratch, "$%d", ++events_made), sender,
                      clock_wall() - ago, content);
}

static cJSON *text_of(const char *sender, int64_t ago, const char *body)
{
    return event_of(sender, ago, "m.room.message",
                    json_build(&bot->scratch, "{'msgtype':'m.text','body':%s}", body));
}

static cJSON *membership_of(const char *user, int64_t ago, const char *membership)
{
    cJSON *event = event_of(user, ago, "m.room.member",
                            json_build(&bot->scratch, "{'membership':%s}", membership));
    json_set_text(event, "state_key", user);
    return event;
}

static const char *gets(const cJSON *event)
{
    sync_timeline(bot, event ? json_print(&bot->scratch, event) : "");
    return take_inbox(bot);
}

static int tries_to_join(int status, const char *body)
{
    int tries = 0;
    for (; tries < 50 && asked(bot, "/join/"); tries++) {
        answer(bot, "/join/", status, body);
        assert_null(asked(bot, "/join/"));
        put_back(TOPIC_JOIN_LEAVE, "due_at", HOURS(1));
    }
    return tries;
}

TEST(a_refused_join_is_tried_again_but_not_for_ever)
{
    const char *invite = "{'next_batch':'s2','rooms':{'invite':{'!room':{}}}}";
    answer(bot, "/sync", 200, invite);
    assert_int_equal(tries_to_join(403, FORBIDDEN), 8);
    answer(bot, "/sync", 200, invite);
    assert_int_equal(tries_to_join(404, "{'errcode':'M_NOT_FOUND'}"), 8);
    answer(bot, "/sync", 200, invite);
    assert_int_equal(tries_to_join(400, "{'errcode':'M_INCOMPATIBLE_ROOM_VERSION'}"), 1);
    join_room(bot, true, false);
    sync_timeline(bot, "{'type':'m.room.tombstone','state_key':'','sender':'@ada:hs',"
                       "'content':{'replacement_room':'!private'}}");
    assert_int_equal(tries_to_join(403, FORBIDDEN), 1);
}

/* How long ago the bot takes it to have been sent. `age` may be -1. */
static void assert_believed(const char *sender, int64_t claimed, int64_t age, int64_t expected)
{
    int64_t before = clock_wall();
    cJSON *message = text_of(sender, claimed, "yes");
    json_set(message, "unsigned", json_build(&bot->scratch, "{'age':%d}", age));
    sync_timeline(bot, json_print(&bot->scratch, message));
    struct event event;
    assert_true(inbox_first(bot->temporary.store, &event));
    assert_in_range(event.sent_at, before - expected - SECONDS(20),
                    earlier(clock_wall(), clock_wall() - expected + SECONDS(20)));
    take_inbox(bot);
}

TEST(another_servers_clock_is_believed_within_bounds)
{
    join_room(bot, true, false);
    assert_believed("@cy:far", MINUTES(1), -1, MINUTES(1));
    assert_believed("@cy:far", HOURS(1), -1, FEDERATION_GRACE_MS);
    assert_believed("@cy:far", HOURS(1), HOURS(1), FEDERATION_GRACE_MS);
    assert_believed("@cy:far", -HOURS(1), -1, 0);
    assert_believed("@cy:hs.far", HOURS(1), HOURS(1), FEDERATION_GRACE_MS);

    const struct traits *traits = &bot->matrix->platform.traits;
    assert_int_equal(traits->grace_ms(traits, "@cy:far"), MINUTES(2));
    assert_int_equal(traits->grace_ms(traits, "@ada:hs"), 0);
}

TEST(our_own_servers_clock_is_set_against_ours)
{
    join_room(bot, true, false);
    assert_believed("@ada:hs", HOURS(3), HOURS(3), HOURS(3));
    assert_believed("@ada:hs", HOURS(3), -1, HOURS(3));
    assert_believed("@ada:hs", HOURS(1), 0, 0);
    assert_believed("@ada:hs", -HOURS(1), MINUTES(10), MINUTES(10));
}

/* Up to the first poll, which is left open. */
static void come_back_after(int64_t ms)
{
    answer(bot, "/sync", 200, "{'next_batch':'last'}");
    put_back(TOPIC_HEARD, "until", ms);
    fake_bot_crash(bot);
}

TEST(what_waited_at_our_server_keeps_its_time)
{
    join_room(bot, true, false);
    come_back_after(HOURS(3));
    assert_believed("@cy:far", HOURS(2), -1, HOURS(2));
    assert_believed("@cy:far", HOURS(2), -1, FEDERATION_GRACE_MS);
    come_back_after(HOURS(3));
    assert_believed("@cy:far", HOURS(9), -1, HOURS(3) + FEDERATION_GRACE_MS);
}

TEST(whoever_leaves_has_a_minute_to_come_back)
{
    join_room(bot, true, false);
    assert_string_equal(gets(membership_of("@bo:hs", 0, "leave")), "");
    assert_string_equal(gets(text_of("@ada:hs", 0, "! play")), "say ! play;"); /* still a group */
    assert_string_equal(gets(membership_of("@bo:hs", 0, "join")), "");
    put_back(TOPIC_AWAY, "at", MINUTES(2));
    assert_string_equal(gets(NULL), "");

    gets(membership_of("@bo:hs", 0, "leave"));
    put_back(TOPIC_AWAY, "at", SECONDS(35));
    fake_bot_restart(bot);
    assert_string_equal(take_inbox(bot), "");
    assert_null(asked(bot, "timeout=30000"));
    assert_string_equal(gets(membership_of("@bo:hs", 0, "invite")), "");
    put_back(TOPIC_AWAY, "at", SECONDS(50));
    assert_string_equal(gets(NULL), "left ;");
    assert_string_equal(gets(NULL), "");
}

TEST(a_backlog_is_judged_by_how_long_they_were_away)
{
    join_room(bot, true, false);
    gets(membership_of("@bo:hs", HOURS(2), "leave"));
    assert_string_equal(gets(membership_of("@bo:hs", HOURS(2) - SECONDS(40), "join")), "");
    gets(membership_of("@bo:hs", HOURS(1), "leave"));
    assert_string_equal(gets(membership_of("@bo:hs", HOURS(1) - SECONDS(70), "join")), "left ;");
    gets(membership_of("@bo:hs", MINUTES(9), "leave"));
    assert_string_equal(gets(text_of("@ada:hs", MINUTES(5), "e4")), "left ;say e4;");
}

TEST(a_ban_ends_the_minute_and_the_bot_stays_until_then)
{
    join_room(bot, true, false);
    gets(membership_of("@bo:hs", 0, "leave"));
    sync_timeline(bot, MEMBER("@bo:hs", "ban"));
    assert_string_equal(take_inbox(bot), "left ;");
    assert_string_equal(gets(membership_of("@ada:hs", 0, "leave")), "");
    assert_null(asked(bot, "/leave"));
    put_back(TOPIC_AWAY, "at", MINUTES(2));
    assert_string_equal(gets(NULL), "left ;");
    assert_non_null(asked(bot, "/leave"));
}

TEST(plaintext_in_an_encrypted_room_is_refused_and_explained_once)
{
    join_room(bot, true, true);
    assert_string_equal(gets(text_of("@ada:hs", 0, "good morning")), "");
    assert_string_equal(gets(text_of("@ada:hs", 0, "!play")), "unencrypted ;");
    fake_bot_restart(bot);
    assert_string_equal(gets(text_of("@ada:hs", 0, "!play")), "");
    assert_string_equal(gets(text_of("@bo:hs", 0, "!play")), "unencrypted ;");
}

TEST(plaintext_from_before_the_encryption_counts_on_joining)
{
    sync_timeline(bot,
                  MEMBER("@ada:hs", "join") "," MEMBER(BOT, "invite") "," TEXT(
                      "$a", "!play") "," ENCRYPTION "," TEXT("$b", "e4") "," MEMBER(BOT, "join"));
    assert_string_equal(take_inbox(bot), "@added ;say /play;unencrypted ;");
}

TEST(what_one_program_says_to_another_is_no_attempt_at_a_move)
{
#define REQUEST(to) "'msgtype':'m.key.verification.request','body':'e4','to':'" to "'"
    static const char *const rows[][2] = {
        {MESSAGE("$a", REQUEST(BOT)), "verification ;"},
        {MESSAGE("$b", REQUEST("@bo:hs")), ""},
        {MESSAGE("$c", "'msgtype':'m.server_notice','body':'e4'"), ""},
        {MESSAGE("$d", "'msgtype':'org.example.call','body':'e4'"), ""},
        {MESSAGE("$e", "'msgtype':'m.audio','body':'e4'"), "say ;"},
    };
    join_room(bot, false, false);
    for (size_t i = 0; i < ROWS(rows); i++) {
        sync_timeline(bot, rows[i][0]);
        assert_string_equal(take_inbox(bot), rows[i][1]);
    }
}

#define WITH_BOT(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_BOT(a_refused_join_is_tried_again_but_not_for_ever),
        WITH_BOT(another_servers_clock_is_believed_within_bounds),
        WITH_BOT(our_own_servers_clock_is_set_against_ours),
        WITH_BOT(what_waited_at_our_server_keeps_its_time),
        WITH_BOT(whoever_leaves_has_a_minute_to_come_back),
        WITH_BOT(a_backlog_is_judged_by_how_long_they_were_away),
        WITH_BOT(a_ban_ends_the_minute_and_the_bot_stays_until_then),
        WITH_BOT(plaintext_in_an_encrypted_room_is_refused_and_explained_once),
        WITH_BOT(plaintext_from_before_the_encryption_counts_on_joining),
        WITH_BOT(what_one_program_says_to_another_is_no_attempt_at_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
