#include "bot/console/console.h"

#include "bot/base/buffer.h"
#include "bot/base/clock.h"
#include "bot/base/command_mark.h"
#include "bot/base/log.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/console/files.h"
#include "rules/out_of_memory.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct console {
    struct platform platform;
    struct buffer input;
    bool is_interactive, has_prompted, input_has_ended;
};

static void read_input(struct console *console)
{
    char block[4096];
    if (console->input_has_ended || poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0)
        return;
    ssize_t size = read(STDIN_FILENO, block, sizeof block);
    console->input_has_ended = size <= 0;
    if (size > 0)
        buffer_add_bytes(&console->input, block, (size_t)size);
    else if (console->input.size > 0)
        buffer_add_char(&console->input, '\n');
}

/* NULL if it is unset or empty. */
static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* As gettext chooses, where LANGUAGE is a list and counts for nothing in the C locale. */
const char *console_language(struct scratch *scratch)
{
    const char *locale = variable("LC_ALL"), *list = variable("LANGUAGE");
    locale = locale ? locale : variable("LC_MESSAGES");
    locale = locale ? locale : variable("LANG");
    if (!locale || text_equal(locale, "C") || text_equal(locale, "POSIX"))
        return NULL;
    const char *first = list ? list + strspn(list, ":") : "";
    first = *first ? first : locale;
    const char *tag = platform_language(scratch, first, strcspn(first, ":"));
    bool is_none =
        !tag || text_equal(tag, "C") || text_starts_with(tag, "C.") || text_equal(tag, "POSIX");
    return is_none ? NULL : tag;
}

static void submit(struct console *console, struct scratch *scratch, const char *line)
{
    struct account account = console->platform.account;
    const char *user = getenv("USER");
    struct event event = {
        .account = account.id,
        .kind = EVENT_MESSAGE,
        .chat = "console",
        .text = command_heard(scratch, line, "/", true),
        .sender = {PROFILE_PERSON, "console", .name = user, .language = console_language(scratch)}};
    file_attach(scratch, &event);
    store_begin(account.store);
    inbox_add(account.store, &event);
    if (!store_commit(account.store)) {
        log_error("cannot store your line: %s", store_error(account.store));
        console->platform.state = PLATFORM_FAILED;
    }
}

static void tick(struct platform *platform, bool is_idle)
{
    struct console *console = (struct console *)platform;
    platform->wake_at = NEVER;
    platform->input = -1;
    if (!is_idle)
        return;
    if (console->is_interactive && !console->has_prompted) {
        fputs("> ", stdout);
        fflush(stdout);
        console->has_prompted = true;
    }
    struct scratch scratch = {0};
    if (!memchr(buffer_text(&console->input), '\n', console->input.size))
        read_input(console);
    const char *line = buffer_take_line(&console->input, &scratch);
    if (line) {
        if (line[strspn(line, " \t")])
            submit(console, &scratch, line);
        console->has_prompted = false;
        platform->wake_at = 0;
    } else if (console->input_has_ended) {
        fputs(console->is_interactive ? "\n" : "", stdout);
        platform->state = PLATFORM_FINISHED;
    } else {
        platform->input = STDIN_FILENO;
    }
    scratch_free(&scratch);
}

/* Prints it if it is text. Returns the line that says where it is, or that it is nowhere. */
static const char *hand_over_file(struct delivery *delivery)
{
    const struct file *file = &delivery->file;
    const char *path = file_save(&delivery->scratch, file);
    if (!text_starts_with(file->type, "image/"))
        printf("\n%.*s", (int)file->size, (const char *)file->bytes);
    return path ? path : delivery->hint;
}

static void deliver(struct platform *platform, struct delivery *delivery)
{
    delivery->outcome = DELIVERY_SENT;
    if (delivery->kind == REPLY_FETCH)
        file_fetch(delivery);
    if (delivery->kind != REPLY_MESSAGE)
        return;
    const char *text = delivery->text;
    if (delivery->file.bytes)
        text = markup_join(&delivery->scratch, text, "\n", hand_over_file(delivery));
    if (delivery->diagram)
        printf("\n%s\n\n", delivery->diagram);
    printf("%s\n", markup_write(&delivery->scratch, text, &(struct markup_style){0}));
    if (fflush(stdout) != 0) /* nobody is reading any more */
        platform->state = PLATFORM_FINISHED;
}

static void close_console(struct platform *platform)
{
    buffer_free(&((struct console *)platform)->input);
    free(platform);
}

struct platform *console_open(struct store *store)
{
    static const struct platform_kind kind = {
        .tick = tick, .deliver = deliver, .close = close_console};
    struct console *console = calloc(1, sizeof *console);
    if (!console)
        out_of_memory();
    bool has_colour =
        isatty(STDOUT_FILENO) && !variable("NO_COLOR") && !text_equal(getenv("TERM"), "dumb");
    console->is_interactive = isatty(STDIN_FILENO);
    console->platform = (struct platform){.kind = &kind,
                                          .account = account_open(store, "console"),
                                          .traits = {.tells_language = true},
                                          .board_form = has_colour ? BOARD_TERMINAL : BOARD_PLAIN,
                                          .state = PLATFORM_READY,
                                          .input = -1};
    return &console->platform;
}
