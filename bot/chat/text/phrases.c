#include "bot/chat/text/phrases.h"

#include "bot/base/buffer.h"
#include "bot/base/markup.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

enum { MAX_PARAMETERS = 9 };

static const char *const english[PHRASE_COUNT] = {
    [NO_PHRASE] = "",
#define PHRASE(name, text) [SAY_##name] = (text),
#include "bot/chat/text/phrases.def"
#undef PHRASE
};

const char *phrase_fill(struct scratch *scratch, enum phrase id, ...)
{
    const char *parameters[MAX_PARAMETERS];
    int count = 0;
    va_list arguments;
    va_start(arguments, id);
    while (count < MAX_PARAMETERS && (parameters[count] = va_arg(arguments, const char *)))
        count++;
    va_end(arguments);

    struct buffer out = {0};
    for (const char *text = english[id]; *text; text++) {
        if (*text == '{') {
            int index = text[1] - '1';
            assert(index >= 0 && index < count && text[2] == '}');
            buffer_add(&out, parameters[index]);
            text += 2;
        } else if (*text == '*' || *text == '`') {
            buffer_add(&out, *text == '*' ? MARK_BOLD : MARK_CODE);
        } else if (*text == '/' && islower((unsigned char)text[1])) {
            buffer_add(&out, MARK_COMMAND);
        } else {
            buffer_add_char(&out, *text);
        }
    }
    return buffer_finish(&out, scratch);
}

const char *phrase_plain(enum phrase id)
{
    return english[id];
}

const char *colour_name(enum colour colour)
{
    return english[SAY_WHITE + colour];
}

const char *piece_name(enum piece piece)
{
    return english[SAY_PAWN + piece];
}

const char *piece_word(enum piece piece)
{
    return english[SAY_A_PAWN + piece];
}

bool is_one_of(const char *folded, const char *words)
{
    for (size_t length; *folded && *words; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        if (strlen(folded) == length && strncmp(folded, words, length) == 0)
            return true;
    }
    return false;
}
