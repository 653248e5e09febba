/* store/restore_marker.h - what stands in a database's place during a restore; see restore.h. */
#ifndef STORE_RESTORE_MARKER_H
#define STORE_RESTORE_MARKER_H

#include <stdbool.h>

/* False with errno set. */
bool restore_marker_write(int file);

bool restore_marker_is(int file);

#endif
