/* tests/sim/servers.h - the two platforms' servers, as the network and the players see them.
 * They keep the rules that delivery rests on: cursors, long polls and transaction ids. The form of
 * each request is left to the stand-in and to Synapse; see docs/contributors/testing.md. */
#ifndef TESTS_SIM_SERVERS_H
#define TESTS_SIM_SERVERS_H

#include "bot/net/json.h"
#include "tests/sim/world.h"

#define TELEGRAM_URL "http://telegram.invalid"
#define TELEGRAM_TOKEN "7:simulated"
#define UPLOAD_CHAT "-1000000"
#define MATRIX_URL "http://matrix.invalid"
#define MATRIX_USER "@bot:matrix.invalid"

enum { MOST_PLACES = 17, MOST_MEMBERS = 16 };

/* Whether a run's Matrix rooms are encrypted, and when the players' room keys reach the bot. */
enum secrecy {
    IN_THE_CLEAR,
    KEYS_FIRST,   /* before their message */
    KEYS_LATE,    /* once the bot has confirmed their message */
    KEYS_OVERDUE, /* once the bot has said that it cannot decrypt it */
};

/* A chat. */
struct place {
    int number;
    enum network network;
    bool is_group;
    bool is_inline; /* an inline message, in a chat without the bot */
    const char *members[MOST_MEMBERS];
    const struct place *own_chats[MOST_MEMBERS]; /* of those members who have one */
    int member_count;
    bool has_bot;
    int said, answered; /* the numbers of the players' latest message, and the latest answered */
    bool has_late_keys; /* so one person's message may overtake another's */
    const char *latest; /* the bot's message */
    bool is_in_doubt;   /* the bot cannot know that `latest` arrived */
};

/* One request and its answer. */
struct exchange {
    struct scratch scratch;
    const char *path, *bearer;
    cJSON *fields;    /* from the body, the form and the query */
    const char *file; /* any other body */
    size_t file_size;

    int status; /* 0 while a poll is held, until `held_until` at most */
    int64_t held_until;
    const char *answer;
    struct place *posted_in;
};

struct server {
    const char *url, *poll; /* how the URL and the path of a poll begin */
    void (*begin)(void);
    void (*open)(struct place *place);
    void (*post)(struct place *place, int member, const char *text); /* commands begin with "/" */
    void (*serve)(struct exchange *exchange); /* again and again while it is held */
    void (*throttle)(struct exchange *exchange, int64_t seconds);
    void (*upset)(void); /* does what is peculiar to this platform */

    /* After a run: fails it if events are unconfirmed. Returns how many the bot must have had. */
    int (*end)(void);
};

extern const struct server telegram_server, matrix_server, *const servers[NETWORKS];

/* After telegram_server.begin. Whenever all updates are confirmed, the ids then skip ahead, or go
 * back to the first. */
void telegram_reuse_ids(void);

/* After matrix_server.begin, and before any room is opened. */
void matrix_encrypt_rooms(enum secrecy secrecy);

/* Unlike real ones, these wait for the bot as long as a message does. */
void telegram_press(struct place *place, int member, int64_t message, const char *data);
void telegram_query(struct place *place, int member, const char *text);

/* What a server remembers of an event, to judge the cursor by. */
struct custody {
    int64_t posted_at;
    bool was_served, is_confirmed;
    int64_t syncs_when_served;
};

void custody_serve(struct custody *custody);

/* Fails the run unless the bot can have stored the event. */
void custody_confirm(struct custody *custody);

/* The bot forgets events after three days by its wall clock, so a repeat must come sooner. */
bool custody_may_repeat(const struct custody *custody);

void exchange_answer(struct exchange *exchange, int status, const cJSON *body);

#endif
