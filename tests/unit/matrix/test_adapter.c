#include "bot/base/markup.h"
#include "tests/unit/matrix/fake_http.h"

#include <string.h>

#define BOT "@bot:hs"
#define HTML(id, body, html)                                                                       \
    MESSAGE(id, "'msgtype':'m.text','body':'" body "','formatted_body':'" html "'")
#define PILL(user, name) "<a href=\\'https://matrix.to/#/" user "\\'>" name "</a>"

TEST(the_homeserver_is_discovered_and_must_speak_https)
{
    struct fake_bot *bot = fake_bot_open("@bot:example.org:8448", NULL);
    const char *well_known = "https://example.org/.well-known/matrix/client";
    answer(bot, well_known, 200, "{'m.homeserver':{'base_url':'http://plain.example.org'}}");
    answer(bot, well_known, 502, "<html>");
    answer(bot, well_known, 200, "{'m.homeserver':{'base_url':'https://hs.example.org/'}}");
    answer(bot, "https://hs.example.org/_matrix/client/versions", 200, "{'versions':['v1.11']}");
    answer(bot, "https://hs.example.org/_matrix/client/v3/login", 403, "{'errcode':'M_FORBIDDEN'}");
    assert_int_equal(bot->matrix->platform.state, PLATFORM_FAILED);
    fake_bot_close(bot);

    bot = fake_bot_open("@bot:example.org", NULL);
    answer(bot, well_known, 404, "");
    assert_non_null(asked(bot, "https://example.org/_matrix/client/versions"));
    fake_bot_close(bot);
}

TEST(a_soft_logout_keeps_the_device_and_a_hard_one_does_not)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    answer(bot, "/sync", 401, "{'errcode':'M_UNKNOWN_TOKEN','soft_logout':true}");
    struct fake_request *login = answer(
        bot, "/login", 200, "{'access_token':'second','user_id':'@bot:hs','device_id':'DEVICE'}");
    assert_string_equal(json_text(login->body, "device_id"), "DEVICE");
    assert_null(asked(bot, "/keys/upload"));
    assert_string_equal(answer(bot, "since=s1", 401, "{'errcode':'M_UNKNOWN_TOKEN'}")->bearer,
                        "second");
    assert_string_not_equal(json_text(asked(bot, "/login")->body, "device_id"), "DEVICE");
    fake_bot_close(bot);
}

TEST(a_locked_account_keeps_its_login)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    answer(bot, "/sync", 401, "{'errcode':'M_USER_LOCKED','soft_logout':true}");
    assert_string_equal(asked(bot, "/sync")->bearer, "token");
    fake_bot_close(bot);
}

TEST(on_joining_only_what_follows_the_invite_counts)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    answer(bot, "/sync", 200, "{'next_batch':'s2','rooms':{'invite':{'!room':{}}}}");
    answer(bot, "/join/%21room", 200, "{}");
    answer(
        bot, "/sync", 200,
        "{'next_batch':'s3','rooms':{'join':{'!room':{'timeline':{'limited':true,'prev_batch':'p',"
        "'events':[" TEXT("$3", "e4") "," MEMBER(BOT, "join") "]},'state':{'events':[" MEMBER(
            "@ada:hs", "join") "]}}}}}");
    answer(bot, "dir=b&from=p", 200,
           "{'end':'q','chunk':[" TEXT("$2", "!play") "," MEMBER(BOT, "invite") "," TEXT(
               "$1", "!forfeit") "]}");
    assert_string_equal(take_inbox(bot), "@added ;say /play;say e4;");
    fake_bot_close(bot);
}

