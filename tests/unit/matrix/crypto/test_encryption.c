/* Two of our own adapters talk through a homeserver that the test plays, and that may cheat. */
#include "bot/matrix/arrivals.h"
#include "bot/matrix/crypto/signatures.h"
#include "bot/matrix/stored_keys.h"
#include "tests/unit/matrix/fake_http.h"

#include <string.h>

static struct fake_bot *ada, *bot;
static struct scratch *scratch;
static int64_t messages_sent;

struct sent {
    cJSON *to_device; /* NULL if no key had to be shared */
    cJSON *event;
};

static int set_up(UNUSED void **state)
{
    ada = fake_bot_ready("@ada:hs");
    bot = fake_bot_ready("@bot:hs");
    scratch = &bot->scratch;
    join_room(ada, false, true);
    join_room(bot, false, true);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    fake_bot_close(ada);
    fake_bot_close(bot);
    return 0;
}

static cJSON *devices_of(const struct fake_bot *owner)
{
    return json_build(scratch, "{'device_keys':{%s:{'DEVICE':%j}}}", owner->settings.user,
                      json_object(owner->published, "device_keys"));
}

static struct sent ada_sends(const char *text)
{
    struct delivery delivery = {.id = ++messages_sent,
                                .kind = REPLY_MESSAGE,
                                .chat = "!room",
                                .text =
                                    scratch_printf(scratch, "%s\005@bot:hs\005\005",
                                                   text)}; /* a mention, or it would be a notice */
    struct sent sent = {0};
    ada->matrix->platform.kind->deliver(&ada->matrix->platform, &delivery);
    if (asked(ada, "/keys/query"))
        answer_with(ada, "/keys/query", devices_of(bot));
    const cJSON *key = json_object(bot->published, "one_time_keys")->child;
    if (asked(ada, "/keys/claim"))
        answer_with(ada, "/keys/claim",
                    json_build(scratch, "{'one_time_keys':{'@bot:hs':{'DEVICE':{%s:%j}}}}",
                               key->string, key));
    if (asked(ada, "/sendToDevice/")) {
        const cJSON *messages =
            json_object(answer(ada, "/sendToDevice/", 200, "{}")->body, "messages");
        sent.to_device =
            json_build(scratch, "{'type':'m.room.encrypted','sender':'@ada:hs','content':%j}",
                       json_object(json_object(messages, "@bot:hs"), "DEVICE"));
    }
    const struct fake_request *request =
        answer(ada, "/send/m.room.encrypted/", 200, "{'event_id':'$x'}");
    assert_null(json_text(request->body, "body"));
    sent.event = json_build(
        scratch, "{'type':'m.room.encrypted','sender':'@ada:hs','event_id':'$%d','content':%j}",
        messages_sent, request->body);
    scratch_free(&delivery.scratch);
    return sent;
}

static const char *bot_gets(const cJSON *to_device, const cJSON *event)
{
    answer_with(
        bot, "/sync",
        json_build(
            scratch,
            "{'next_batch':'s5','device_one_time_keys_count':{'signed_curve25519':50},"
            "'to_device':{'events':[%j]},'rooms':{'join':{'!room':{'timeline':{'events':[%j]}}}}}",
            to_device, event));
    if (asked(bot, "/keys/query"))
        answer_with(bot, "/keys/query", devices_of(ada));
    return take_inbox(bot);
}

static void let_messages_grow_old(const char *topic)
{
    struct entry_list parked = account_list(bot->matrix->platform.account, topic);
    for (int i = 0; i < parked.count; i++) {
        cJSON *record = json_read(scratch, parked.entries[i].value);
        json_set(record, "at", NULL);
        state_set_json(bot->matrix, topic, parked.entries[i].key, record);
    }
}

TEST(signed_text_is_canonical)
{
    const cJSON *object = json_read(scratch, "{\"b\":[{\"z\":1,\"é\":\"\\u0001\",\"a\":null}],"
                                             "\"unsigned\":1,\"B\":true,\"signatures\":{}}");
    assert_string_equal(signed_text(scratch, object),
                        "{\"B\":true,\"b\":[{\"a\":null,\"z\":1,\"é\":\"\\u0001\"}]}");
}

