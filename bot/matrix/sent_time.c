#include "bot/matrix/sent_time.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"

#include <string.h>

enum { AGE_SLACK_MS = 2000 }; /* a server reads its clock once for the time and again for the age */

bool is_same_server(const char *user, const char *other)
{
    return user && other && text_equal(strchr(user, ':'), strchr(other, ':'));
}

int64_t sent_time_grace(const struct traits *traits, const char *user)
{
    return is_same_server(user, traits->address) ? 0 : FEDERATION_GRACE_MS;
}

static bool is_local(struct matrix *matrix, const cJSON *event)
{
    return is_same_server(json_text(event, "sender"), matrix->user);
}

/* Below 0 unless our own server says it. */
static int64_t age_of(struct matrix *matrix, const cJSON *event)
{
    return is_local(matrix, event) ? json_int(json_object(event, "unsigned"), "age", -1) : -1;
}

int64_t sent_time_arrival(struct matrix *matrix, const cJSON *event)
{
    return clock_wall() - later(age_of(matrix, event), 0);
}

int64_t sent_time(struct matrix *matrix, const cJSON *event)
{
    int64_t time = json_time(event, "origin_server_ts", 1), age = age_of(matrix, event);
    if (!time)
        return 0;
    if (!is_local(matrix, event))
        time = later(time, matrix->poll.heard_until - FEDERATION_GRACE_MS);
    else if (age >= 0) /* it was that old at some moment between our asking and now */
        time = earlier(later(time, matrix->poll.asked_at - age - AGE_SLACK_MS),
                       clock_wall() - age + AGE_SLACK_MS);
    return later(earlier(time, clock_wall()), 1);
}
