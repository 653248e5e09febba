#include "bot/base/random.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/random.h>

void random_fill(void *bytes, size_t size)
{
    for (size_t filled = 0; filled < size;) {
        ssize_t count = getrandom((char *)bytes + filled, size - filled, 0);
        if (count < 0 && errno != EINTR)
            abort();
        filled += count > 0 ? (size_t)count : 0;
    }
}

uint32_t random_below(uint32_t limit)
{
    uint64_t value; /* so much wider than the limit that the remainder has no bias to speak of */
    random_fill(&value, sizeof value);
    return (uint32_t)(value % limit);
}

char *random_word(struct scratch *scratch, size_t length)
{
    static const char alphabet[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    char *word = scratch_alloc(scratch, length + 1);
    random_fill(word, length);
    for (size_t i = 0; i < length; i++)
        word[i] = alphabet[(unsigned char)word[i] % (sizeof alphabet - 1)];
    return word;
}
