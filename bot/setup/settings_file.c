#include "bot/setup/settings_file.h"

#include "bot/base/buffer.h"
#include "bot/base/text.h"
#include "rules/encoding.h"
#include "rules/out_of_memory.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *past_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

/* The first such quote that a comment follows, which would end a quoted value; else NULL. */
static const char *quote_before_comment(const char *text, char quote)
{
    const char *found = strchr(text, quote);
    while (found && *past_blanks(found + 1) != '#')
        found = strchr(found + 1, quote);
    return found;
}

/* NULL if none would do. */
static const char *quote_for(const char *value)
{
    if (!strpbrk(value, " \t#'\""))
        return "";
    if (!quote_before_comment(value, '\''))
        return "'";
    return quote_before_comment(value, '"') ? NULL : "\"";
}

bool settings_can_hold(const char *value)
{
    struct encoding encoding = {0};
    char *as_read = encoding_to_utf8(&encoding, value, strlen(value));
    bool can = text_equal(as_read, value) && !strpbrk(value, "\n\v\f") && quote_for(value);
    free(as_read);
    return can;
}

/* All that the reader trims from a name. */
static const char *past_space(const char *text)
{
    return text + strspn(text, " \t\v\f");
}

/* What follows the "=", if the line sets that name; else NULL. */
static const char *value_in(const char *line, const char *name)
{
    line = past_space(line);
    if (text_starts_with(line, "export") && isblank((unsigned char)line[strlen("export")]))
        line = past_space(line + strlen("export"));
    if (strncasecmp(line, name, strlen(name)) != 0)
        return NULL;
    line = past_space(line + strlen(name));
    return *line == '=' ? line + 1 : NULL;
}

/* From its "#" on; else NULL. */
static const char *comment_after(const char *value)
{
    const char *start = past_blanks(value);
    if (*start == '"' || *start == '\'') {
        const char *end = quote_before_comment(start + 1, *start);
        return end ? past_blanks(end + 1) : NULL;
    }
    const char *mark = strchr(value, '#');
    while (mark && !isblank((unsigned char)mark[-1]))
        mark = strchr(mark + 1, '#');
    return mark;
}

static bool sets_anywhere(struct scratch *scratch, const char *text, const char *name)
{
    for (char *rest = scratch_string(scratch, text); rest;)
        if (value_in(strsep(&rest, "\n"), name))
            return true;
    return false;
}

static void add_line(struct buffer *out, const char *line, const char *comment)
{
    if (!line && !comment)
        return;
    buffer_add(out, line ? line : "");
    buffer_add(out, line && comment ? " " : "");
    buffer_add(out, comment ? comment : "");
    buffer_add_char(out, '\n');
}

const char *settings_with(struct scratch *scratch, const char *text, const char *name,
                          const char *value)
{
    const char *quote = value ? quote_for(value) : NULL;
    const char *new_line = quote ? scratch_join(scratch, name, "=", quote, value, quote) : NULL;
    bool is_set = sets_anywhere(scratch, text, name);
    struct buffer out = {0};
    for (char *rest = scratch_string(scratch, text); rest && *rest;) {
        const char *line = strsep(&rest, "\n"), *old = value_in(line, name);
        if (!old)
            add_line(&out, line, NULL);
        if (old || (!is_set && *line == '#' && value_in(line + 1, name))) {
            add_line(&out, new_line, old ? comment_after(old) : NULL);
            new_line = NULL;
        }
    }
    add_line(&out, new_line, NULL);
    return buffer_finish(&out, scratch);
}

const char *settings_read(struct scratch *scratch, const char *path)
{
    struct buffer bytes = {0};
    struct encoding encoding = {0};
    bool is_read = buffer_add_file(&bytes, path) || errno == ENOENT;
    char *text = is_read ? encoding_to_utf8(&encoding, buffer_text(&bytes), bytes.size) : NULL;
    buffer_free(&bytes);
    return text ? scratch_adopt(scratch, text, free) : NULL;
}

static bool fill(FILE *file, const char *text, const char *path, bool is_roots)
{
    struct stat old;
    bool keeps_owner = !is_roots && geteuid() == 0 && stat(path, &old) == 0;
    return (!keeps_owner || fchown(fileno(file), old.st_uid, old.st_gid) == 0) &&
           fchmod(fileno(file), 0600) == 0 && fputs(text, file) >= 0 && fflush(file) == 0 &&
           fsync(fileno(file)) == 0;
}

static bool replace(char *temporary, const char *path, const char *text, bool is_roots)
{
    int descriptor = mkostemp(temporary, O_CLOEXEC);
    if (descriptor < 0)
        return false;
    FILE *file = fdopen(descriptor, "w");
    if (!file)
        out_of_memory();
    bool is_done = fill(file, text, path, is_roots) && rename(temporary, path) == 0;
    int error = errno;
    fclose(file);
    if (!is_done)
        unlink(temporary);
    int folder = open(dirname(temporary), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    errno = error;
    return is_done;
}

bool settings_write(const char *path, const char *text, bool is_roots)
{
    struct scratch scratch = {0};
    char *target = realpath(path, NULL);
    if (target)
        path = scratch_adopt(&scratch, target, free);
    sigset_t all, before; /* Ctrl-C must not leave a second file of secrets */
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool is_done = replace(scratch_join(&scratch, path, ".XXXXXX"), path, text, is_roots);
    sigprocmask(SIG_SETMASK, &before, NULL);
    scratch_free(&scratch);
    return is_done;
}
