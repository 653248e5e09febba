#include "bot/chat/text/phrases.h"

#include "bot/base/buffer.h"
#include "bot/base/markup.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

enum { MAX_PARAMETERS = 9, ID_LENGTH = 3 };

/* A phrase is OPEN, its id as three letters, NEXT before each parameter, and CLOSE. */
#define OPEN "\016"
#define NEXT "\017"
#define CLOSE "\020"
#define ID_LETTER(id, place) ('A' + ((id) >> 4 * (place)&15))
#define PACKED(id)                                                                                 \
    {                                                                                              \
        '\016', ID_LETTER(id, 2), ID_LETTER(id, 1), ID_LETTER(id, 0), '\020'                       \
    }

static const char packed[PHRASE_COUNT][ID_LENGTH + 3] = {
#define PHRASE(name, text) [SAY_##name] = PACKED(SAY_##name),
#include "bot/chat/text/phrases.def"
#undef PHRASE
};

static const char *const english[PHRASE_COUNT] = {
    [NO_PHRASE] = "",
#define PHRASE(name, text) [SAY_##name] = (text),
#include "bot/chat/text/phrases.def"
#undef PHRASE
};

const char *phrase_pack(struct scratch *scratch, enum phrase id, ...)
{
    const char *parts[2 * MAX_PARAMETERS + 3] = {scratch_copy(scratch, packed[id], 1 + ID_LENGTH)};
    int count = 1;
    va_list arguments;
    va_start(arguments, id);
    for (const char *next;
         count < 2 * MAX_PARAMETERS && (next = va_arg(arguments, const char *));) {
        parts[count++] = NEXT;
        parts[count++] = next;
    }
    va_end(arguments);
    parts[count] = CLOSE;
    return id == NO_PHRASE ? "" : scratch_join_list(scratch, parts);
}

static void fill(struct buffer *out, const char *text, const char *const *parameters, int count)
{
    for (; *text; text++) {
        if (*text == '{') {
            int index = text[1] - '1';
            assert(index >= 0 && index < count && text[2] == '}');
            buffer_add(out, parameters[index]);
            text += 2;
        } else if (*text == '*' || *text == '`') {
            buffer_add(out, *text == '*' ? MARK_BOLD : MARK_CODE);
        } else if (*text == '/' && islower((unsigned char)text[1])) {
            buffer_add(out, MARK_COMMAND);
        } else {
            buffer_add_char(out, *text);
        }
    }
}

/* Reads up to the end of the text or of a parameter, and leaves *rest there. */
static const char *spell(struct scratch *scratch, const char **rest)
{
    struct buffer out = {0};
    for (;;) {
        size_t length = strcspn(*rest, OPEN NEXT CLOSE);
        buffer_add_bytes(&out, *rest, length);
        *rest += length;
        if (**rest != OPEN[0])
            return buffer_finish(&out, scratch);
        int id = 0, count = 0;
        for (int i = 1; i <= ID_LENGTH; i++)
            id = 16 * id + (*rest)[i] - 'A';
        assert(id > NO_PHRASE && id < PHRASE_COUNT);
        *rest += 1 + ID_LENGTH;
        const char *parameters[MAX_PARAMETERS];
        while (*(*rest)++ == NEXT[0])
            parameters[count++] = spell(scratch, rest);
        fill(&out, english[id], parameters, count);
    }
}

const char *phrases_spell(struct scratch *scratch, const char *markup)
{
    return markup && strchr(markup, OPEN[0]) ? spell(scratch, &markup) : markup;
}

bool phrase_has_word(enum phrase words, const char *folded)
{
    return is_one_of(folded, english[words]);
}

const char *phrase_plain(enum phrase id)
{
    return packed[id];
}

const char *colour_name(enum colour colour)
{
    return packed[SAY_WHITE + colour];
}

const char *piece_name(enum piece piece)
{
    return packed[SAY_PAWN + piece];
}

const char *piece_word(enum piece piece)
{
    return packed[SAY_A_PAWN + piece];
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
