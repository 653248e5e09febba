#include "bot/chat/play/pieces.h"

#include "bot/base/text.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/text/position_text.h"
#include "bot/chat/view/board_reply.h"
#include "rules/typed.h"

#include <string.h>

/* Each part is 0 if it is not asked about; else all that was named of it. */
struct query {
    bitboard squares, ranks, files;
    unsigned pieces, colours;
};

/* A letter from a to h alone is a file, so the bishop must be asked for by name. */
static bool read_word(struct request *request, const char *word, enum language letters,
                      struct query *query)
{
    int square = typed_square(word);
    if (square != NO_SQUARE) {
        query->squares |= square_bit(square);
    } else if (word[0] >= '1' && word[0] <= '8' &&
               (!word[1] || is_one_of(word + 1, "st|nd|rd|th"))) {
        query->ranks |= rank_squares(word[0] - '1');
    } else if (word[0] >= 'a' && word[0] <= 'h' && !word[1]) {
        query->files |= file_squares(word[0] - 'a');
    } else if (phrase_has_word(SAY_WORDS_WHITE, word) || phrase_has_word(SAY_WORDS_BLACK, word)) {
        query->colours |= 1U << (phrase_has_word(SAY_WORDS_WHITE, word) ? WHITE : BLACK);
    } else if (!phrase_has_word(SAY_WORDS_AROUND_PIECES, word)) {
        enum piece piece = PAWN;
        while (piece < NO_PIECE && !phrase_has_word(phrase_for(SAY_WORDS_PAWN, piece), word) &&
               !is_one_of(word, piece == PAWN && letters != DUTCH
                                    ? "p"
                                    : text_fold(request->scratch, language_letter(letters, piece))))
            piece++;
        query->pieces |= 1U << piece;
        return piece != NO_PIECE;
    }
    return true;
}

static const char *describe(struct request *request, const struct position *pos, struct query query,
                            bitboard found)
{
    if (count_squares(query.squares) == 1 && !query.ranks && !query.files && !query.pieces &&
        !query.colours) {
        int square = first_square(query.squares);
        return found ? say(request,
                           phrase_for(colour_on(pos, square) == WHITE ? SAY_HOLDS_WHITE_PAWN
                                                                      : SAY_HOLDS_BLACK_PAWN,
                                      piece_on(pos, square)),
                           square_name(square))
                     : say(request, SAY_SQUARE_EMPTY, square_name(square));
    }
    return position_text_of(request->scratch, pos, query.colours ? query.colours : ~0U, found);
}

void command_pieces(struct request *request, struct match *match)
{
    const struct position *pos = &match->record.now;
    enum language letters = reader_of(request, request->person.id).letters;
    struct query query = {0};
    char *rest = text_fold(request->scratch, request->action.words);
    for (const char *word; (word = strtok_r(rest, " ,-", &rest));) {
        if (!read_word(request, word, letters, &query)) {
            refuse(request, say(request, SAY_BAD_PIECES_QUERY, quoted(request, word)));
            return;
        }
    }
    bitboard area = query.squares | (query.ranks && query.files ? query.ranks & query.files
                                                                : query.ranks | query.files);
    bitboard found = 0;
    FOR_EACH_SQUARE(square, occupied_squares(pos) & (area ? area : ALL_SQUARES))
        if ((!query.pieces || query.pieces >> piece_on(pos, square) & 1) &&
            (!query.colours || query.colours >> colour_on(pos, square) & 1))
            found |= square_bit(square);
    bool is_whole = !*request->action.words;
    const char *text = describe(request, pos, query, found);
    if (is_whole && !match->game.result)
        text = markup_join(
            request->scratch, text, "\n",
            say(request, phrase_for(position_checkers(pos) ? SAY_IN_CHECK_WHITE : SAY_TO_MOVE_WHITE,
                                    pos->turn)));
    board_remark(request, match, (struct reply){.news = text},
                 (struct pointers){.selected = is_whole ? 0 : found});
}
