#include "rules/pgn_export.h"

#include "rules/fen.h"
#include "rules/out_of_memory.h"
#include "rules/san.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 79, LONGEST_VALUE = 240 };

static void write_tag(FILE *out, const char *name, const char *value)
{
    if (!value)
        return;
    fprintf(out, "[%s \"", name);
    /* It stops between two characters, not within one. */
    for (int size = 0; *value && (size < LONGEST_VALUE - 4 || (*value & 0xc0) == 0x80);
         value++, size++) {
        if (*value == '"' || *value == '\\')
            size += fputc('\\', out) != EOF;
        fputc((unsigned char)*value < ' ' || *value == 0x7f ? ' ' : *value, out);
    }
    fputs("\"]\n", out);
}

static void write_number(FILE *out, const char *name, int number)
{
    if (number > 0)
        fprintf(out, "[%s \"%d\"]\n", name, number);
}

static const char *or_unknown(const char *value)
{
    return value ? value : "?";
}

/* The seven that every game has, then the others in ASCII order. */
static void write_tags(FILE *out, const struct pgn_heading *heading, const struct record *record)
{
    char fen[FEN_SIZE];
    bool is_set_up = !record_starts_normally(record);
    write_tag(out, "Event", or_unknown(heading->event));
    write_tag(out, "Site", or_unknown(heading->site));
    write_tag(out, "Date", heading->date ? heading->date : "????.??.??");
    if (heading->round > 0)
        write_number(out, "Round", heading->round);
    else
        write_tag(out, "Round", "-");
    write_tag(out, "White", or_unknown(heading->names[WHITE]));
    write_tag(out, "Black", or_unknown(heading->names[BLACK]));
    write_tag(out, "Result", heading->result);
    write_number(out, "BlackElo", heading->ratings[BLACK]);
    write_tag(out, "ECO", heading->eco);
    write_tag(out, "FEN", is_set_up ? fen_write(&record->start, fen) : NULL);
    write_tag(out, "Opening", heading->opening);
    write_tag(out, "SetUp", is_set_up ? "1" : NULL);
    write_tag(out, "Termination", heading->termination);
    write_tag(out, "TimeControl", heading->time_control);
    write_number(out, "WhiteElo", heading->ratings[WHITE]);
    fputc('\n', out);
}

static void write_word(FILE *out, size_t *column, const char *word)
{
    bool fits = *column + 1 + strlen(word) <= LONGEST_LINE;
    if (*column > 0)
        fputc(fits ? ' ' : '\n', out);
    *column = (*column > 0 && fits ? *column + 1 : 0) + strlen(word);
    fputs(word, out);
}

static void write_clock(FILE *out, size_t *column, int64_t ms)
{
    char comment[48];
    int seconds = (int)((ms + 999) / 1000);
    snprintf(comment, sizeof comment, "{[%%clk %d:%02d:%02d]}", seconds / 3600, seconds / 60 % 60,
             seconds % 60);
    write_word(out, column, comment);
}

char *pgn_export(const struct pgn_heading *heading, const struct record *record)
{
    char *text = NULL;
    size_t size = 0, column = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        out_of_memory();
    write_tags(out, heading, record);
    struct position pos = record->start;
    bool needs_number = true; /* as Black's move does at the start, and after a comment */
    for (int ply = 0; ply < record->plies; ply++) {
        char number[16], san[SAN_SIZE];
        snprintf(number, sizeof number, "%d%s", pos.move_number, pos.turn == WHITE ? "." : "...");
        if (needs_number || pos.turn == WHITE)
            write_word(out, &column, number);
        write_word(out, &column, san_write(&pos, record->moves[ply], san));
        position_play(&pos, record->moves[ply]);
        needs_number = heading->clocks && heading->clocks[ply] >= 0;
        if (needs_number)
            write_clock(out, &column, heading->clocks[ply]);
    }
    write_word(out, &column, heading->result);
    fputs("\n\n", out);
    if (fclose(out) != 0)
        out_of_memory();
    return text;
}
