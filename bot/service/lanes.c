#include "bot/service/lanes.h"

#include "bot/base/clock.h"
#include "rules/out_of_memory.h"

#include <stdlib.h>

enum { BUCKETS = 8192, MEMORY_MS = 62000, MOST_SENDS_OF_QUIET = 2 };
enum queue { OF_QUIET, OF_PRIVATE, OF_GROUPS, OF_TIDYING, QUEUE_COUNT };

struct lanes {
    LIST_HEAD(, lane) buckets[BUCKETS];
    TAILQ_HEAD(, lane) resting; /* the longest first */
    TAILQ_HEAD(, line) ready[QUEUE_COUNT];
    int lengths[QUEUE_COUNT];
    enum queue next_queue;
    struct line **asleep; /* a binary heap, with the first to wake on top */
    size_t asleep_count, asleep_capacity;
    int filled; /* lines that are not empty */
};

struct lanes *lanes_open(void)
{
    struct lanes *lanes = calloc(1, sizeof *lanes);
    if (!lanes)
        out_of_memory();
    TAILQ_INIT(&lanes->resting);
    for (enum queue queue = 0; queue < QUEUE_COUNT; queue++)
        TAILQ_INIT(&lanes->ready[queue]);
    return lanes;
}

void lanes_close(struct lanes *lanes)
{
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        for (struct lane *lane = LIST_FIRST(&lanes->buckets[bucket]), *next; lane; lane = next) {
            next = LIST_NEXT(lane, bucket_link);
            free(lane);
        }
    }
    free(lanes->asleep);
    free(lanes);
}

static struct lane *find(const struct lanes *lanes, int64_t chat)
{
    struct lane *lane;
    LIST_FOREACH(lane, &lanes->buckets[chat % BUCKETS], bucket_link)
        if (lane->chat == chat)
            return lane;
    return NULL;
}

const struct lane *lanes_find(const struct lanes *lanes, int64_t chat)
{
    return find(lanes, chat);
}

static struct lane *add_lane(struct lanes *lanes, int64_t chat)
{
    struct lane *lane = calloc(1, sizeof *lane);
    if (!lane)
        out_of_memory();
    lane->chat = chat;
    for (enum outbox_line kind = 0; kind < LINE_COUNT; kind++)
        lane->lines[kind] = (struct line){lane, .kind = kind};
    LIST_INSERT_HEAD(&lanes->buckets[chat % BUCKETS], lane, bucket_link);
    return lane;
}

struct line *lanes_fill(struct lanes *lanes, const struct backlog *backlog, int64_t now)
{
    struct lane *lane = find(lanes, backlog->chat);
    lane = lane ? lane : add_lane(lanes, backlog->chat);
    lane->is_group = backlog->is_group;
    if (lane->is_resting)
        TAILQ_REMOVE(&lanes->resting, lane, resting_link);
    lane->is_resting = false;
    struct line *line = &lane->lines[backlog->line];
    if (line->state == LINE_EMPTY) {
        lanes->filled++;
        lanes_put_last(lanes, line, now);
    }
    return line;
}

static enum queue queue_of_replies(const struct lane *lane, int64_t now)
{
    if (!lane || pace_count_since(&lane->pace, now - MEMORY_MS) <= MOST_SENDS_OF_QUIET)
        return OF_QUIET;
    return lane->is_group ? OF_GROUPS : OF_PRIVATE;
}

static enum queue make_ready(struct lanes *lanes, struct line *line, int64_t now)
{
    enum queue queue =
        line->kind == LINE_OF_REPLIES ? queue_of_replies(line->lane, now) : OF_TIDYING;
    line->state = LINE_READY;
    line->time = now;
    lanes->lengths[queue]++;
    return queue;
}

void lanes_put_last(struct lanes *lanes, struct line *line, int64_t now)
{
    enum queue queue = make_ready(lanes, line, now);
    TAILQ_INSERT_TAIL(&lanes->ready[queue], line, link);
}

void lanes_put_first(struct lanes *lanes, struct line *line, int64_t now)
{
    enum queue queue = make_ready(lanes, line, now);
    TAILQ_INSERT_HEAD(&lanes->ready[queue], line, link);
    lanes->next_queue = queue == OF_TIDYING ? lanes->next_queue : queue;
}