TEST(a_gap_is_filled_before_the_cursor_moves)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    join_room(bot, true, false);
    const char *limited = "{'next_batch':'s9','rooms':{'join':{'!room':{'timeline':{'limited':true,"
                          "'prev_batch':'p','events':[" TEXT("$3", "c") "]}}}}}";
    answer(bot, "/sync", 200, limited);
    answer(bot, "dir=f&from=s2&to=p", 502, "");
    assert_string_equal(take_inbox(bot), "");
    answer(bot, "since=s2", 200, limited);
    answer(bot, "dir=f&from=s2&to=p", 200, "{'end':'q','chunk':[" TEXT("$1", "a") "]}");
    answer(bot, "dir=f&from=q&to=p", 200,
           "{'chunk':[" TEXT("$2", "b") "," TEXT("$1", "a") "," MEMBER("@bo:hs", "ban") "]}");
    assert_string_equal(take_inbox(bot), "say a;say b;left ;say c;");
    assert_non_null(asked(bot, "since=s9"));
    fake_bot_close(bot);
}

TEST(messages_are_read_as_apps_write_them)
{
    static const char *const rows[][2] = {
        {TEXT("$1", "!Play 3"), "say /Play 3;"},
        {TEXT("$copied", "\u200f\u2066!challenge @bo\u2069"), "say /challenge >@bo:hs;"},
        {TEXT("$spaced", "! play"), "say ! play;"},
        {TEXT("$2", "!challenge @cy:far white"), "say /challenge  white>@cy:far;"},
        {TEXT("$3", "!challenge @BO"), "say /challenge >@bo:hs;"},
        {HTML("$4", "!challenge Bo B white", "!challenge " PILL("%40bo%3Ahs", "Bo B") " white"),
         "say /challenge  white>@bo:hs;"},
        {HTML("$5", "Chess: e4", PILL(BOT, "Chess") ": e4"), "@say e4;"},
        {HTML("$6", "Bo: e4", PILL("@bo:hs", "Bo") ": e4"), "say Bo: e4;"},
        {MESSAGE("$7",
                 "'msgtype':'m.text','body':'!challenge bo','m.mentions':{'user_ids':['@bo:hs']}"),
         "say /challenge >@bo:hs;"},
        {MESSAGE("$8", "'msgtype':'m.text','body':'> <@bot:hs> e5\\n> "
                       "more\\n\\ne4','m.relates_to':{'m.in_reply_to':{'event_id':'$old'}}"),
         "@say e4;"},
        {MESSAGE("$9", "'msgtype':'m.text','body':'!challenge','m.relates_to':{'m.in_reply_to':{'"
                       "event_id':'$1'}}"),
         "say /challenge>@ada:hs;"},
        {MESSAGE("$10", "'body':'* "
                        "e4','m.new_content':{'msgtype':'m.text','body':'e4'},'m.relates_to':{'rel_"
                        "type':'m.replace'}"),
         "edit e4;"},
        {HTML("$fence", "!pgn\\n```pgn\\n1. e4 ; a\\ne5\\n```",
              "!pgn<pre><code>1. e4</code></pre>"),
         "say /pgn\n\n1. e4 ; a\ne5\n;"},
        {HTML("$inline", "!pgn `1. e4`", "!pgn <code>1. e4</code>"), "say /pgn 1. e4;"},
        {HTML("$lines", "Chess: !pgn e4\\ne5", PILL(BOT, "Chess") ": !pgn e4<br>e5"),
         "@say /pgn e4\ne5;"},
        {MESSAGE("$file", "'msgtype':'m.file','body':'!forfeit','url':'mxc://hs/a'"), ""},
        {MESSAGE("$caption", "'msgtype':'m.file','body':'!pgn','filename':'a','url':'mxc://hs/a'"),
         "say /pgn;"},
        {MESSAGE("$11", "'msgtype':'m.notice','body':'e4'"), ""},
        {MESSAGE("$12", ""), ""},
        {MESSAGE("$13", "'msgtype':7,'body':[]"), ""},
        {"7,{},{'type':'m.room.member','state_key':3}", ""},
    };
    struct fake_bot *bot = fake_bot_ready(BOT);
    join_room(bot, true, false);
    for (size_t i = 0; i < ROWS(rows); i++) {
        sync_timeline(bot, rows[i][0]);
        assert_string_equal(take_inbox(bot), rows[i][1]);
    }
    fake_bot_close(bot);
}

