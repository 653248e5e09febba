#include "bot/chat/text/phrases.h"

#include "bot/base/buffer.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/base/text_key.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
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
#define ENTRY(name, ...) [SAY_##name] = PACKED(SAY_##name),
#include "bot/chat/text/phrases.def"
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

/* A phrase that has plural forms has its count as the first parameter. */
static const char *form_of(const struct catalogue *catalogue, int id, const char *count)
{
    const char *text = catalogue->texts[id];
    if (!text)
        return form_of(IN_ENGLISH, id, count);
    int form = count && strchr(text, NEXT_PLURAL_FORM[0])
                   ? catalogue->plural_form(labs(strtol(count, NULL, 10)))
                   : 0;
    for (const char *next; form-- > 0 && (next = strchr(text, NEXT_PLURAL_FORM[0]));)
        text = next + 1;
    return text;
}

static const char *as_coded(struct scratch *scratch, char code, const char *parameter)
{
    if (code == PUT_CAPITALISED[0])
        return text_capitalise(scratch, parameter);
    if (code == PUT_ISOLATED[0] && !strchr(parameter, '\n') && !text_has_right_to_left(parameter))
        return scratch_join(scratch, LEFT_TO_RIGHT_ISOLATE, parameter, END_OF_ISOLATE);
    return parameter;
}

static void fill(struct scratch *scratch, struct buffer *out, const char *text,
                 const char *const *parameters, int count)
{
    for (;; text += 2) {
        size_t length = strcspn(text, PUT_PARAMETER PUT_CAPITALISED PUT_ISOLATED NEXT_PLURAL_FORM);
        buffer_add_bytes(out, text, length);
        text += length;
        if (!*text || *text == NEXT_PLURAL_FORM[0])
            return;
        int index = text[1] - '0';
        assert(index >= 0 && index < count);
        buffer_add(out, as_coded(scratch, *text, parameters[index]));
    }
}

/* Reads up to the end of the text or of a parameter, and leaves *rest there. */
static const char *spell(struct scratch *scratch, const struct catalogue *catalogue,
                         const char **rest)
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
            parameters[count++] = spell(scratch, catalogue, rest);
        fill(scratch, &out, form_of(catalogue, id, count > 0 ? parameters[0] : NULL), parameters,
             count);
    }
}

const char *phrases_spell(struct scratch *scratch, const struct catalogue *catalogue,
                          const char *markup)
{
    return markup && strchr(markup, OPEN[0]) ? spell(scratch, catalogue, &markup) : markup;
}

const char *phrase_words(enum phrase words)
{
    return catalogue_words[words] ? catalogue_words[words] : "";
}

bool phrase_has_word(enum phrase words, const char *text)
{
    return is_one_of(text_key(text, (char[TEXT_KEY_SIZE]){0}), phrase_words(words));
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
