#include "bot/chat/view/snapshot.h"

#include "bot/base/buffer.h"
#include "bot/chat/game/outcomes.h"
#include "rules/fen.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* A snapshot is lines of "key=value". A missing key reads as empty or 0, so keys can be added. */
static const struct {
    const char *name, *handle, *side_name, *note, *highlighted, *losses, *clock;
} side_keys[2] = {{"white", "white handle", "white side", "white note", "white highlighted",
                   "white losses", "white clock"},
                  {"black", "black handle", "black side", "black note", "black highlighted",
                   "black losses", "black clock"}};

struct scene scene_of_position(struct scratch *scratch, const struct position *pos)
{
    struct scene scene = {.position = *pos,
                          .bottom = pos->turn,
                          .losses = position_losses(pos),
                          .side_names = {colour_name(WHITE), colour_name(BLACK)}};
    enum ending ending = ending_of(pos);
    const char *ending_name = phrase_plain(outcome_of_ending(ending)->name);
    enum colour side = ending == ENDING_CHECKMATE ? opposite(pos->turn) : pos->turn;
    scene.highlighted[side] = ending == ENDING_NONE || ending == ENDING_CHECKMATE;
    if (ending == ENDING_NONE)
        scene.notes[side] =
            phrase_plain(position_checkers(pos) ? SAY_NOTE_IN_CHECK : SAY_NOTE_TO_MOVE);
    else
        scene.notes[side] = phrase(
            scratch, ending == ENDING_CHECKMATE ? SAY_NOTE_WINS : SAY_NOTE_DRAW, ending_name);
    return scene;
}

static void add_text(struct buffer *out, const char *key, const char *value)
{
    if (!value)
        return;
    buffer_add_char(out, '\n');
    buffer_add(out, key);
    buffer_add_char(out, '=');
    buffer_add(out, value);
}

static void add_number(struct scratch *scratch, struct buffer *out, const char *key, uint64_t value)
{
    if (value)
        add_text(out, key, scratch_printf(scratch, "%" PRIx64, value));
}

static const char *get_text(struct scratch *scratch, const char *snapshot, const char *key)
{
    const char *line = strstr(snapshot, scratch_join(scratch, "\n", key, "="));
    const char *value = line ? line + strlen(key) + 2 : NULL;
    return value ? scratch_copy(scratch, value, strcspn(value, "\n")) : NULL;
}

static uint64_t get_number(struct scratch *scratch, const char *snapshot, const char *key)
{
    const char *value = get_text(scratch, snapshot, key);
    return value ? strtoull(value, NULL, 16) : 0;
}

/* Those that schema 5 left in the outbox have none. */
static const char *get_side_name(struct scratch *scratch, const char *snapshot, enum colour side)
{
    const char *name = get_text(scratch, snapshot, side_keys[side].side_name);
    return name ? name : phrases_spell(scratch, IN_ENGLISH, colour_name(side));
}

const char *snapshot_write(struct scratch *scratch, const struct scene *scene)
{
    char fen[FEN_SIZE];
    struct buffer out = {0};
    add_text(&out, "fen", fen_write(&scene->position, fen));
    add_number(scratch, &out, "bottom", scene->bottom);
    add_number(scratch, &out, "theme", scene->theme);
    add_number(scratch, &out, "selected", scene->selected);
    add_number(scratch, &out, "dots", scene->dots);
    add_number(scratch, &out, "culprits", scene->culprits);
    add_number(scratch, &out, "good arrow", scene->good_arrow.bits);
    add_number(scratch, &out, "bad arrow", scene->bad_arrow.bits);
    add_number(scratch, &out, "answer", scene->answer_arrows[0].bits);
    add_number(scratch, &out, "second answer", scene->answer_arrows[1].bits);
    add_number(scratch, &out, "lesser arrow", scene->lesser_arrows[0].bits);
    add_number(scratch, &out, "least arrow", scene->lesser_arrows[1].bits);
    add_number(scratch, &out, "last move", scene->last_move);
    add_number(scratch, &out, "earlier move", scene->earlier_move);
    add_text(&out, "piece letters", scene->piece_letters);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        uint64_t losses = 0; /* a hexadecimal digit for each kind of piece */
        for (int piece = PAWN; piece < KING; piece++)
            losses |= (uint64_t)scene->losses.count[side][piece] << 4 * piece;
        add_text(&out, side_keys[side].name, scene->names[side]);
        add_text(&out, side_keys[side].handle, scene->handles[side]);
        add_text(&out, side_keys[side].side_name, colour_name(side));
        add_text(&out, side_keys[side].note, scene->notes[side]);
        add_text(&out, side_keys[side].clock, scene->clocks[side]);
        add_number(scratch, &out, side_keys[side].highlighted, scene->highlighted[side]);
        add_number(scratch, &out, side_keys[side].losses, losses);
    }
    return buffer_finish(&out, scratch);
}

