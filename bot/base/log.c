#include "bot/base/log.h"

#include "bot/base/buffer.h"
#include "bot/base/clock.h"
#include "bot/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LASTING_SECRETS = 8, PASSING_SECRETS = 8, MAX_SECRETS = LASTING_SECRETS + PASSING_SECRETS };
enum { MAX_LINE = 1000 };

static enum log_level lowest_level;
static char *secrets[MAX_SECRETS];
static size_t secrets_added;
static int64_t counts[LOG_ERROR + 1];

void log_set_level(enum log_level level)
{
    lowest_level = level;
}

int64_t log_count(enum log_level level)
{
    return counts[level];
}

void log_hide(const char *secret)
{
    if (!*secret)
        return;
    for (int i = 0; i < LASTING_SECRETS; i++)
        if (text_equal(secrets[i], secret))
            return;
    size_t number = secrets_added++;
    char **slot = &secrets[number < LASTING_SECRETS
                               ? number
                               : LASTING_SECRETS + (number - LASTING_SECRETS) % PASSING_SECRETS];
    free(*slot);
    *slot = strdup(secret);
}

/* The longest, since one secret may begin with another. */
static size_t secret_length_at(const char *text)
{
    size_t longest = 0;
    for (int i = 0; i < MAX_SECRETS && secrets[i]; i++)
        if (text_starts_with(text, secrets[i]) && strlen(secrets[i]) > longest)
            longest = strlen(secrets[i]);
    return longest;
}

static char *blot_secrets(struct scratch *scratch, const char *text)
{
    struct buffer blotted = {0};
    while (*text) {
        size_t length = secret_length_at(text);
        if (length > 0)
            buffer_add(&blotted, "[secret]");
        else
            buffer_add_char(&blotted, *text);
        text += length > 0 ? length : 1;
    }
    return buffer_finish(&blotted, scratch);
}

const char *log_safe_text(struct scratch *scratch, const char *text)
{
    return text_clean(scratch, blot_secrets(scratch, text), MAX_LINE);
}

/* The variable is inherited by programs whose output goes elsewhere, so it names the stream. */
const char *log_journal_mark(enum log_level level)
{
    static const char *const marks[] = {
        [LOG_INFO] = "<6>", [LOG_WARNING] = "<4>", [LOG_ERROR] = "<3>"};
    const char *journal = getenv("JOURNAL_STREAM");
    struct stat status;
    if (!journal || fstat(STDERR_FILENO, &status) != 0)
        return "";
    char stream[48];
    snprintf(stream, sizeof stream, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    return strcmp(journal, stream) == 0 ? marks[level] : "";
}

void log_line(enum log_level level, const char *format, ...)
{
    static const char *const level_names[] = {"info", "warning", "error"};
    counts[level]++;
    if (level < lowest_level)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *message = NULL;
    int length = vasprintf(&message, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;

    char stamp[32];
    struct tm parts;
    time_t now = (time_t)(clock_wall() / 1000);
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&now, &parts));
    struct scratch scratch = {0};
    fprintf(stderr, "%s%s %s: %s\n", log_journal_mark(level), stamp, level_names[level],
            log_safe_text(&scratch, message));
    scratch_free(&scratch);
    free(message);
}