TEST(a_late_key_opens_the_waiting_messages_in_order_even_after_a_crash)
{
    struct sent first = ada_sends("e4"), second = ada_sends("d4");
    assert_string_equal(bot_gets(NULL, first.event), "");
    assert_string_equal(bot_gets(NULL, second.event), "");
    fake_bot_restart(bot);
    assert_string_equal(bot_gets(first.to_device, NULL), "@say e4>@bot:hs;@say d4>@bot:hs;");
}

TEST(a_waiting_message_holds_the_clocks_back_but_not_for_ever)
{
    struct listening_time *listening = &bot->matrix->platform.listening;
    struct sent sent = ada_sends("e4");
    *listening = (struct listening_time){.unread_ms = 5000};
    bot_gets(NULL, sent.event);
    assert_int_equal(listening->counted_ms, 0);
    listening->unread_ms = 60000;
    bot_gets(NULL, NULL);
    assert_true(listening->counted_ms >= 60000);
}

TEST(a_leaving_waits_behind_a_move_whose_key_is_late)
{
    struct sent sent = ada_sends("Qh4");
    bot_gets(NULL, sent.event);
    sync_timeline(bot, "{'type':'m.room.member','state_key':'@ada:hs','sender':'@mod:hs',"
                       "'content':{'membership':'ban'}}");
    assert_string_equal(take_inbox(bot), "");
    assert_string_equal(bot_gets(sent.to_device, NULL), "@say Qh4>@bot:hs;left ;");
}

TEST(a_key_that_never_comes_gets_one_complaint_and_no_move)
{
    struct sent sent = ada_sends("e4");
    assert_string_equal(bot_gets(NULL, sent.event), "");
    let_messages_grow_old(TOPIC_PARKED);
    assert_string_equal(bot_gets(NULL, NULL), "held ;unreadable ;");
    let_messages_grow_old(TOPIC_LATE);
    assert_string_equal(bot_gets(NULL, NULL), "");
    assert_string_equal(bot_gets(sent.to_device, sent.event), "");
}

TEST(a_very_late_key_opens_its_message_once_and_after_newer_ones)
{
    struct sent first = ada_sends("e4"), second = ada_sends("d4");
    bot_gets(NULL, first.event);
    let_messages_grow_old(TOPIC_PARKED);
    bot_gets(NULL, NULL);
    fake_bot_restart(bot);
    assert_string_equal(bot_gets(first.to_device, second.event),
                        "@say d4>@bot:hs;@late e4>@bot:hs;");
    assert_string_equal(bot_gets(first.to_device, first.event), "");
}

static void gets_unreadable(cJSON *event, int sender, int number)
{
    json_set_text(event, "sender", scratch_printf(scratch, "@%d:hs", sender));
    json_set_text(event, "event_id", scratch_printf(scratch, "$%d.%d", sender, number));
    arrivals_take(bot->matrix, &(struct room){.id = "!room"}, event);
}

TEST(only_so_many_messages_are_kept_for_a_late_key)
{
    struct account account = bot->matrix->platform.account;
    struct sent sent = ada_sends("e4");
    bot_gets(NULL, sent.event);
    for (int i = 0; i < 30; i++)
        gets_unreadable(sent.event, 0, i);
    let_messages_grow_old(TOPIC_PARKED);
    bot_gets(NULL, NULL);
    assert_int_equal(account_list(account, TOPIC_LATE).count, 1 + 20);
    assert_string_equal(bot_gets(sent.to_device, NULL), "@late e4>@bot:hs;");
    for (int i = 1; i < 200; i++)
        gets_unreadable(sent.event, i, 0);
    let_messages_grow_old(TOPIC_PARKED);
    bot_gets(NULL, NULL);
    assert_int_equal(account_list(account, TOPIC_LATE).count, 200);
}

