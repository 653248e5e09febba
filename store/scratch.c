#include "store/scratch.h"

#include "rules/out_of_memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The address sanitizer sees an overrun only if each thing has a block to itself. */
#if defined(__has_feature)
#define IS_SANITIZED __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define IS_SANITIZED 1
#else
#define IS_SANITIZED 0
#endif

enum { SHARED_BLOCK_SIZE = 8000 };

struct scratch_block {
    struct scratch_block *older;
    max_align_t bytes[];
};

struct scratch_adoption {
    struct scratch_adoption *older;
    void *thing;
    void (*release)(void *);
};

static char *add_block(struct scratch *scratch, size_t size)
{
    struct scratch_block *block = malloc(sizeof *block + size);
    if (!block)
        out_of_memory();
    block->older = scratch->newest;
    scratch->newest = block;
    return (char *)block->bytes;
}

static void *take(struct scratch *scratch, size_t size)
{
    if (IS_SANITIZED || size >= SHARED_BLOCK_SIZE / 4)
        return add_block(scratch, size);
    size = (size / _Alignof(max_align_t) + 1) * _Alignof(max_align_t);
    if (size > scratch->room) {
        scratch->unused = add_block(scratch, SHARED_BLOCK_SIZE);
        scratch->room = SHARED_BLOCK_SIZE;
    }
    scratch->room -= size;
    return scratch->unused + scratch->room;
}

void *scratch_alloc(struct scratch *scratch, size_t size)
{
    return memset(take(scratch, size), 0, size);
}

char *scratch_copy(struct scratch *scratch, const char *text, size_t length)
{
    char *copy = take(scratch, length + 1);
    copy[length] = '\0';
    return length > 0 ? memcpy(copy, text, length) : copy;
}

char *scratch_string(struct scratch *scratch, const char *text)
{
    return text ? scratch_copy(scratch, text, strlen(text)) : NULL;
}

char *scratch_printf(struct scratch *scratch, const char *format, ...)
{
    char usual[512];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(usual, sizeof usual, format, arguments);
    va_end(arguments);
    if (length < 0)
        out_of_memory();
    if ((size_t)length < sizeof usual)
        return scratch_copy(scratch, usual, (size_t)length);
    char *text = take(scratch, (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

char *scratch_join_list(struct scratch *scratch, const char *const *texts)
{
    size_t length = 0;
    for (const char *const *text = texts; *text; text++)
        length += strlen(*text);
    char *joined = scratch_alloc(scratch, length + 1), *end = joined;
    for (const char *const *text = texts; *text; text++)
        end = stpcpy(end, *text);
    return joined;
}

void *scratch_adopt(struct scratch *scratch, void *thing, void (*release)(void *))
{
    struct scratch_adoption *adoption = take(scratch, sizeof *adoption);
    *adoption = (struct scratch_adoption){scratch->adopted, thing, release};
    scratch->adopted = adoption;
    return thing;
}

void scratch_free(struct scratch *scratch)
{
    for (const struct scratch_adoption *each = scratch->adopted; each; each = each->older)
        each->release(each->thing);
    for (struct scratch_block *block = scratch->newest, *older; block; block = older) {
        older = block->older;
        free(block);
    }
    *scratch = (struct scratch){0};
}