void lanes_put_asleep(struct lanes *lanes, struct line *line, int64_t until)
{
    if (lanes->asleep_count == lanes->asleep_capacity) {
        lanes->asleep_capacity = 2 * lanes->asleep_capacity + 16;
        /* NOLINTNEXTLINE(bugprone-sizeof-expression,bugprone-suspicious-realloc-usage) */
        if (!(lanes->asleep = realloc(lanes->asleep, lanes->asleep_capacity * sizeof line)))
            out_of_memory();
    }
    line->state = LINE_ASLEEP;
    line->time = until;
    size_t place = lanes->asleep_count++;
    for (; place > 0 && lanes->asleep[(place - 1) / 2]->time > until; place = (place - 1) / 2)
        lanes->asleep[place] = lanes->asleep[(place - 1) / 2];
    lanes->asleep[place] = line;
}

static struct line *take_first_to_wake(struct lanes *lanes)
{
    struct line **heap = lanes->asleep, *first = heap[0], *last = heap[--lanes->asleep_count];
    size_t place = 0;
    for (size_t child = 1; child < lanes->asleep_count; place = child, child = 2 * child + 1) {
        child += child + 1 < lanes->asleep_count && heap[child + 1]->time < heap[child]->time;
        if (heap[child]->time >= last->time)
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return first;
}

static void forget(struct lane *lane)
{
    LIST_REMOVE(lane, bucket_link);
    free(lane);
}

void lanes_put_empty(struct lanes *lanes, struct line *line, int64_t now)
{
    struct lane *lane = line->lane;
    *line = (struct line){lane, .kind = line->kind};
    lanes->filled--;
    for (enum outbox_line kind = 0; kind < LINE_COUNT; kind++)
        if (lane->lines[kind].state != LINE_EMPTY)
            return;
    if (lane->pace.sent == 0) {
        forget(lane);
        return;
    }
    lane->is_resting = true;
    lane->resting_since = now;
    TAILQ_INSERT_TAIL(&lanes->resting, lane, resting_link);
}

void lanes_wake(struct lanes *lanes, int64_t now)
{
    while (lanes_next_waking(lanes) <= now)
        lanes_put_last(lanes, take_first_to_wake(lanes), now);
    for (struct lane *lane = TAILQ_FIRST(&lanes->resting), *next;
         lane && now - lane->resting_since >= MEMORY_MS; lane = next) {
        next = TAILQ_NEXT(lane, resting_link);
        TAILQ_REMOVE(&lanes->resting, lane, resting_link);
        forget(lane);
    }
}

int64_t lanes_next_waking(const struct lanes *lanes)
{
    return lanes->asleep_count > 0 ? lanes->asleep[0]->time : NEVER;
}

bool lanes_have_ready(const struct lanes *lanes, bool is_tidying)
{
    const int *lengths = lanes->lengths;
    return is_tidying ? lengths[OF_TIDYING]
                      : lengths[OF_QUIET] || lengths[OF_PRIVATE] || lengths[OF_GROUPS];
}

struct line *lanes_take(struct lanes *lanes, bool is_tidying)
{
    if (!lanes_have_ready(lanes, is_tidying))
        return NULL;
    enum queue queue = is_tidying ? OF_TIDYING : lanes->next_queue;
    while (lanes->lengths[queue] == 0)
        queue = (queue + 1) % OF_TIDYING;
    if (!is_tidying)
        lanes->next_queue = (queue + 1) % OF_TIDYING;
    struct line *line = TAILQ_FIRST(&lanes->ready[queue]);
    TAILQ_REMOVE(&lanes->ready[queue], line, link);
    lanes->lengths[queue]--;
    line->state = LINE_TAKEN;
    return line;
}

int lanes_ahead_of(const struct lanes *lanes, const struct lane *lane, int64_t now)
{
    int own = lanes->lengths[queue_of_replies(lane, now)], ahead = 0;
    for (enum queue queue = 0; queue < OF_TIDYING; queue++)
        ahead += (int)earlier(lanes->lengths[queue], own);
    return ahead;
}

bool lanes_are_empty(const struct lanes *lanes)
{
    return lanes->filled == 0;
}
