/* store/scratch.h - memory for many small things that all die together.
 * A zeroed struct is ready for use. Allocation aborts if memory runs out, since a restart from
 * the database loses nothing.
 *     struct scratch scratch = {0};
 *     puts(scratch_printf(&scratch, "%d moves", count));
 *     scratch_free(&scratch); */
#ifndef STORE_SCRATCH_H
#define STORE_SCRATCH_H

#include <stddef.h>

struct scratch {
    struct scratch_block *newest;
    struct scratch_adoption *adopted;
    char *unused; /* the first `room` bytes here are still free */
    size_t room;
};

/* Zeroed, and aligned for any type. */
void *scratch_alloc(struct scratch *scratch, size_t size);

/* The first `length` bytes of `text`, with a NUL after them. */
char *scratch_copy(struct scratch *scratch, const char *text, size_t length);

/* NULL stays NULL. */
char *scratch_string(struct scratch *scratch, const char *text);

__attribute__((format(printf, 2, 3))) char *scratch_printf(struct scratch *scratch,
                                                           const char *format, ...);

/* The texts end to end, and far sooner than by scratch_printf. None may be NULL. */
#define scratch_join(scratch, ...)                                                                 \
    scratch_join_list(scratch, (const char *const[]){__VA_ARGS__, NULL})
char *scratch_join_list(struct scratch *scratch, const char *const *texts);

/* Has scratch_free call `release` on `thing`. Returns `thing`. */
void *scratch_adopt(struct scratch *scratch, void *thing, void (*release)(void *));

/* Frees all that was handed out. The scratch can be used again. */
void scratch_free(struct scratch *scratch);

#endif
