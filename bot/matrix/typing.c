#include "bot/matrix/typing.h"

#include "bot/matrix/client.h"

/* Short, since a crash, or an end that overtakes its start, leaves the notice up for this long. */
enum { LASTS_MS = 2 * TYPING_RENEWAL_MS };

static void ignore(UNUSED struct matrix *matrix, UNUSED const struct response *response,
                   UNUSED void *context)
{
}

void matrix_show_typing(struct platform *platform, const char *room, UNUSED const char *thread,
                        bool is_typing)
{
    struct matrix *matrix = (struct matrix *)platform;
    struct scratch *scratch = matrix->scratch;
    matrix_call(matrix, "PUT",
                scratch_join(scratch, "/rooms/", escaped(matrix, room), "/typing/",
                             escaped(matrix, matrix->user)),
                is_typing ? json_build(scratch, "{'typing':true,'timeout':%d}", (int64_t)LASTS_MS)
                          : json_build(scratch, "{'typing':false}"),
                ignore, NULL);
}
