/* tests/unit/matrix/fake_http.h - bot/net/http.h without a network: the test reads each request and
 * answers it. Also a Matrix platform that has been brought up on it. */
#ifndef TESTS_UNIT_MATRIX_FAKE_HTTP_H
#define TESTS_UNIT_MATRIX_FAKE_HTTP_H

#include "bot/matrix/client.h"
#include "bot/matrix/matrix.h"
#include "tests/unit/temporary_store.h"

struct fake_request {
    const char *url, *method, *bearer;
    const char *bytes;
    size_t size;
    cJSON *body;         /* NULL unless it is JSON */
    http_callback *done; /* NULL once it is answered */
    void *context;
};

struct fake_bot {
    struct temporary_store temporary;
    struct scratch scratch;
    struct matrix_settings settings;
    struct matrix *matrix;
    struct fake_request requests[200];
    int request_count;
    const cJSON *published; /* the body of its first /keys/upload */
};

/* `homeserver` may be NULL. No request has been made yet. */
struct fake_bot *fake_bot_open(const char *user, const char *homeserver);

/* The same, logged in, with its keys published and a first /sync behind it. */
struct fake_bot *fake_bot_ready(const char *user);

/* Forgets all that is not stored, as a crash does, and comes up to where it may send again. */
void fake_bot_restart(struct fake_bot *bot);

/* The same, but only as far as asking for its first /sync. */
void fake_bot_crash(struct fake_bot *bot);

void fake_bot_close(struct fake_bot *bot);

/* Lets every wait pass, and returns the oldest open request whose URL holds `words`, or NULL. */
struct fake_request *asked(struct fake_bot *bot, const char *words);

/* Answers that request, which must be there, and returns it. In `json`, ' stands for ". */
struct fake_request *answer(struct fake_bot *bot, const char *words, int status, const char *json);
struct fake_request *answer_with(struct fake_bot *bot, const char *words, const cJSON *json);

/* Answers with any response, such as a redirect. */
struct fake_request *answer_as(struct fake_bot *bot, const char *words,
                               struct http_response response);

/* Answers /sync with these timeline events of the room "!room". */
void sync_timeline(struct fake_bot *bot, const char *events);

/* Ada, or Ada and Bo, invite the bot to "!room"; its events so far are taken out of the inbox. */
void join_room(struct fake_bot *bot, bool is_group, bool is_encrypted);

/* Empties the inbox into "kind text;" for each event, with "@" before an addressed one and ">id"
 * after one that has an `other`. */
const char *take_inbox(struct fake_bot *bot);

/* Events, for the `json` above. */
#define MEMBER(user, membership)                                                                   \
    "{'type':'m.room.member','state_key':'" user                                                   \
    "','sender':'@ada:hs','content':{'membership':'" membership "'}}"
#define MESSAGE(id, content)                                                                       \
    "{'type':'m.room.message','event_id':'" id "','sender':'@ada:hs','content':{" content "}}"
#define TEXT(id, body) MESSAGE(id, "'msgtype':'m.text','body':'" body "'")

#endif
