/* bot/console/files.h - the console's attachments, which are files on this machine. */
#ifndef BOT_CONSOLE_FILES_H
#define BOT_CONSOLE_FILES_H

#include "bot/base/platform.h"
#include "store/inbox.h"

/* If the event's text is "/pgn FILE" and FILE is a regular file, makes it "/pgn" with that file. */
void file_attach(struct scratch *scratch, struct event *event);

/* Carries out a REPLY_FETCH. */
void file_fetch(struct delivery *delivery);

/* Writes the file into the current folder, with a number in its name if that is taken. Returns the
 * path; NULL after logging why not. */
const char *file_save(struct scratch *scratch, const struct file *file);

#endif
