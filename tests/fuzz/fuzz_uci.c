/* The input is what an engine writes. */
#include "bot/base/text.h"
#include "bot/service/uci_client.h"
#include "rules/uci.h"
#include "tests/fuzz/check.h"

#include <stdlib.h>

enum { MATE_SCORE = 9000 };

/* A pipe hands the bytes over in pieces of any size. */
static bool listen_in_pieces(const uint8_t *data, size_t size, size_t piece,
                             struct uci_answer *answer)
{
    struct buffer output = {0};
    bool is_answered = false;
    for (size_t at = 0; at < size && !is_answered; at += piece) {
        buffer_add_bytes(&output, data + at, size - at < piece ? size - at : piece);
        is_answered = uci_listen(answer, &output);
    }
    buffer_free(&output);
    return is_answered;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct uci_answer whole = {0}, cut = {0};
    bool is_answered = listen_in_pieces(data, size, size, &whole);
    CHECK(listen_in_pieces(data, size, 1 + size % 16, &cut) == is_answered);
    CHECK(text_equal(whole.move, cut.move) && text_equal(whole.remark, cut.remark));
    CHECK(text_equal(whole.line, cut.line));
    CHECK(whole.has_score == cut.has_score && whole.score == cut.score);
    CHECK(abs(whole.score) <= (whole.has_score ? MATE_SCORE : 0));
    CHECK(is_answered || !*whole.move);

    struct position start = position_start();
    struct move move;
    if (uci_read(&start, whole.move, &move))
        CHECK(is_legal(&start, move) &&
              text_equal(uci_write(move, (char[UCI_SIZE]){0}), whole.move));
    return 0;
}
