#include "tests/fuzz/check.h"

#include "bot/base/markup.h"
#include "rules/moves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

void check_failed(const char *condition, const char *file, int line)
{
    dprintf(STDERR_FILENO, "%s:%d: check failed: %s\n", file, line, condition);
    abort();
}

bool is_utf8(const char *text)
{
    while (*text) {
        int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &character);
        if (size < 0)
            return false;
        text += size;
    }
    return true;
}

static bool has_only_controls(const char *text, const char *allowed)
{
    for (const unsigned char *next = (const unsigned char *)text; *next; next++) {
        bool is_control = *next < ' ' || *next == 0x7f || (*next == 0xc2 && next[1] < 0xa0);
        if (is_control && !strchr(allowed, *next))
            return false;
    }
    return true;
}

bool is_plain(const char *text)
{
    return is_utf8(text) && has_only_controls(text, "");
}

static int count_marks(const char *text, const char *mark)
{
    int count = 0;
    for (; (text = strchr(text, *mark)); text++)
        count++;
    return count;
}

bool is_markup(const char *text)
{
    return is_utf8(text) &&
           has_only_controls(text, "\n" MARK_BOLD MARK_CODE MARK_BLOCK MARK_COMMAND MARK_MENTION) &&
           count_marks(text, MARK_BOLD) % 2 == 0 && count_marks(text, MARK_CODE) % 2 == 0 &&
           count_marks(text, MARK_BLOCK) % 2 == 0 && count_marks(text, MARK_MENTION) % 3 == 0;
}

bool is_legal(const struct position *pos, struct move move)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    return moves_contain(&legal, move);
}

bool is_same_position(const struct position *a, const struct position *b)
{
    return memcmp(a->board, b->board, sizeof a->board) == 0 &&
           a->by_colour[WHITE] == b->by_colour[WHITE] && a->turn == b->turn &&
           a->castling == b->castling && position_identity(a) == position_identity(b) &&
           a->quiet_plies == b->quiet_plies && a->move_number == b->move_number;
}
