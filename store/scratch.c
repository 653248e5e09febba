#include "store/scratch.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct scratch_block {
    struct scratch_block *older;
    void *adopted;
    void (*release)(void *);
    max_align_t bytes[];
};

void *scratch_alloc(struct scratch *scratch, size_t size)
{
    struct scratch_block *block = calloc(1, sizeof *block + size);
    if (!block)
        abort();
    block->older = scratch->newest;
    scratch->newest = block;
    return block->bytes;
}

char *scratch_copy(struct scratch *scratch, const char *text, size_t length)
{
    char *copy = scratch_alloc(scratch, length + 1);
    return length > 0 ? memcpy(copy, text, length) : copy;
}

char *scratch_string(struct scratch *scratch, const char *text)
{
    return text ? scratch_copy(scratch, text, strlen(text)) : NULL;
}

char *scratch_printf(struct scratch *scratch, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *formatted = NULL;
    int length = vasprintf(&formatted, format, arguments);
    va_end(arguments);
    if (length < 0)
        abort();
    char *text = scratch_copy(scratch, formatted, (size_t)length);
    free(formatted);
    return text;
}

void *scratch_adopt(struct scratch *scratch, void *thing, void (*release)(void *))
{
    scratch_alloc(scratch, 0);
    scratch->newest->adopted = thing;
    scratch->newest->release = release;
    return thing;
}

void scratch_free(struct scratch *scratch)
{
    while (scratch->newest) {
        struct scratch_block *older = scratch->newest->older;
        if (scratch->newest->release)
            scratch->newest->release(scratch->newest->adopted);
        free(scratch->newest);
        scratch->newest = older;
    }
}