TEST(a_private_chat_takes_a_command_with_any_slash)
{
    static const char *const rows[][2] = {
        {TEXT("$1", "！play 3"), "say /play 3;"},
        {TEXT("$2", "! play"), "say /play;"},
        {TEXT("$3", "٫play"), "say /play;"},
        {TEXT("$4", "!помощь"), "say /помощь;"},
        {TEXT("$5", "!!"), "say !!;"},
    };
    struct fake_bot *bot = fake_bot_ready(BOT);
    join_room(bot, false, false);
    for (size_t i = 0; i < ROWS(rows); i++) {
        sync_timeline(bot, rows[i][0]);
        assert_string_equal(take_inbox(bot), rows[i][1]);
    }
    fake_bot_close(bot);
}

TEST(a_board_in_words_alone_notifies_and_keeps_its_direction_marks)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    join_room(bot, false, false);
    struct delivery delivery = {.id = 1,
                                .kind = REPLY_MESSAGE,
                                .chat = "!room",
                                .text = "\u200fراهنما \u2066" MARK_COMMAND "help\u2069",
                                .choices = "",
                                .is_board = true};
    bot->matrix->platform.kind->deliver(&bot->matrix->platform, &delivery);
    const cJSON *content = answer(bot, "/send/", 200, "{'event_id':'$sent'}")->body;
    assert_string_equal(json_text(content, "msgtype"), "m.text");
    assert_string_equal(json_text(content, "formatted_body"), "\u200fراهنما \u2066!help\u2069");
    assert_string_equal(delivery.address, "$sent");
    scratch_free(&delivery.scratch);
    fake_bot_close(bot);
}

static struct delivery board(struct fake_bot *bot, int64_t id)
{
    return (struct delivery){.platform = &bot->matrix->platform,
                             .id = id,
                             .kind = REPLY_MESSAGE,
                             .chat = "!room",
                             .thread = "$root",
                             .text = markup_mention(&bot->scratch, "@bo:hs", "<Bo>"),
                             .diagram = "8 r n",
                             .picture = {"PNG", 3, 1, 1}};
}

TEST(a_board_is_one_event_with_one_id_across_a_crash)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    join_room(bot, true, false);
    struct delivery delivery = board(bot, 1);
    delivery.platform->kind->deliver(delivery.platform, &delivery);
    answer(bot, "/upload", 200, "{'content_uri':'mxc://hs/a'}");
    struct fake_request first = *asked(bot, "/send/m.room.message/");
    assert_string_equal(json_text(first.body, "url"), "mxc://hs/a");
    assert_string_equal(json_text(first.body, "formatted_body"),
                        "<a href=\"https://matrix.to/#/@bo:hs\">&lt;Bo&gt;</a>");
    assert_non_null(strstr(first.bytes, "\"m.mentions\":{\"user_ids\":[\"@bo:hs\"]}"));
    assert_string_equal(json_text(json_object(first.body, "m.relates_to"), "event_id"), "$root");
    scratch_free(&delivery.scratch);

    fake_bot_restart(bot);
    delivery = board(bot, 1);
    delivery.platform->kind->deliver(delivery.platform, &delivery);
    assert_string_equal(
        answer(bot, first.url, 429, "{'errcode':'M_LIMIT_EXCEEDED','retry_after_ms':700}")->bytes,
        first.bytes);
    assert_true(delivery.outcome == DELIVERY_RETRY && delivery.wait_ms == 700 &&
                delivery.holds_account);
    scratch_free(&delivery.scratch);

    delivery = board(bot, 2);
    delivery.platform->kind->deliver(delivery.platform, &delivery);
    answer(bot, "/upload", 403, "{'errcode':'M_FORBIDDEN'}");
    struct fake_request *second = answer(bot, "/send/", 200, "{'event_id':'$sent'}");
    assert_string_not_equal(second->url, first.url);
    assert_string_equal(json_text(second->body, "body"), "8 r n\n<Bo>");
    assert_string_equal(delivery.address, "$sent");
    scratch_free(&delivery.scratch);
    fake_bot_close(bot);
}

