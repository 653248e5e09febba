/* The input is a PGN file. */
#include "bot/base/text.h"
#include "bot/chat/text/pgn_error.h"
#include "bot/cli/pgn_stream.h"
#include "rules/pgn.h"
#include "rules/pgn_export.h"
#include "rules/pgn_pasted.h"
#include "tests/fuzz/check.h"

#include <stdlib.h>
#include <string.h>

static void check_moves(const struct record *record)
{
    struct position pos = record->start;
    for (int ply = 0; ply < record->plies; ply++) {
        CHECK(is_legal(&pos, record->moves[ply]));
        position_play(&pos, record->moves[ply]);
    }
    CHECK(is_same_position(&pos, &record->now));
}

static char *export(struct scratch *scratch, const struct pgn_game *game)
{
    struct pgn_heading heading = {.names = {game->names[WHITE], game->names[BLACK]},
                                  .result = game->result};
    return scratch_adopt(scratch, pgn_export(&heading, &game->record), free);
}

static void check_round_trip(struct scratch *scratch, const struct pgn_game *game)
{
    const char *text = export(scratch, game);
    CHECK(is_utf8(text));
    struct pgn_game again;
    struct pgn_reader reader = pgn_open(text, strlen(text));
    CHECK(pgn_next(&reader, &again) && again.problem == PGN_PLAYABLE);
    CHECK(is_same_position(&again.record.start, &game->record.start));
    CHECK(text_equal(export(scratch, &again), text));
    CHECK(again.record.plies == game->record.plies);
    for (int ply = 0; ply < game->record.plies; ply++)
        CHECK(move_equal(again.record.moves[ply], game->record.moves[ply]));
    record_free(&again.record);
    CHECK(!pgn_next(&reader, &again));
    pgn_close(&reader);
}

static void check_pasted(const char *text, enum language letters)
{
    struct pgn_reader reader = pgn_open_pasted(text);
    CHECK(is_utf8(reader.text));
    const char *before = reader.text;
    for (struct pasted_game read; pgn_next_pasted(&reader, letters, &read);
         record_free(&read.game.record)) {
        CHECK(before <= read.start && read.start <= read.end && read.end <= reader.next);
        CHECK(before < reader.next);
        CHECK(is_utf8(read.skipped) && is_utf8(read.game.culprit));
        check_moves(&read.game.record);
        before = reader.next;
    }
    pgn_close(&reader);
}

static void check_streamed(struct pgn_stream *stream, const struct pgn_game *game)
{
    struct pgn_game streamed;
    CHECK(pgn_stream_next(stream, &streamed) == STREAM_GAME);
    CHECK(streamed.problem == game->problem && streamed.record.plies == game->record.plies);
    CHECK(is_same_position(&streamed.record.now, &game->record.now));
    CHECK(game->problem == PGN_PLAYABLE || stream->line == game->problem_line);
    record_free(&streamed.record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct scratch scratch = {0};
    struct pgn_reader reader = pgn_open(data, size);
    CHECK(is_utf8(reader.text));
    check_pasted(reader.text, (enum language)(size % LANGUAGE_COUNT));
    struct pgn_stream stream = {
        .file = fmemopen(scratch_copy(&scratch, (const char *)data, size), size, "r")};
    for (struct pgn_game game; pgn_next(&reader, &game); record_free(&game.record)) {
        check_streamed(&stream, &game);
        CHECK(is_utf8(game.names[WHITE]) && is_utf8(game.names[BLACK]) && is_utf8(game.culprit));
        check_moves(&game.record);
        check_round_trip(&scratch, &game);
        if (game.problem != PGN_PLAYABLE) {
            CHECK(game.problem_line >= 1 && game.problem_line <= reader.line);
            CHECK(is_markup(phrases_spell(&scratch, IN_ENGLISH, pgn_error_text(&scratch, &game))));
        }
    }
    CHECK(pgn_stream_next(&stream, &(struct pgn_game){0}) == STREAM_ENDED);
    pgn_stream_close(&stream);
    fclose(stream.file);
    pgn_close(&reader);
    scratch_free(&scratch);
    return 0;
}
