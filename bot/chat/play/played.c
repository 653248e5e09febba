#include "bot/chat/play/played.h"

#include "bot/base/text_key.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/text/move_text.h"

#include <stdlib.h>

enum { MOVES_A_PAGE = 150, MOVES_A_PAGE_IN_WORDS = 25 }; /* either fits into one message */

/* A line for each move of White's with Black's answer. */
static const char *page_text(struct request *request, const struct record *record,
                             const struct reader *reader, int first, int last)
{
    struct scratch *scratch = request->scratch;
    struct position pos = record->start;
    const char *lines = NULL;
    for (int ply = 0; ply < record->plies && pos.move_number <= last;
         position_play(&pos, record->moves[ply++])) {
        struct move move = record->moves[ply];
        bool starts_line = pos.turn == WHITE || !lines;
        if (pos.move_number < first)
            continue;
        const char *text =
            !reader->wants_words
                ? (starts_line ? move_numbered : move_notation)(scratch, reader, &pos, move)
                : scratch_join(scratch,
                               starts_line ? scratch_printf(scratch, "%d. ", pos.move_number) : "",
                               move_sentence(scratch, &pos, move));
        lines = markup_join(scratch, lines, starts_line ? "\n" : " ", text);
    }
    return lines;
}

void command_played(struct request *request, struct match *match)
{
    const struct record *record = &match->record;
    const char *words = request->action.words;
    if (refuse_if(request, record->plies > 0 ? NULL : say(request, SAY_NO_MOVES_YET)))
        return;
    char key[TEXT_KEY_SIZE], *end = NULL;
    long asked = strtol(text_key(words, key), &end, 10);
    int final = record->now.move_number - (record->now.turn == WHITE);
    if (*words && (*end || asked < 1 || asked > final)) {
        refuse(request, say(request, SAY_NO_SUCH_MOVE_NUMBER, quoted(request, words),
                            decimal(request, final)));
        return;
    }
    struct reader reader = reader_of(request, request->person.id);
    int first = asked > record->start.move_number ? (int)asked : record->start.move_number;
    int next = first + (reader.wants_words ? MOVES_A_PAGE_IN_WORDS : MOVES_A_PAGE);
    respond(
        request,
        markup_join(
            request->scratch,
            say(request, SAY_MOVES_SO_FAR, page_text(request, record, &reader, first, next - 1)),
            "\n", next <= final ? say(request, SAY_MORE_MOVES, decimal(request, next)) : NULL));
}
