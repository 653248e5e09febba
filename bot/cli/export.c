#include "bot/chat/game/puzzle_themes.h"
#include "bot/cli/cli.h"

#include <csv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each page is a read of its own, so a slow reader of the output never holds the database. */
enum { PAGE = 1000 };

/* Only an id can hold what needs quoting; import takes a line that starts with # for a comment. */
static void print_puzzle(struct puzzle puzzle)
{
    if (strpbrk(puzzle.id, ",\"#"))
        csv_fwrite(stdout, puzzle.id, strlen(puzzle.id));
    else
        fputs(puzzle.id, stdout);
    printf(",%s,%s,%d,%s\n", puzzle.fen, puzzle.moves, puzzle.rating, puzzle.themes);
}

static void print_stored_puzzles(struct store *store)
{
    struct scratch scratch = {0};
    struct puzzle_list page = puzzles_after(store, "", PAGE);
    while (page.count > 0 && !ferror(stdout)) {
        for (const struct puzzle *each = page.puzzles; each < page.puzzles + page.count; each++)
            print_puzzle(each->themes ? *each : puzzle_with_themes(&scratch, *each));
        scratch_free(&scratch);
        const char *last = scratch_string(&scratch, page.puzzles[page.count - 1].id);
        store_free_rows(store);
        page = puzzles_after(store, last, PAGE);
    }
    scratch_free(&scratch);
}

int cli_export(const struct call *call)
{
    if (strcmp(call->operands[0], "puzzles") != 0)
        return cli_wrong_call(call, "only puzzles can be exported");
    struct store *store = cli_open_store(call, store_open_beside);
    if (!store)
        return EXIT_FAILURE;
    puts("PuzzleId,FEN,Moves,Rating,Themes");
    print_stored_puzzles(store);
    int status = store_check(store) ? EXIT_SUCCESS
                                    : cli_fail("cannot read the database: %s", store_error(store));
    store_close(store);
    return status;
}