TEST(a_ciphertext_counts_once_and_only_from_its_sender)
{
    struct sent first = ada_sends("e4"), second = ada_sends("d4");
    assert_string_equal(bot_gets(first.to_device, second.event), "@say d4>@bot:hs;");
    json_set_text(second.event, "event_id", "$again");
    assert_string_equal(bot_gets(NULL, second.event), "");
    json_set_text(first.event, "sender", "@bo:hs");
    assert_string_equal(bot_gets(NULL, first.event), "");
    let_messages_grow_old(TOPIC_PARKED);
    assert_string_equal(bot_gets(NULL, NULL), "held ;unreadable ;");
}

TEST(a_key_under_a_false_sender_is_not_kept)
{
    struct sent sent = ada_sends("e4");
    json_set_text(sent.to_device, "sender", "@bo:hs");
    json_set_text(sent.event, "sender", "@bo:hs");
    assert_string_equal(bot_gets(sent.to_device, sent.event), "");
}

TEST(the_key_is_replaced_by_count_and_when_someone_leaves)
{
    assert_non_null(ada_sends("1").to_device);
    assert_null(ada_sends("2").to_device);
    assert_null(ada_sends("3").to_device);
    assert_non_null(ada_sends("4").to_device);
    sync_timeline(ada, MEMBER("@bo:hs", "invite") "," MEMBER("@bo:hs", "leave"));
    assert_non_null(ada_sends("5").to_device);
}

TEST(a_device_with_a_bad_signature_gets_no_key)
{
    json_set_text((cJSON *)json_object(bot->published, "device_keys"), "algorithms", "changed");
    assert_null(ada_sends("e4").to_device);
}

TEST(a_device_that_changes_its_signing_key_is_refused)
{
    assert_non_null(ada_sends("e4").to_device);
    struct fake_bot *impostor = fake_bot_ready("@bot:hs");
    bot->published = impostor->published;
    answer(ada, "/sync", 200, "{'next_batch':'s6','device_lists':{'changed':['@bot:hs']}}");
    assert_null(ada_sends("d4").to_device);
    fake_bot_close(impostor);
}

TEST(a_broken_olm_session_is_mended_at_most_hourly)
{
    struct sent sent = ada_sends("e4");
    bot_gets(sent.to_device, NULL);
    bot_gets(sent.to_device, NULL); /* its keys are spent */
    const cJSON *key = json_object(ada->published, "fallback_keys")->child;
    answer_with(
        bot, "/keys/claim",
        json_build(scratch, "{'one_time_keys':{'@ada:hs':{'DEVICE':{%s:%j}}}}", key->string, key));
    answer(bot, "/sendToDevice/m.room.encrypted/", 200, "{}");
    bot_gets(sent.to_device, NULL);
    assert_null(asked(bot, "/keys/claim"));
}

TEST(used_keys_are_replaced_and_a_repeated_upload_is_the_same)
{
    answer(bot, "/sync", 200,
           "{'next_batch':'s6','device_one_time_keys_count':{'signed_curve25519':47},'device_"
           "unused_fallback_key_types':[]}");
    const struct fake_request *lost = answer(bot, "/keys/upload", 502, "");
    assert_int_equal(cJSON_GetArraySize(json_object(lost->body, "one_time_keys")), 3);
    assert_int_equal(cJSON_GetArraySize(json_object(lost->body, "fallback_keys")), 1);
    assert_string_equal(answer(bot, "/keys/upload", 200, "{}")->bytes, lost->bytes);
    assert_null(asked(bot, "/keys/upload"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_waiting_message_holds_the_clocks_back_but_not_for_ever,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(signed_text_is_canonical, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_leaving_waits_behind_a_move_whose_key_is_late, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_late_key_opens_the_waiting_messages_in_order_even_after_a_crash, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_key_that_never_comes_gets_one_complaint_and_no_move,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_ciphertext_counts_once_and_only_from_its_sender, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_very_late_key_opens_its_message_once_and_after_newer_ones,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_so_many_messages_are_kept_for_a_late_key, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_key_under_a_false_sender_is_not_kept, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_key_is_replaced_by_count_and_when_someone_leaves,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_device_with_a_bad_signature_gets_no_key, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_device_that_changes_its_signing_key_is_refused, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_broken_olm_session_is_mended_at_most_hourly, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(used_keys_are_replaced_and_a_repeated_upload_is_the_same,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