TEST(time_counts_only_between_answers_that_were_taken_in_whole)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    struct listening_time *listening = &bot->matrix->platform.listening;
    join_room(bot, true, false);
    listening->heard_at -= 5000;
    answer(bot, "/sync", 200,
           "{'next_batch':'s9','rooms':{'join':{'!room':{'timeline':{'limited':true,'prev_batch':'"
           "p'}}}}}");
    assert_true(listening->counted_ms < 5000);
    answer(bot, "/messages", 200, "{}");
    assert_true(listening->counted_ms >= 5000);
    answer(bot, "/sync", 502, "");
    assert_int_equal(listening->heard_at, 0);
    sync_timeline(bot, "");
    assert_int_not_equal(listening->heard_at, 0);
    answer(bot, "/sync", 401, "{'errcode':'M_UNKNOWN_TOKEN'}");
    assert_int_equal(listening->heard_at, 0);
    fake_bot_close(bot);
}

TEST(a_poll_waits_only_once_the_bot_has_caught_up)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    fake_bot_restart(bot);
    int at_once = 0;
    for (int i = 0; i < bot->request_count; i++)
        at_once += strstr(bot->requests[i].url, "/sync?timeout=0&") != NULL;
    assert_int_equal(at_once, 1);
    answer(bot, "/sync?timeout=30000&", 502, "");
    answer(bot, "/sync?timeout=0&", 200, "{'next_batch':'s2'}");
    bot->matrix->platform.listening = (struct listening_time){0}; /* as when the store fails */
    answer(bot, "/sync?timeout=0&", 200, "{'next_batch':'s3'}");
    assert_non_null(asked(bot, "/sync?timeout=30000&"));
    fake_bot_close(bot);
}

TEST(an_upgrade_counts_only_if_both_rooms_agree)
{
    struct fake_bot *bot = fake_bot_ready(BOT);
    join_room(bot, true, false);
    const char *successor = "{'next_batch':'s3','rooms':{'join':{%s:{'state':{'events':[{'type':'m."
                            "room.create','state_key':'',"
                            "'content':{'predecessor':{'room_id':'!room'}}}]}}}}}";
    answer_with(bot, "/sync", json_build(&bot->scratch, successor, "!pretender"));
    assert_string_equal(take_inbox(bot), "@added ;");
    sync_timeline(bot, "{'type':'m.room.tombstone','state_key':'','sender':'@ada:far','content':{'"
                       "replacement_room':'!new'}}," MEMBER("@bo:hs", "leave"));
    answer(bot, "/join/%21new?via=far", 200, "{}");
    answer_with(bot, "/sync", json_build(&bot->scratch, successor, "!new"));
    assert_string_equal(take_inbox(bot), "moved !new;");
    fake_bot_close(bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_homeserver_is_discovered_and_must_speak_https),
        cmocka_unit_test(a_soft_logout_keeps_the_device_and_a_hard_one_does_not),
        cmocka_unit_test(a_locked_account_keeps_its_login),
        cmocka_unit_test(on_joining_only_what_follows_the_invite_counts),
        cmocka_unit_test(a_gap_is_filled_before_the_cursor_moves),
        cmocka_unit_test(messages_are_read_as_apps_write_them),
        cmocka_unit_test(a_private_chat_takes_a_command_with_any_slash),
        cmocka_unit_test(a_board_in_words_alone_notifies_and_keeps_its_direction_marks),
        cmocka_unit_test(a_board_is_one_event_with_one_id_across_a_crash),
        cmocka_unit_test(time_counts_only_between_answers_that_were_taken_in_whole),
        cmocka_unit_test(a_poll_waits_only_once_the_bot_has_caught_up),
        cmocka_unit_test(an_upgrade_counts_only_if_both_rooms_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
