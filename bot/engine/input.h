/* bot/engine/input.h - lines from a file descriptor, with a look at those that are still waiting.
 * Lines come without their ending, and with tabs and carriage returns turned into spaces. Start
 * from a zeroed struct with `fd` set.
 *     while (input_next(&input, line) != INPUT_END) ... */
#ifndef BOT_ENGINE_INPUT_H
#define BOT_ENGINE_INPUT_H

#include <stdbool.h>
#include <stddef.h>

/* The longest possible game takes about 90,000 characters. */
enum { INPUT_SIZE = 1 << 17 };

struct input {
    int fd;
    bool ended, failed; /* a failure also ends the input */
    size_t length;
    char buffer[INPUT_SIZE]; /* each whole line ends in a zero */
};

enum input_result {
    INPUT_LINE,     /* the only result for which `line` means anything */
    INPUT_TOO_LONG, /* a line that does not fit has been skipped */
    INPUT_END,
};

/* Waits for the next line. */
enum input_result input_next(struct input *input, char line[INPUT_SIZE]);

/* Reads what has arrived, after waiting for something if `wait` is set. */
void input_fill(struct input *input, bool wait);

/* Whether nothing more can arrive before a line is taken. */
bool input_is_exhausted(const struct input *input);

/* The waiting line after `line`, or the first for NULL; NULL if there is none. */
const char *input_peek(const struct input *input, const char *line);

/* Takes a waiting line out of turn. The lines before it stay where they are. */
void input_remove(struct input *input, const char *line);

#endif
