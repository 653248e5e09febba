#include "bot/setup/terminal.h"

#include "bot/base/buffer.h"
#include "bot/base/text.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* The kernel cuts a line at 4,095 bytes without a word. */
enum { LONGEST_ANSWER = 4000, PASTE_GAP_MS = 150 };

static struct termios original;

static void put_back(void)
{
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &original);
}

static void on_signal(int number)
{
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &original);
    signal(number, SIG_DFL);
    raise(number);
}

static void set_mode(tcflag_t flags, int when)
{
    struct termios mode = original;
    mode.c_lflag = (mode.c_lflag & ~(tcflag_t)(ECHO | ECHONL | ICANON)) | flags;
    mode.c_cc[VSUSP] = _POSIX_VDISABLE; /* a shell would hand the terminal back with echo on */
    mode.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, when, &mode);
}

bool terminal_open(void)
{
    static const int endings[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};
    if (tcgetattr(STDIN_FILENO, &original) != 0)
        return false;
    atexit(put_back);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        sigaction(endings[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    set_mode(ICANON, TCSAFLUSH);
    return true;
}

void tell(const char *format, ...)
{
    char line[2000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    struct scratch scratch = {0};
    int margin = (int)strspn(line, " \n");
    printf("%.*s%s\n", margin, line, text_clean(&scratch, line, sizeof line));
    fflush(stdout);
    scratch_free(&scratch);
}

/* False at the end of input. */
static bool read_more(struct buffer *answer)
{
    char block[4096];
    ssize_t size = read(STDIN_FILENO, block, sizeof block);
    if (size > 0 && answer->size <= LONGEST_ANSWER)
        buffer_add_bytes(answer, block, (size_t)size);
    return size > 0;
}

static void read_line(struct buffer *answer)
{
    while (answer->size <= LONGEST_ANSWER && !memchr(buffer_text(answer), '\n', answer->size)) {
        if (!read_more(answer)) {
            buffer_free(answer);
            tell("\nStopped. Running this again is safe.");
            exit(EXIT_FAILURE);
        }
    }
}

/* Its last line has no end, so the terminal must stop waiting for one. */
static void read_rest_of_paste(struct buffer *answer)
{
    set_mode(0, TCSANOW);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (poll(&input, 1, PASTE_GAP_MS) > 0)
        if (!read_more(answer))
            break;
}

const char *ask(struct scratch *scratch, enum answer_kind kind, const char *question)
{
    for (;;) {
        struct buffer answer = {0};
        set_mode(kind == ANSWER_SHOWN ? ICANON | ECHO : ICANON, TCSAFLUSH);
        printf("%s%s: ", question, kind == ANSWER_SHOWN ? "" : " (it will not show)");
        fflush(stdout);
        read_line(&answer);
        if (kind == ANSWER_SECRET_LINES)
            read_rest_of_paste(&answer);
        set_mode(ICANON, TCSAFLUSH);
        if (kind != ANSWER_SHOWN)
            putchar('\n');
        bool fits = answer.size <= LONGEST_ANSWER;
        char *text = buffer_finish(&answer, scratch);
        for (size_t end = strlen(text); end > 0 && strchr("\r\n", text[end - 1]);)
            text[--end] = '\0';
        if (fits)
            return text;
        tell("That is over 4,000 bytes, which is too long.");
    }
}

bool ask_yes_or_no(const char *question, bool by_default)
{
    for (;;) {
        struct scratch scratch = {0};
        const char *typed = ask(&scratch, ANSWER_SHOWN,
                                scratch_join(&scratch, question, by_default ? " [Y/n]" : " [y/N]"));
        const char *word = text_fold(&scratch, text_clean(&scratch, typed, LONGEST_ANSWER));
        bool is_empty = !typed[strspn(typed, " \t")];
        bool is_yes = text_equal(word, "y") || text_equal(word, "yes");
        bool is_no = text_equal(word, "n") || text_equal(word, "no");
        scratch_free(&scratch);
        if (is_empty || is_yes || is_no)
            return is_empty ? by_default : is_yes;
        tell("Type yes or no.");
    }
}
