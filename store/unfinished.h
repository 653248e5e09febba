/* store/unfinished.h - a file that appears whole or not at all.
 * It is written under a hidden name beside its place, with mode 0600, and is locked as a running
 * bot's database is. What a killed process leaves is removed by the next to write in that folder.
 * Each function that can fail returns false with errno set.
 *     struct unfinished copy;
 *     bool is_done = unfinished_open(&copy, path, NULL) && fill(copy.file) &&
 *                    unfinished_put(&copy, path);
 *     unfinished_close(&copy); */
#ifndef STORE_UNFINISHED_H
#define STORE_UNFINISHED_H

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

struct unfinished {
    int file;
    char path[PATH_MAX];     /* empty unless there is something to remove */
    char journal[PATH_MAX];  /* SQLite's name for it */
    struct unfinished *next; /* among the open ones */
};

/* Root gives it to the user and group of `owner`, unless that is NULL. Close it either way. */
bool unfinished_open(struct unfinished *out, const char *place, const struct stat *owner);

/* Replaces whatever is there, and is on the disk when it returns. The lock stays. */
bool unfinished_put(struct unfinished *unfinished, const char *place);

/* Removes it unless it was put. Keeps errno. */
void unfinished_close(struct unfinished *unfinished);

/* Brings to the disk the names that were made or removed in the folder of that file. */
bool unfinished_sync_folder(const char *place);

/* For a short-lived process: Ctrl-C, a hang-up and SIGTERM remove the open ones before they end it,
 * and a limit on the size of files becomes an error. */
void unfinished_handle_signals(void);

#endif
