/* The input is a file for "chatmate import". It is read as puzzles, then as openings. */
#include "bot/cli/import_csv.h"
#include "bot/cli/import_rows.h"
#include "rules/fen.h"
#include "rules/uci.h"
#include "tests/fuzz/check.h"

static void check_puzzle(const struct import_row *entry)
{
    struct position start;
    CHECK(entry->puzzle.rating >= 1 && entry->puzzle.rating <= HIGHEST_PUZZLE_RATING);
    CHECK(is_plain(entry->puzzle.id) && *entry->puzzle.id);
    CHECK(fen_read(entry->puzzle.fen, &start) == FEN_OK);
    struct record record = record_start(&start);
    CHECK(uci_play_all(&record, entry->puzzle.moves));
    CHECK(record.plies >= 2 && record.plies % 2 == 0);
    record_free(&record);
}

static void check_opening(const struct import_row *entry)
{
    struct position pos;
    CHECK(fen_read(entry->position, &pos) == FEN_OK);
    CHECK(is_plain(entry->opening.eco) && is_plain(entry->opening.name) && *entry->opening.name);
}

static void read_rows(const uint8_t *data, size_t size, const char *kind_name,
                      void (*check_entry)(const struct import_row *entry))
{
    const struct import_kind *kind = import_kind_named(kind_name);
    struct scratch scratch = {0};
    FILE *file = fmemopen(scratch_copy(&scratch, (const char *)data, size), size, "r");
    CHECK(file);
    struct import_csv csv = import_csv_open(file, NULL, &kind->columns);
    for (long line = 0; import_csv_next(&csv, &scratch); line = csv.line) {
        CHECK(csv.line > line && (size_t)csv.line <= size);
        for (int column = 0; !csv.problem && column < kind->columns.count; column++)
            CHECK(is_plain(csv.cells[column]) &&
                  (*csv.cells[column] || (column == 0 && kind->columns.starts_with_id)));
        struct import_row entry = {0};
        const char *problem = csv.problem ? csv.problem : kind->read(&scratch, csv.cells, &entry);
        if (problem)
            CHECK(is_plain(problem));
        else
            check_entry(&entry);
    }
    CHECK(feof(file));
    import_csv_close(&csv);
    fclose(file);
    scratch_free(&scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_rows(data, size, "puzzles", check_puzzle);
    read_rows(data, size, "openings", check_opening);
    return 0;
}
