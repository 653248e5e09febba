#include "bot/service/alerts.h"

#include "bot/base/allow.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/chat/core/access.h"
#include "bot/chat/core/post.h"
#include "bot/chat/operators/health.h"
#include "rules/out_of_memory.h"
#include "store/vitals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OUTAGE_MS = 5 * 60000,        /* without a good poll */
    CALM_MS = 5 * 60000,          /* after which a disk counts as mended, and not as flickering */
    LOOK_GAP_MS = 60000,          /* between looks at the disk, the backups and the operators */
    BACKUP_GRACE_MS = 60 * 60000, /* for the timer to catch up after the machine was off */
    LOW_MEGABYTES = 50,
};

/* Each is a bit of the file, so they never change. The platforms follow, by their accounts' ids. */
enum trouble { TROUBLE_DATABASE, TROUBLE_SPACE, TROUBLE_BACKUP, TROUBLE_PLATFORM, TROUBLES = 64 };

struct recipient {
    struct alarm alarm; /* first, so that it leads back here */
    struct alerts *alerts;
    struct platform *platform;
    const char *chat;
    const struct catalogue *language;
    enum { NOT_REACHED, BEING_REACHED, REACHED } state;
};

struct alerts {
    const struct venue *venue;
    int file;
    uint64_t told, recorded; /* a bit for each trouble; the second is not yet committed */
    struct watched {
        struct platform *platform;
        int64_t well_at;
    } watched[MAX_PLATFORMS];
    int watched_count;
    int64_t started_at, store_failed_at, look_at;

    struct scratch scratch; /* holds the recipients' chats */
    struct recipient recipients[MOST_OPERATORS];
    int recipient_count;
    bool is_raising; /* the alert about the database; the recipients then stay as they are */
};

static uint64_t bit(int64_t trouble)
{
    return UINT64_C(1) << trouble;
}

static void remember(struct alerts *alerts, uint64_t told)
{
    alerts->told = told;
    if (alerts->file >= 0 && (pwrite(alerts->file, &told, sizeof told, 0) != sizeof told ||
                              fdatasync(alerts->file) != 0))
        log_warning("cannot note what the operators were told, so a restart may repeat it: %s",
                    strerror(errno));
}

struct alerts *alerts_open(const struct venue *venue)
{
    struct alerts *alerts = calloc(1, sizeof *alerts);
    if (!alerts)
        out_of_memory();
    alerts->venue = venue;
    alerts->file = -1;
    alerts->started_at = alerts->store_failed_at = clock_steady();
    if (!venue->operators || !venue->store)
        return alerts;
    const char *path = scratch_printf(&alerts->scratch, "%s.alerts", venue->database);
    alerts->file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (alerts->file < 0)
        log_warning("cannot open %s, so a restart may repeat an alert: %s", path, strerror(errno));
    else if (pread(alerts->file, &alerts->told, sizeof alerts->told, 0) != sizeof alerts->told)
        remember(alerts, 0);
    return alerts;
}

void alerts_close(struct alerts *alerts)
{
    if (alerts->file >= 0)
        close(alerts->file);
    scratch_free(&alerts->scratch);
    free(alerts);
}

void alerts_watch(struct alerts *alerts, struct platform *platform)
{
    alerts->watched[alerts->watched_count++] = (struct watched){platform, clock_steady()};
}

/* The account must be one of the venue's. */
static struct platform *platform_for(const struct alerts *alerts, int64_t account)
{
    const struct watched *watched = alerts->watched;
    while (watched->platform->account.id != account)
        watched++;
    return watched->platform;
}

static bool does_work(const struct platform *platform)
{
    return platform->state == PLATFORM_READY && listening_time_is_hearing(&platform->listening);
}

/* The operators' private chats that the bot can write to. Returns how many there are. */
static int find_chats(struct request *request, struct chat chats[MOST_OPERATORS])
{
    int count = 0;
    struct acquaintance_list operators = known_operators(request);
    for (int i = 0; i < operators.count; i++) {
        chats[count] =
            chat_get(request->store, private_chat_of(request->store, operators.each[i].person.id));
        count += chats[count].has_bot && platform_of(request->venue, &chats[count])->name;
    }
    return count;
}

static void on_raised(struct alarm *alarm, bool has_arrived)
{
    struct recipient *recipient = (struct recipient *)alarm;
    recipient->state = has_arrived ? REACHED : NOT_REACHED;
    if (has_arrived)
        remember(recipient->alerts, recipient->alerts->told | bit(TROUBLE_DATABASE));
}

/* If the store cannot be read, the last that were found stay. */
static void refresh_recipients(struct alerts *alerts, struct request *request)
{
    struct chat chats[MOST_OPERATORS];
    int count = find_chats(request, chats);
    if (store_failed(request->store) || alerts->is_raising || alerts_are_sending(alerts))
        return;
    scratch_free(&alerts->scratch);
    alerts->recipient_count = count;
    for (int i = 0; i < count; i++)
        alerts->recipients[i] =
            (struct recipient){{on_raised},
                               alerts,
                               platform_for(alerts, chats[i].account),
                               scratch_string(&alerts->scratch, chats[i].address),
                               language_of_chat(request, &chats[i]),
                               NOT_REACHED};
}