bool snapshot_read(struct scratch *scratch, const char *snapshot, struct scene *out)
{
    *out = (struct scene){
        .bottom = get_number(scratch, snapshot, "bottom") ? BLACK : WHITE,
        .theme = (enum board_theme)(get_number(scratch, snapshot, "theme") % THEME_COUNT),
        .selected = get_number(scratch, snapshot, "selected"),
        .dots = get_number(scratch, snapshot, "dots"),
        .culprits = get_number(scratch, snapshot, "culprits"),
        .good_arrow = {(uint16_t)get_number(scratch, snapshot, "good arrow")},
        .bad_arrow = {(uint16_t)get_number(scratch, snapshot, "bad arrow")},
        .answer_arrows = {{(uint16_t)get_number(scratch, snapshot, "answer")},
                          {(uint16_t)get_number(scratch, snapshot, "second answer")}},
        .lesser_arrows = {{(uint16_t)get_number(scratch, snapshot, "lesser arrow")},
                          {(uint16_t)get_number(scratch, snapshot, "least arrow")}},
        .last_move = get_number(scratch, snapshot, "last move"),
        .earlier_move = get_number(scratch, snapshot, "earlier move"),
        .piece_letters = get_text(scratch, snapshot, "piece letters")};
    for (enum colour side = WHITE; side <= BLACK; side++) {
        uint64_t losses = get_number(scratch, snapshot, side_keys[side].losses);
        for (int piece = PAWN; piece < KING; piece++)
            out->losses.count[side][piece] = losses >> 4 * piece & 15;
        out->names[side] = get_text(scratch, snapshot, side_keys[side].name);
        out->handles[side] = get_text(scratch, snapshot, side_keys[side].handle);
        out->side_names[side] = get_side_name(scratch, snapshot, side);
        out->notes[side] = get_text(scratch, snapshot, side_keys[side].note);
        out->clocks[side] = get_text(scratch, snapshot, side_keys[side].clock);
        out->highlighted[side] = get_number(scratch, snapshot, side_keys[side].highlighted);
    }
    const char *fen = get_text(scratch, snapshot, "fen");
    return fen && fen_read(fen, &out->position) == FEN_OK;
}

static const char *turn_key(struct scratch *scratch, int index)
{
    return scratch_printf(scratch, "turning point %d", index + 1);
}

/* The chances are two hexadecimal digits each. */
const char *snapshot_write_graph(struct scratch *scratch, const struct graph *graph)
{
    struct buffer out = {0};
    add_text(&out, "chances", "");
    for (int i = 0; i < graph->count; i++)
        buffer_add(&out, scratch_printf(scratch, "%02x", graph->chances[i]));
    add_number(scratch, &out, "theme", graph->theme);
    add_number(scratch, &out, "first ply", (uint64_t)graph->first_ply);
    for (int i = 0; i < graph->turning_point_count; i++)
        add_number(scratch, &out, turn_key(scratch, i), (uint64_t)graph->turning_points[i]);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        add_text(&out, side_keys[side].name, graph->names[side]);
        add_text(&out, side_keys[side].handle, graph->handles[side]);
        add_text(&out, side_keys[side].side_name, colour_name(side));
        add_text(&out, side_keys[side].note, graph->notes[side]);
    }
    return buffer_finish(&out, scratch);
}

