#include "deploy/catalogues/notation.h"

#include "bot/base/markup.h"
#include "bot/base/text.h"

#include <ctype.h>
#include <string.h>

#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

struct compiling {
    struct scratch *scratch;
    const struct phrase_entry *entry;
    struct buffer *out;
    bool is_right_to_left, in_bold, in_code;
    const char *problem;
};

static bool is_in_english(const struct phrase_entry *entry, const char *piece)
{
    return strstr(entry->text, piece) || (entry->plural && strstr(entry->plural, piece));
}

static int parameter_number(struct scratch *scratch, const char *parameters, const char *name)
{
    char *rest = scratch_string(scratch, parameters);
    for (int number = 0; rest; number++)
        if (text_equal(strsep(&rest, " "), name))
            return *name ? number : -1;
    return -1;
}

/* Each add_ function returns how much of the text it has used. */
static size_t add_parameter(struct compiling *c, const char *text, bool is_capital)
{
    size_t length = strspn(text + 1, LETTERS "_");
    const char *place = scratch_copy(c->scratch, text, length + 1 + (text[length + 1] == '}'));
    int number = parameter_number(c->scratch, c->entry->parameters,
                                  scratch_copy(c->scratch, text + 1, length));
    if (text[length + 1] != '}' || number < 0 || !is_in_english(c->entry, place))
        c->problem = scratch_printf(c->scratch, "%s is not one of its placeholders", place);
    buffer_add(c->out, c->is_right_to_left && !c->in_code ? PUT_ISOLATED
                       : is_capital                       ? PUT_CAPITALISED
                                                          : PUT_PARAMETER);
    buffer_add_char(c->out, (char)('0' + number));
    return strlen(place);
}

static size_t add_command(struct compiling *c, const char *text)
{
    const char *command = scratch_copy(c->scratch, text, 1 + strspn(text + 1, LETTERS));
    bool is_isolated = c->is_right_to_left && !c->in_code;
    if (!is_in_english(c->entry, command))
        c->problem = scratch_printf(c->scratch, "the command %s is not in the English", command);
    buffer_add(c->out, scratch_join(c->scratch, is_isolated ? LEFT_TO_RIGHT_ISOLATE : "",
                                    MARK_COMMAND, command + 1, is_isolated ? END_OF_ISOLATE : ""));
    return strlen(command);
}

/* The isolate stays outside, since people copy what is inside. */
static size_t add_backtick(struct compiling *c)
{
    c->in_code ^= true;
    buffer_add(c->out, c->is_right_to_left && c->in_code ? LEFT_TO_RIGHT_ISOLATE : "");
    buffer_add(c->out, MARK_CODE);
    buffer_add(c->out, c->is_right_to_left && !c->in_code ? END_OF_ISOLATE : "");
    return 1;
}

static size_t add_next(struct compiling *c, const char *text, char before)
{
    if (*text == '{' || (*text == '^' && text[1] == '{'))
        return (*text == '^') + add_parameter(c, text + (*text == '^'), *text == '^');
    if (*text == '/' && islower((unsigned char)text[1]) && !isalnum((unsigned char)before))
        return add_command(c, text);
    if (*text == '`')
        return add_backtick(c);
    if (*text == '}')
        c->problem = "a } closes no placeholder";
    if ((unsigned char)*text < ' ' && (*text != '\n' || !is_in_english(c->entry, "\n")))
        c->problem =
            "it has a tab or a control character, or a line break where the English has none";
    c->in_bold ^= *text == '*';
    buffer_add_char(c->out, *text == '*' ? MARK_BOLD[0] : *text);
    return 1;
}

const char *notation_compile(struct scratch *scratch, const struct phrase_entry *entry,
                             const char *text, bool is_right_to_left, struct buffer *out)
{
    struct compiling c = {scratch, entry, out, .is_right_to_left = is_right_to_left};
    for (char before = '\n'; *text && !c.problem; before = text[-1]) {
        /* A line takes its direction from its first letter, which may be a name's or a move's. */
        if (is_right_to_left && before == '\n' && *text != '\n' && isascii(*text) &&
            text_has_right_to_left(scratch_copy(scratch, text, strcspn(text, "\n"))))
            buffer_add(out, RIGHT_TO_LEFT_MARK);
        text += add_next(&c, text, before);
    }
    return c.problem ? c.problem : c.in_bold || c.in_code ? "a * or a ` is not closed" : NULL;
}
