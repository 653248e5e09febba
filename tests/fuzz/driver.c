/* Runs a fuzz target without libFuzzer: on each file, then on COUNT mutations of them that are the
 * same on every run. The input in hand is kept in the file INPUT, for when a check fails.
 *     fuzz_NAME INPUT COUNT FILE... */
#include "bot/base/buffer.h"
#include "tests/fuzz/check.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CHANGES = 4, LONGEST_PIECE = 24 };

static size_t below(size_t limit)
{
    static unsigned short state[3];
    return (size_t)nrand48(state) % limit;
}

/* Puts a byte, a piece of the donor or nothing in the place of a few bytes. */
static void mutate(struct buffer *input, const struct buffer *donor)
{
    size_t start = below(input->size + 1), from = below(donor->size);
    size_t end = start + below(below(2) ? 2 : LONGEST_PIECE), length = below(LONGEST_PIECE);
    end = end < input->size ? end : input->size;
    struct buffer changed = {0};
    buffer_add_bytes(&changed, input->bytes, start);
    if (below(4) == 0)
        buffer_add_char(&changed, (char)below(256));
    else
        buffer_add_bytes(&changed, donor->bytes + from,
                         length < donor->size - from ? length : donor->size - from);
    buffer_add_bytes(&changed, input->bytes + end, input->size - end);
    buffer_free(input);
    *input = changed;
}

static void run(int kept, const struct buffer *input)
{
    CHECK(pwrite(kept, input->bytes, input->size, 0) == (ssize_t)input->size);
    CHECK(ftruncate(kept, (off_t)input->size) == 0);
    LLVMFuzzerTestOneInput((const uint8_t *)input->bytes, input->size);
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fprintf(stderr, "usage: %s INPUT COUNT FILE...\n", argv[0]);
        return EXIT_FAILURE;
    }
    int kept = open(argv[1], O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    size_t seed_count = (size_t)argc - 3;
    struct scratch scratch = {0};
    struct buffer *seeds = scratch_alloc(&scratch, seed_count * sizeof *seeds);
    for (size_t i = 0; i < seed_count; i++) {
        CHECK(buffer_add_file(&seeds[i], argv[3 + i]) && seeds[i].size > 0);
        scratch_adopt(&scratch, seeds[i].bytes, free);
        run(kept, &seeds[i]);
    }
    for (long left = strtol(argv[2], NULL, 10); left > 0; left--) {
        const struct buffer *seed = &seeds[below(seed_count)];
        struct buffer input = {0};
        buffer_add_bytes(&input, seed->bytes, seed->size);
        for (size_t changes = 1 + below(MOST_CHANGES); changes > 0; changes--)
            mutate(&input, &seeds[below(seed_count)]);
        run(kept, &input);
        buffer_free(&input);
    }
    scratch_free(&scratch);
    return EXIT_SUCCESS;
}
