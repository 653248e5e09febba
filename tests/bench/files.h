/* tests/bench/files.h - input for the tools, which stop with a message at the first failure. */
#ifndef TESTS_BENCH_FILES_H
#define TESTS_BENCH_FILES_H

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static inline FILE *must_open(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        err(1, "%s", path);
    return file;
}

static inline void *must_resize(void *memory, size_t count, size_t size)
{
    memory = reallocarray(memory, count, size);
    if (!memory)
        errx(1, "out of memory");
    return memory;
}

/* All of standard input, which is text. The caller frees it. */
static inline char *must_read_input(size_t *size)
{
    char *bytes = NULL;
    size_t capacity = 0;
    ssize_t length = getdelim(&bytes, &capacity, '\0', stdin);
    if (length <= 0)
        errx(2, "there is nothing on standard input");
    *size = (size_t)length;
    return bytes;
}

static inline int must_be_count(const char *text)
{
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > 1000000000)
        errx(2, "\"%s\" is not a whole number above 0", text);
    return (int)count;
}

#endif
