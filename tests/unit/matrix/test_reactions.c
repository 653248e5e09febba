#include "bot/base/choices.h"
#include "bot/base/clock.h"
#include "bot/matrix/rooms.h"
#include "tests/unit/matrix/fake_http.h"

#define YES_OR_NO "\n" OPEN_REACTION "Y Yes\tyes\n" OPEN_REACTION "N\tno\n"
#define REACTION(id, sender, target, key)                                                          \
    "{'type':'m.reaction','event_id':'" id "','sender':'" sender "','content':{'m.relates_to':{"   \
    "'rel_type':'m.annotation','event_id':'" target "','key':'" key "'}}}"

static struct fake_bot *bot_in_room(void)
{
    struct fake_bot *bot = fake_bot_ready("@bot:hs");
    join_room(bot, true, false);
    return bot;
}

/* Its address is "$" and its id. */
static void say(struct fake_bot *bot, int id, const char *choices)
{
    struct delivery delivery = {
        .id = id, .kind = REPLY_MESSAGE, .chat = "!room", .text = "Well?", .choices = choices};
    bot->matrix->platform.kind->deliver(&bot->matrix->platform, &delivery);
    answer(bot, "/send/m.room.message/", 200,
           scratch_printf(&bot->scratch, "{'event_id':'$%d'}", id));
    assert_int_equal(delivery.outcome, DELIVERY_SENT);
    scratch_free(&delivery.scratch);
}

static const char *next_key(struct fake_bot *bot, int status, const char *json)
{
    return json_text(json_object(answer(bot, "/m.reaction/", status, json)->body, "m.relates_to"),
                     "key");
}

TEST(at_most_four_go_and_a_refusal_skips_one)
{
    struct fake_bot *bot = bot_in_room();
    say(bot, 1,
        "\nHelp\thelp\n" OPEN_REACTION "A\ta\n" SECRET_REACTION "B\tb\n" OPEN_REACTION
        "C\tc\n" OPEN_REACTION "D\td\n" OPEN_REACTION "E\te\n");
    assert_string_equal(next_key(bot, 200, "{}"), "A");
    assert_string_equal(next_key(bot, 400, "{'errcode':'M_DUPLICATE_ANNOTATION'}"), "B");
    assert_string_equal(next_key(bot, 200, "{}"), "C");
    assert_string_equal(next_key(bot, 200, "{}"), "D");
    assert_null(asked(bot, "/m.reaction/"));
    fake_bot_close(bot);
}

TEST(a_secret_one_stays_back_once_the_room_is_encrypted)
{
    struct fake_bot *bot = bot_in_room();
    bot->matrix->platform.has_waiting_replies = true;
    say(bot, 1, "\n" SECRET_REACTION "Q\tq\n");
    sync_timeline(bot, "{'type':'m.room.encryption','state_key':'','sender':'@ada:hs',"
                       "'content':{'algorithm':'" MEGOLM "'}}");
    bot->matrix->platform.has_waiting_replies = false;
    assert_null(asked(bot, "/m.reaction/"));
    fake_bot_close(bot);
}

TEST(they_wait_for_replies_and_for_room_and_then_give_way)
{
    struct fake_bot *bot = bot_in_room();
    bot->matrix->platform.has_waiting_replies = true;
    say(bot, 1, YES_OR_NO);
    assert_null(asked(bot, "/m.reaction/"));
    bot->matrix->platform.has_waiting_replies = false;
    allowance_note(&bot->matrix->allowance, false, HOURS(1), clock_steady());
    assert_null(asked(bot, "/m.reaction/"));
    say(bot, 2, NULL);
    bot->matrix->allowance = (struct allowance){0};
    assert_null(asked(bot, "/m.reaction/"));
    sync_timeline(bot, REACTION("$a", "@ada:hs", "$1", "N"));
    struct event event;
    assert_true(inbox_first(bot->matrix->store, &event));
    assert_true(event.kind == EVENT_PRESS);
    assert_string_equal(event.text, "no");
    fake_bot_close(bot);
}

static int presses_from(struct fake_bot *bot, const char *events)
{
    int count = 0;
    sync_timeline(bot, events);
    for (struct event event; inbox_first(bot->matrix->store, &event); count++)
        inbox_remove(bot->matrix->store, event.id);
    return count;
}

