/* bot/base/buffer.h - bytes that grow at the end, always followed by a NUL.
 * A zeroed struct is empty. Growth aborts if memory runs out.
 *     struct buffer line = {0};
 *     buffer_add(&line, "position startpos");
 *     puts(buffer_text(&line));
 *     buffer_free(&line); */
#ifndef BOT_BASE_BUFFER_H
#define BOT_BASE_BUFFER_H

#include "store/scratch.h"

#include <stdbool.h>

struct buffer {
    char *bytes; /* NULL until something is added */
    size_t size, capacity;
};

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, char character);

/* Adds all of a file. False, with errno set, if it cannot be read. */
bool buffer_add_file(struct buffer *buffer, const char *path);

/* Never NULL. */
const char *buffer_text(const struct buffer *buffer);

/* Removes the first whole line, and returns it without its line end; NULL if there is none. */
char *buffer_take_line(struct buffer *buffer, struct scratch *scratch);

/* Moves the text into `scratch`, and frees the buffer. */
char *buffer_finish(struct buffer *buffer, struct scratch *scratch);

void buffer_free(struct buffer *buffer);

#endif
