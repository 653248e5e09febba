/* bot/base/log.h - one line an event on standard error, with the time and a level.
 * Whatever a line quotes, it stays one line, and registered secrets are blotted out of it. */
#ifndef BOT_BASE_LOG_H
#define BOT_BASE_LOG_H

#include "store/scratch.h"

#include <stdint.h>

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

/* Lines below this level are dropped. */
void log_set_level(enum log_level level);

/* Copies `secret`, and writes "[secret]" wherever it turns up. The first few, which are the
 * settings', are kept for good; of the rest, such as each login's token, only the last few. */
void log_hide(const char *secret);

/* The text as a line would have it. */
const char *log_safe_text(struct scratch *scratch, const char *text);

/* What starts a line of that level on standard error: its priority if that is systemd's journal,
 * which takes the mark off again, and else nothing. */
const char *log_journal_mark(enum log_level level);

/* How many lines of that level there have been. */
int64_t log_count(enum log_level level);

__attribute__((format(printf, 2, 3))) void log_line(enum log_level level, const char *format, ...);

#define log_info(...) log_line(LOG_INFO, __VA_ARGS__)
#define log_warning(...) log_line(LOG_WARNING, __VA_ARGS__)
#define log_error(...) log_line(LOG_ERROR, __VA_ARGS__)

#endif
