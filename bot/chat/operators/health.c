#include "bot/chat/operators/health.h"

#include "bot/base/text.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/operators/announce.h"
#include "bot/chat/text/duration.h"
#include "store/bans.h"
#include "store/census.h"
#include "store/vitals.h"

const char *platform_health_text(struct request *request, const char *name, bool does_work)
{
    return say(request, does_work ? SAY_PLATFORM_WORKS : SAY_PLATFORM_FAILS, name);
}

const char *backup_health_text(struct request *request, const struct backup_status *status)
{
    if (status->standing == BACKUPS_FAILED)
        return say(request, SAY_BACKUP_FAILED,
                   text_clean(request->scratch, status->cause, BACKUP_CAUSE_SIZE));
    if (status->standing == BACKUPS_OVERDUE)
        return say(request, SAY_BACKUP_OVERDUE);
    if (!status->good_at)
        return say(request, SAY_BACKUP_NONE);
    return say(request, SAY_BACKUP_GOOD, date_text(request->scratch, status->good_at, '-'));
}

static const char *figures(struct request *request)
{
    struct census census = census_take(request->store);
    struct reply_times times = reply_times_read(request->store);
    int64_t megabytes = store_free_megabytes(request->store);
    return say(request, SAY_HEALTH_FIGURES, decimal(request, census.live_games),
               decimal(request, census.people), decimal(request, census.outbox),
               decimal(request, reply_times_within(&times, SECONDS(1))),
               decimal(request, reply_times_within(&times, INT64_MAX)),
               decimal(request, census.errors), megabytes < 0 ? "?" : decimal(request, megabytes));
}

void command_health(struct request *request)
{
    const struct venue *venue = request->venue;
    const char *text = NULL;
    for (const struct venue_platform *each = venue->platforms;
         each < venue->platforms + venue->platform_count; each++)
        text = markup_join(
            request->scratch, text, "\n",
            platform_health_text(request, each->traits->name,
                                 !each->listening || listening_time_is_hearing(each->listening)));
    struct backup_status backups = backup_status_read(
        venue->database ? venue->database : store_file(request->store), request->now);
    const char *lines[] = {
        backup_health_text(request, &backups), figures(request),
        say(request, SAY_BAN_COUNT, decimal(request, bans_count(request->store))),
        announcement_progress(request), say(request, SAY_OPERATOR_COMMANDS)};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        text = markup_join(request->scratch, text, "\n", lines[i]);
    respond(request, text);
}
