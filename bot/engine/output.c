#include "bot/engine/output.h"

#include "rules/uci.h"

#include <inttypes.h>
#include <stdarg.h>

static void end_line(FILE *output)
{
    fputc('\n', output);
    fflush(output);
}

void output_line(FILE *output, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(output, format, arguments);
    va_end(arguments);
    end_line(output);
}

void output_progress(FILE *output, const struct search_result *result, int64_t milliseconds)
{
    bool mate = score_is_mate(result->score);
    fprintf(output, "info depth %d score %s %d nodes %" PRId64 " nps %" PRId64 " time %" PRId64,
            result->depth, mate ? "mate" : "cp",
            mate ? score_mate_moves(result->score) : result->score, result->nodes,
            result->nodes * 1000 / (milliseconds ? milliseconds : 1), milliseconds);
    for (int i = 0; i < result->line.length; i++) {
        char text[UCI_SIZE];
        fprintf(output, "%s %s", i == 0 ? " pv" : "", uci_write(result->line.moves[i], text));
    }
    end_line(output);
}

void output_best_move(FILE *output, struct move move)
{
    char text[UCI_SIZE];
    output_line(output, "bestmove %s", move_is_none(move) ? "0000" : uci_write(move, text));
}