/* Queues `news` if it is news. While nobody can be reached, it stays news. */
static void tell(struct alerts *alerts, struct request *request, int64_t trouble, bool is_ill,
                 const char *news)
{
    if (is_ill == ((alerts->told & bit(trouble)) != 0))
        return;
    struct chat chats[MOST_OPERATORS];
    for (int i = 0, count = find_chats(request, chats); i < count; i++) {
        const struct platform *platform = platform_for(alerts, chats[i].account);
        bool is_about_its_platform = trouble >= TROUBLE_PLATFORM && !does_work(platform);
        if (platform->state == PLATFORM_FAILED || is_about_its_platform)
            continue;
        post(request, &(struct reply){.kind = REPLY_MESSAGE, .chat = chats[i].id, .news = news});
        alerts->recorded = (alerts->recorded & ~bit(trouble)) | (is_ill ? bit(trouble) : 0);
    }
}

static void look_at_platform(struct alerts *alerts, struct request *request,
                             struct watched *watched)
{
    struct platform *platform = watched->platform;
    bool is_well = does_work(platform);
    if (platform->state == PLATFORM_FAILED)
        listening_time_lost(&platform->listening);
    if (is_well)
        watched->well_at = clock_steady();
    if (is_well || platform->state == PLATFORM_FAILED ||
        clock_steady() - later(watched->well_at, alerts->store_failed_at) >= OUTAGE_MS)
        tell(alerts, request,
             TROUBLE_PLATFORM + platform->account.id % (TROUBLES - TROUBLE_PLATFORM), !is_well,
             platform_health_text(request, platform->traits.name, is_well));
}

static void look_at_disk(struct alerts *alerts, struct request *request)
{
    int64_t megabytes = store_free_megabytes(request->store);
    if (megabytes >= 0 && megabytes < LOW_MEGABYTES)
        tell(alerts, request, TROUBLE_SPACE, true,
             say(request, SAY_DISK_NEARLY_FULL, decimal(request, megabytes)));
    else if (megabytes >= INT64_C(2) * LOW_MEGABYTES)
        tell(alerts, request, TROUBLE_SPACE, false, say(request, SAY_DISK_HAS_ROOM));
    if (clock_steady() - alerts->store_failed_at >= CALM_MS) {
        alerts->is_raising = false;
        tell(alerts, request, TROUBLE_DATABASE, false, say(request, SAY_DATABASE_WORKS));
    }
}

static void look_at_backups(struct alerts *alerts, struct request *request)
{
    struct backup_status status = backup_status_read(alerts->venue->database, request->now);
    bool is_ill = status.standing == BACKUPS_FAILED ||
                  (status.standing == BACKUPS_OVERDUE &&
                   clock_steady() - alerts->started_at >= BACKUP_GRACE_MS);
    if (is_ill || (status.standing == BACKUPS_GOOD && status.good_at))
        tell(alerts, request, TROUBLE_BACKUP, is_ill, backup_health_text(request, &status));
}

void alerts_record(struct alerts *alerts)
{
    alerts->recorded = alerts->told;
    if (!alerts->venue->operators)
        return;
    struct scratch scratch = {0};
    struct request request = request_for_nobody(alerts->venue, clock_wall(), &scratch);
    for (int i = 0; i < alerts->watched_count; i++)
        look_at_platform(alerts, &request, &alerts->watched[i]);
    if (clock_steady() >= alerts->look_at) {
        alerts->look_at = clock_steady() + LOOK_GAP_MS;
        look_at_disk(alerts, &request);
        look_at_backups(alerts, &request);
        refresh_recipients(alerts, &request);
    }
    scratch_free(&scratch);
}

void alerts_settle(struct alerts *alerts)
{
    if (alerts->recorded != alerts->told)
        remember(alerts, alerts->recorded);
}

void alerts_store_failed(struct alerts *alerts, bool is_lasting)
{
    struct store *store = alerts->venue->store;
    alerts->store_failed_at = clock_steady();
    bool was_told_before = alerts->told & bit(TROUBLE_DATABASE) && !alerts->is_raising;
    if (!alerts->venue->operators || !is_lasting || was_told_before)
        return;
    struct scratch scratch = {0};
    struct request request = request_for_nobody(alerts->venue, clock_wall(), &scratch);
    const char *news = say(&request, SAY_DATABASE_FAILS,
                           text_clean(&scratch, store_error(store), STORE_ERROR_SIZE));
    refresh_recipients(alerts, &request);
    store_check(store);
    alerts->is_raising = alerts->recipient_count > 0;
    for (struct recipient *each = alerts->recipients;
         each < alerts->recipients + alerts->recipient_count; each++) {
        struct platform *platform = each->platform;
        if (each->state != NOT_REACHED || platform->state == PLATFORM_FAILED ||
            !platform->kind->raise_alarm)
            continue;
        each->state = BEING_REACHED;
        platform->kind->raise_alarm(platform, each->chat,
                                    markup_write(&scratch,
                                                 phrases_spell(&scratch, each->language, news),
                                                 &(struct markup_style){0}),
                                    &each->alarm);
    }
    scratch_free(&scratch);
}

bool alerts_are_sending(const struct alerts *alerts)
{
    for (int i = 0; i < alerts->recipient_count; i++)
        if (alerts->recipients[i].state == BEING_REACHED)
            return true;
    return false;
}
