#include "rules/typed.h"

#include "rules/san.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_MOVE = 16 };

void typed_read(const struct position *pos, const char *text, struct typed *out)
{
    out->verdict = TYPED_TALK;
    out->fits.count = 0;
    if (strlen(text) >= LONGEST_MOVE)
        return;
    char word[LONGEST_MOVE];
    memcpy(word, text, strlen(text) + 1);
    struct pattern pattern;
    if (!san_parse(word, &pattern)) {
        word[0] = (char)tolower((unsigned char)word[0]); /* a phone's capital */
        if (!san_parse(word, &pattern))
            return;
    }
    struct move_list legal;
    moves_legal(pos, &legal);
    pattern_match(&pattern, pos, &legal, &out->fits);
    out->verdict = out->fits.count == 0   ? TYPED_ILLEGAL
                   : out->fits.count == 1 ? TYPED_MOVE
                                          : TYPED_AMBIGUOUS;
}
