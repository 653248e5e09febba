#include "bot/engine/input.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static char normalise(char byte)
{
    switch (byte) {
    case '\n':
        return '\0';
    case '\r':
    case '\t':
        return ' ';
    case '\0':
        return '?';
    default:
        return byte;
    }
}

bool input_is_exhausted(const struct input *input)
{
    return input->ended || input->length == INPUT_SIZE;
}

void input_fill(struct input *input, bool wait)
{
    if (input_is_exhausted(input))
        return;
    struct pollfd source = {.fd = input->fd, .events = POLLIN};
    int ready = poll(&source, 1, wait ? -1 : 0);
    if (ready == 0)
        return;

    char *end = input->buffer + input->length;
    ssize_t count = ready < 0 ? -1 : read(input->fd, end, INPUT_SIZE - input->length);
    if (count > 0) {
        for (ssize_t i = 0; i < count; i++)
            end[i] = normalise(end[i]);
        input->length += (size_t)count;
    } else if (count == 0) {
        input->ended = true;
        if (input->length > 0 && end[-1] != '\0')
            input->buffer[input->length++] = '\0';
    } else if (errno != EINTR && errno != EAGAIN) {
        input->ended = input->failed = true;
    }
}

const char *input_peek(const struct input *input, const char *line)
{
    const char *next = line ? line + strlen(line) + 1 : input->buffer;
    return memchr(next, '\0', input->length - (size_t)(next - input->buffer)) ? next : NULL;
}

void input_remove(struct input *input, const char *line)
{
    size_t start = (size_t)(line - input->buffer), size = strlen(line) + 1;
    input->length -= size;
    memmove(input->buffer + start, input->buffer + start + size, input->length - start);
}

enum input_result input_next(struct input *input, char line[INPUT_SIZE])
{
    bool too_long = false;
    while (!input_peek(input, NULL)) {
        if (input->ended)
            return too_long ? INPUT_TOO_LONG : INPUT_END;
        if (input->length == INPUT_SIZE) {
            too_long = true;
            input->length = 0;
        }
        input_fill(input, true);
    }
    memcpy(line, input->buffer, strlen(input->buffer) + 1);
    input_remove(input, input->buffer);
    return too_long ? INPUT_TOO_LONG : INPUT_LINE;
}
