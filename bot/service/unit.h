/* bot/service/unit.h - whom the installed systemd unit runs as, and which files it lets the service
 * see and write. Read from the unit's file and its drop-ins, so systemd need not be running. */
#ifndef BOT_SERVICE_UNIT_H
#define BOT_SERVICE_UNIT_H

#include "store/scratch.h"

#include <stdbool.h>

/* Each value is the unit's, or "" if it has none. A list has spaces between its entries. */
enum unit_key {
    UNIT_USER,
    UNIT_PROTECT_SYSTEM,
    UNIT_PROTECT_HOME,
    UNIT_PRIVATE_TMP,
    UNIT_STATE_DIRECTORY, /* the lists, from here on */
    UNIT_READ_WRITE_PATHS,
    UNIT_READ_ONLY_PATHS,
    UNIT_INACCESSIBLE_PATHS,
    UNIT_BIND_PATHS,
    UNIT_BIND_READ_ONLY_PATHS,
    UNIT_KEY_COUNT
};

struct unit {
    const char *values[UNIT_KEY_COUNT];
};

/* False if none is installed. The values live in the scratch. */
bool unit_read(struct unit *unit, struct scratch *scratch);

enum unit_access { UNIT_HIDES, UNIT_READS, UNIT_WRITES };

/* For an absolute path without links. Owners and modes are another matter. */
enum unit_access unit_access(const struct unit *unit, const char *path);

#endif
