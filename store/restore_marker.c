#include "store/restore_marker.h"

#include <string.h>
#include <unistd.h>

static const char marker[] = "chatmate restore was interrupted. Run it again.\n";

enum { LENGTH = sizeof marker - 1 };

bool restore_marker_write(int file)
{
    return write(file, marker, LENGTH) == LENGTH;
}

bool restore_marker_is(int file)
{
    char start[LENGTH];
    return pread(file, start, LENGTH, 0) == LENGTH && memcmp(start, marker, LENGTH) == 0;
}