TEST(only_an_offered_key_counts_and_once_for_each_person)
{
    static const struct {
        const char *event;
        int presses;
    } rows[] = {
        {REACTION("$a", "@bot:hs", "$1", "Y Yes"), 0},
        {REACTION("$b", "@ada:hs", "$2", "Y Yes"), 0},
        {REACTION("$c", "@ada:hs", "$1", ""), 0},
        {REACTION("$d", "@ada:hs", "$1", "Y No"), 0},
        {REACTION("$e", "@ada:hs", "$1", "YY"), 0},
        {"{'type':'m.reaction','event_id':'$f','sender':'@ada:hs','content':{'m.relates_to':7}}",
         0},
        {REACTION("$g", "@ada:hs", "$1", "Y Yes"), 1},
        {REACTION("$h", "@ada:hs", "$1", "Y"), 0},
        {REACTION("$i", "@bo:hs", "$1", "Y\ufe0f"), 1},
    };
    struct fake_bot *bot = bot_in_room();
    say(bot, 1, YES_OR_NO);
    for (size_t i = 0; i < ROWS(rows); i++)
        assert_int_equal(presses_from(bot, rows[i].event), rows[i].presses);
    fake_bot_close(bot);
}

TEST(a_room_keeps_its_latest_fifty_offers)
{
    struct fake_bot *bot = bot_in_room();
    bot->matrix->platform.has_waiting_replies = true;
    for (int id = 1; id <= 51; id++)
        say(bot, id, YES_OR_NO);
    assert_int_equal(presses_from(bot, REACTION("$a", "@ada:hs", "$1", "N")), 0);
    assert_int_equal(presses_from(bot, REACTION("$b", "@ada:hs", "$2", "N")), 1);
    fake_bot_close(bot);
}

TEST(one_sent_just_as_someone_leaves_does_not_bring_them_back)
{
    struct fake_bot *bot = bot_in_room();
    sync_timeline(bot, MEMBER("@bo:hs", "leave"));
    answer(bot, "/sync", 200,
           "{'next_batch':'s9','rooms':{'join':{'!room':{'state':{'events':[" MEMBER(
               "@bo:hs", "join") "]},'timeline':{'events':[" REACTION("$a", "@bot:hs", "$1",
                                                                      "N") "]}}}}}");
    assert_null(room_membership(bot->matrix, "!room", "@bo:hs"));
    fake_bot_close(bot);
}

static void spend(struct allowance *allowance, int events, int64_t now)
{
    while (events-- > 0)
        allowance_note(allowance, true, 0, now);
}

TEST(four_events_are_kept_for_boards_until_the_limit_proves_lifted)
{
    struct allowance allowance = {0};
    spend(&allowance, 4, 0);
    assert_int_equal(allowance_has_room_at(&allowance, 2, true, 0), 0);
    assert_int_equal(allowance_has_room_at(&allowance, 4, true, 0), SECONDS(10));
    assert_int_equal(allowance_has_room_at(&allowance, 4, false, 0), 0);
    spend(&allowance, 6, 0);
    assert_int_equal(allowance_has_room_at(&allowance, 2, true, 0), SECONDS(30));
    spend(&allowance, 1, 0);
    assert_int_equal(allowance_has_room_at(&allowance, 4, true, 0), 0);

    allowance_note(&allowance, false, SECONDS(3), 0);
    assert_int_equal(allowance_has_room_at(&allowance, 2, false, 0), SECONDS(30));
    spend(&allowance, 20, SECONDS(5));
    assert_true(allowance_has_room_at(&allowance, 2, true, SECONDS(5)) > SECONDS(30));
    spend(&allowance, 20, MINUTES(11));
    assert_int_equal(allowance_has_room_at(&allowance, 2, true, MINUTES(11)), MINUTES(11));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_most_four_go_and_a_refusal_skips_one),
        cmocka_unit_test(a_secret_one_stays_back_once_the_room_is_encrypted),
        cmocka_unit_test(they_wait_for_replies_and_for_room_and_then_give_way),
        cmocka_unit_test(only_an_offered_key_counts_and_once_for_each_person),
        cmocka_unit_test(a_room_keeps_its_latest_fifty_offers),
        cmocka_unit_test(one_sent_just_as_someone_leaves_does_not_bring_them_back),
        cmocka_unit_test(four_events_are_kept_for_boards_until_the_limit_proves_lifted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
