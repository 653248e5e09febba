/* bot/service/lanes.h - whose turn it is to send, at a cost that does not grow with the number of
 * chats. A lane is a chat that has replies waiting, or sent some within the last minute. Each of
 * its lines (store/outbox.h) is empty, ready, asleep until some time, or in the caller's hands.
 * Ready replies take turns in three queues, which themselves take turns: quiet chats, other private
 * chats and other groups. So a crowd of one kind delays only its own. Times are by clock_steady. */
#ifndef BOT_SERVICE_LANES_H
#define BOT_SERVICE_LANES_H

#include "bot/net/pace.h"

#include <sys/queue.h>

struct line {
    struct lane *lane;
    enum outbox_line kind;
    enum { LINE_EMPTY, LINE_READY, LINE_ASLEEP, LINE_TAKEN } state;
    int64_t time; /* since which it is ready, or until which it sleeps */
    TAILQ_ENTRY(line) link;

    /* The caller's. */
    bool was_held;         /* by a rate limit, since its last reply left */
    bool may_have_arrived; /* its first reply, in a try that failed or before a restart */
    int failures;
};

struct lane {
    int64_t chat;
    bool is_group;
    struct pace pace; /* the caller's, but it tells a quiet chat */
    struct line lines[LINE_COUNT];

    bool is_resting; /* all its lines are empty */
    int64_t resting_since;
    TAILQ_ENTRY(lane) resting_link;
    LIST_ENTRY(lane) bucket_link;
};

struct lanes;

struct lanes *lanes_open(void);
void lanes_close(struct lanes *lanes);

/* NULL if the chat has none. */
const struct lane *lanes_find(const struct lanes *lanes, int64_t chat);

/* That line has something new, so it is ready unless it is asleep or taken. */
struct line *lanes_fill(struct lanes *lanes, const struct backlog *backlog, int64_t now);

/* Makes ready the lines whose sleep is over, and forgets chats that have long been silent. */
void lanes_wake(struct lanes *lanes, int64_t now);

/* When the next line wakes; NEVER if none sleeps. */
int64_t lanes_next_waking(const struct lanes *lanes);

/* About replies, or else about tidying. The second gives NULL if none is ready. */
bool lanes_have_ready(const struct lanes *lanes, bool is_tidying);
struct line *lanes_take(struct lanes *lanes, bool is_tidying);

/* A line that was taken is given back in one of these ways. An empty one may then be freed. */
void lanes_put_last(struct lanes *lanes, struct line *line, int64_t now);
void lanes_put_first(struct lanes *lanes, struct line *line, int64_t now);
void lanes_put_asleep(struct lanes *lanes, struct line *line, int64_t until);
void lanes_put_empty(struct lanes *lanes, struct line *line, int64_t now);

/* About how many sends would come before one more of that lane's, which may be NULL. */
int lanes_ahead_of(const struct lanes *lanes, const struct lane *lane, int64_t now);

bool lanes_are_empty(const struct lanes *lanes);

#endif
