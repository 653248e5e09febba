#include "bot/base/markup.h"

#include "bot/base/buffer.h"
#include "bot/base/text.h"

#include <stdint.h>
#include <string.h>

const char *markup_mention(struct scratch *scratch, const char *address, const char *name)
{
    return scratch_printf(scratch, MARK_MENTION "%s" MARK_MENTION "%s" MARK_MENTION,
                          text_clean(scratch, address, SIZE_MAX), name);
}

const char *markup_join(struct scratch *scratch, const char *first, const char *separator,
                        const char *second)
{
    if (!first || !second)
        return first ? first : second;
    return scratch_join(scratch, first, separator, second);
}

const char *markup_under_block(struct scratch *scratch, const char *block, const char *text)
{
    return scratch_join(scratch, MARK_BLOCK, block, MARK_BLOCK "\n", text);
}

static void add_text(struct buffer *out, const char *text, size_t length, bool html)
{
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (size_t i = 0; i < length; i++) {
        const char *found = html ? strchr(special, text[i]) : NULL;
        if (found)
            buffer_add(out, entities[found - special]);
        else
            buffer_add_char(out, text[i]);
    }
}

/* Each add_ function below takes the text after a mark, and returns how much of it it used. */
static size_t add_command(struct buffer *out, const char *name, const struct markup_style *style)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz");
    const char *suffix = style->command_suffix ? style->command_suffix : "";
    buffer_add(out, style->command_prefix ? style->command_prefix : "/");
    buffer_add_bytes(out, name, length);
    add_text(out, suffix, strlen(suffix), style->html);
    return length;
}

static size_t add_mention(struct buffer *out, const char *address, const struct markup_style *style)
{
    size_t address_length = strcspn(address, MARK_MENTION);
    const char *name = address + address_length + (address[address_length] != '\0');
    size_t name_length = strcspn(name, MARK_MENTION);
    bool linked = style->html && style->mention_url;
    if (linked) {
        buffer_add(out, "<a href=\"");
        buffer_add(out, style->mention_url);
        add_text(out, address, address_length, true);
        buffer_add(out, "\">");
    }
    add_text(out, name, name_length, style->html);
    buffer_add(out, linked ? "</a>" : "");
    return (size_t)(name - address) + name_length + (name[name_length] != '\0');
}

const char *markup_write(struct scratch *scratch, const char *markup,
                         const struct markup_style *style)
{
    static const char paired[] = MARK_BOLD MARK_CODE MARK_BLOCK;
    static const char *const tags[][2] = {
        {"<b>", "</b>"}, {"<code>", "</code>"}, {"<pre>", "</pre>"}};
    bool is_open[3] = {false};
    struct buffer out = {0};
    while (*markup) {
        const char *here = markup++;
        const char *pair = strchr(paired, *here);
        if (pair) {
            buffer_add(&out, style->html ? tags[pair - paired][is_open[pair - paired]] : "");
            is_open[pair - paired] ^= true;
        } else if (*here == MARK_COMMAND[0]) {
            markup += add_command(&out, markup, style);
        } else if (*here == MARK_MENTION[0]) {
            markup += add_mention(&out, markup, style);
        } else if (*here == '\n' && style->line_break &&
                   !is_open[strchr(paired, MARK_BLOCK[0]) - paired]) {
            buffer_add(&out, style->line_break);
        } else {
            add_text(&out, here, 1, style->html);
        }
    }
    return buffer_finish(&out, scratch);
}

const char *markup_next_mention(struct scratch *scratch, const char **markup)
{
    const char *before = strchr(*markup, MARK_MENTION[0]);
    const char *between = before ? strchr(before + 1, MARK_MENTION[0]) : NULL;
    const char *after = between ? strchr(between + 1, MARK_MENTION[0]) : NULL;
    if (!after)
        return NULL;
    *markup = after + 1;
    return scratch_copy(scratch, before + 1, (size_t)(between - before - 1));
}
