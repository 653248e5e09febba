#include "store/vitals.h"

#include "store/sql.h"

#include <sys/statvfs.h>

const int64_t reply_time_limits_ms[REPLY_TIME_BANDS] = {100,  250,   500,   1000,     2500,
                                                        5000, 10000, 60000, INT64_MAX};

void last_poll_save(struct store *store, int64_t account, int64_t at)
{
    sql_run(store, "REPLACE INTO last_poll VALUES (?, ?)", ARGS(INT(account), INT(at)));
}

static void read_last_poll(struct row *row, void *out)
{
    struct last_poll *poll = out;
    poll->account = row_text(row);
    poll->at = row_int(row);
}

const struct last_poll *last_polls(struct store *store, int *count)
{
    return sql_list(store,
                    "SELECT name, at FROM account LEFT JOIN last_poll ON account = id ORDER BY id",
                    NO_ARGS, read_last_poll, sizeof(struct last_poll), count);
}

void reply_times_note(struct reply_times *times, int64_t ms)
{
    int band = 0;
    while (band < REPLY_TIME_BANDS - 1 && ms > reply_time_limits_ms[band])
        band++;
    times->counts[band]++;
    times->total_ms[band] += ms;
}

int64_t reply_times_within(const struct reply_times *times, int64_t limit_ms)
{
    int64_t count = 0;
    for (int band = 0; band < REPLY_TIME_BANDS && reply_time_limits_ms[band] <= limit_ms; band++)
        count += times->counts[band];
    return count;
}

void reply_times_add(struct store *store, const struct reply_times *times)
{
    for (int band = 0; band < REPLY_TIME_BANDS; band++)
        if (times->counts[band] > 0)
            sql_run(store,
                    "INSERT INTO reply_time VALUES (?1, ?2, ?3)"
                    " ON CONFLICT DO UPDATE SET count = count + ?2, total_ms = total_ms + ?3",
                    ARGS(INT(reply_time_limits_ms[band]), INT(times->counts[band]),
                         INT(times->total_ms[band])));
}

struct reply_times reply_times_read(struct store *store)
{
    struct reply_times times;
    for (int band = 0; band < REPLY_TIME_BANDS; band++) {
        const struct sql_value *limit = ARGS(INT(reply_time_limits_ms[band]));
        times.counts[band] =
            sql_int(store, "SELECT count FROM reply_time WHERE limit_ms = ?", limit);
        times.total_ms[band] =
            sql_int(store, "SELECT total_ms FROM reply_time WHERE limit_ms = ?", limit);
    }
    return times;
}

const char *store_file(const struct store *store)
{
    return sqlite3_db_filename(store->db, "main");
}

int64_t store_free_megabytes(const struct store *store)
{
    struct statvfs disk;
    if (statvfs(store_file(store), &disk) != 0 || disk.f_blocks == 0)
        return -1;
    return (int64_t)((uint64_t)disk.f_bavail * disk.f_frsize / 1000000);
}
