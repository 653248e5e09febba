#include "tests/bench/journal.h"

#include <err.h>
#include <string.h>

static const char *const LINES[RESULTS] = {"loss\n", "draw\n", "win\n"};

struct journal journal_open(const char *path)
{
    struct journal journal = {.path = path, .file = path ? fopen(path, "a+") : NULL};
    if (path && !journal.file)
        err(1, "%s", path);
    return journal;
}

bool journal_read(struct journal *journal, enum result *result)
{
    char line[16];
    if (!journal->file || !fgets(line, sizeof line, journal->file))
        return false;
    journal->lines++;
    for (*result = LOSS; *result < RESULTS; ++*result)
        if (strcmp(line, LINES[*result]) == 0)
            return true;
    errx(1, "%s, line %d: expected loss, draw or win", journal->path, journal->lines);
}

void journal_write(struct journal *journal, enum result result)
{
    if (journal->file && (fputs(LINES[result], journal->file) < 0 || fflush(journal->file) != 0))
        err(1, "%s", journal->path);
}

void journal_close(struct journal *journal)
{
    if (journal->file && fclose(journal->file) != 0)
        err(1, "%s", journal->path);
}