bool snapshot_read_graph(struct scratch *scratch, const char *snapshot, struct graph *out)
{
    const char *digits = get_text(scratch, snapshot, "chances");
    size_t count = digits ? strlen(digits) / 2 : 0;
    int *chances = scratch_alloc(scratch, count * sizeof *chances);
    for (size_t i = 0; i < count; i++)
        chances[i] = (int)strtol((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    *out = (struct graph){
        .chances = chances,
        .count = (int)count,
        .first_ply = (int)get_number(scratch, snapshot, "first ply"),
        .theme = (enum board_theme)(get_number(scratch, snapshot, "theme") % THEME_COUNT)};
    for (int i = 0; i < (int)(sizeof out->turning_points / sizeof *out->turning_points); i++) {
        uint64_t index = get_number(scratch, snapshot, turn_key(scratch, i));
        if (index > 0 && index < count)
            out->turning_points[out->turning_point_count++] = (int)index;
    }
    for (enum colour side = WHITE; side <= BLACK; side++) {
        out->names[side] = get_text(scratch, snapshot, side_keys[side].name);
        out->handles[side] = get_text(scratch, snapshot, side_keys[side].handle);
        out->side_names[side] = get_side_name(scratch, snapshot, side);
        out->notes[side] = get_text(scratch, snapshot, side_keys[side].note);
    }
    return count > 0;
}

/* The heading is row 0. */
static const char *row_key(struct scratch *scratch, int row, const char *part)
{
    return scratch_printf(scratch, "row %d %s", row, part);
}

/* A cell is a digit for its tone, then its text and a bar. */
static void add_row(struct scratch *scratch, struct buffer *out, int index,
                    const struct score_row *row, int columns)
{
    add_text(out, row_key(scratch, index, "number"), row->number);
    add_text(out, row_key(scratch, index, "name"), row->name);
    add_text(out, row_key(scratch, index, "handle"), row->handle);
    add_text(out, row_key(scratch, index, "points"), row->points);
    add_text(out, row_key(scratch, index, "tie-break"), row->tie_break);
    add_number(scratch, out, row_key(scratch, index, "leads"), row->leads);
    add_text(out, row_key(scratch, index, "cells"), "");
    for (const struct score_cell *cell = row->cells; cell < row->cells + columns; cell++)
        buffer_add(out, scratch_printf(scratch, "%u%s|", cell->tone, cell->text ? cell->text : ""));
}

static struct score_row get_row(struct scratch *scratch, const char *snapshot, int index)
{
    struct score_row row = {
        .number = get_text(scratch, snapshot, row_key(scratch, index, "number")),
        .name = get_text(scratch, snapshot, row_key(scratch, index, "name")),
        .handle = get_text(scratch, snapshot, row_key(scratch, index, "handle")),
        .points = get_text(scratch, snapshot, row_key(scratch, index, "points")),
        .tie_break = get_text(scratch, snapshot, row_key(scratch, index, "tie-break")),
        .leads = get_number(scratch, snapshot, row_key(scratch, index, "leads"))};
    const char *cells = get_text(scratch, snapshot, row_key(scratch, index, "cells"));
    for (int i = 0; i < NARROW_SCORE_COLUMNS && cells && *cells; i++) {
        row.cells[i].tone = (enum tone)((unsigned)(*cells++ - '0') % TONE_COUNT);
        size_t length = strcspn(cells, "|");
        row.cells[i].text = scratch_copy(scratch, cells, length);
        cells += length + (cells[length] == '|');
    }
    return row;
}

const char *snapshot_write_table(struct scratch *scratch, const struct score_table *table)
{
    struct buffer out = {0};
    add_number(scratch, &out, "rows", (uint64_t)table->row_count);
    add_number(scratch, &out, "columns", (uint64_t)table->column_count);
    add_number(scratch, &out, "theme", table->theme);
    add_text(&out, "title", table->title);
    add_row(scratch, &out, 0, &table->heading, table->column_count);
    for (int i = 0; i < table->row_count; i++)
        add_row(scratch, &out, i + 1, &table->rows[i], table->column_count);
    return buffer_finish(&out, scratch);
}

bool snapshot_read_table(struct scratch *scratch, const char *snapshot, struct score_table *out)
{
    uint64_t rows = get_number(scratch, snapshot, "rows"),
             columns = get_number(scratch, snapshot, "columns");
    *out = (struct score_table){
        .theme = (enum board_theme)(get_number(scratch, snapshot, "theme") % THEME_COUNT),
        .title = get_text(scratch, snapshot, "title"),
        .column_count = (int)MIN(columns, NARROW_SCORE_COLUMNS),
        .row_count = (int)MIN(rows, SCORE_ROWS),
        .heading = get_row(scratch, snapshot, 0)};
    for (int i = 0; i < out->row_count; i++)
        out->rows[i] = get_row(scratch, snapshot, i + 1);
    return rows > 0;
}
