#include "bot/engine/words.h"

#include <stdlib.h>
#include <string.h>

const char *words_next(char **rest)
{
    char *word = *rest + strspn(*rest, " ");
    *rest = word + strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

const char *words_until(char **rest, const char *stop)
{
    char *start = *rest + strspn(*rest, " "), *end = start;
    while (*end && !words_begin_with(end, stop)) {
        end += strspn(end, " ");
        end += strcspn(end, " ");
    }
    *rest = end;
    words_next(rest);
    while (end > start && end[-1] == ' ')
        end--;
    *end = '\0';
    return start;
}

bool words_begin_with(const char *text, const char *word)
{
    text += strspn(text, " ");
    size_t length = strcspn(text, " ");
    return length == strlen(word) && strncmp(text, word, length) == 0;
}

bool words_number(const char *text, int64_t *out)
{
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end)
        return false;
    *out = number;
    return true;
}
