#include "bot/base/buffer.h"

#include "rules/out_of_memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_SIZE = 256 };

static inline void make_room(struct buffer *buffer, size_t size)
{
    if (buffer->bytes && buffer->size + size < buffer->capacity)
        return;
    buffer->capacity = 2 * (buffer->size + size) + USUAL_SIZE;
    char *grown = realloc(buffer->bytes, buffer->capacity);
    if (!grown)
        out_of_memory();
    buffer->bytes = grown;
}

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t size)
{
    make_room(buffer, size);
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char character)
{
    make_room(buffer, 1);
    buffer->bytes[buffer->size++] = character;
    buffer->bytes[buffer->size] = '\0';
}

bool buffer_add_file(struct buffer *buffer, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    char block[16384];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add_bytes(buffer, block, size);
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    errno = cause;
    return cause == 0;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

char *buffer_take_line(struct buffer *buffer, struct scratch *scratch)
{
    const char *end = buffer->bytes ? memchr(buffer->bytes, '\n', buffer->size) : NULL;
    if (!end)
        return NULL;
    size_t length = (size_t)(end - buffer->bytes);
    char *line = scratch_copy(scratch, buffer->bytes, length - (length > 0 && end[-1] == '\r'));
    buffer->size -= length + 1;
    memmove(buffer->bytes, end + 1, buffer->size + 1);
    return line;
}

char *buffer_finish(struct buffer *buffer, struct scratch *scratch)
{
    char *text = scratch_copy(scratch, buffer->bytes, buffer->size);
    buffer_free(buffer);
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
