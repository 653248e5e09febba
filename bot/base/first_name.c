#include "bot/base/first_name.h"

#include "bot/base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { SHORTEST_HANDLE = 4 }; /* a shorter one is nobody's on Telegram, and a common first name */

enum role { FORBIDDEN, LETTER, ACCENT, JOINER, ORNAMENT };

/* Of the modifier letters, some pass for a dot or a colon, so only those of names count. */
static enum role role_of(int32_t character)
{
    switch (character) {
    case 0x02bc: /* Ukrainian's apostrophe */
    case 0x3005: /* Japanese repeats and lengthens with these two */
    case 0x30fc:
        return LETTER;
    case '-':
    case '\'':
    case 0x2019:
    case 0x200c: /* Persian and Hindi shape their letters with these two */
    case 0x200d:
        return JOINER;
    case ',':
    case '!':
    case 0xfe0f: /* asks for an emoji's colours */
        return ORNAMENT;
    default:
        break;
    }
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LO:
        return LETTER;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
        return ACCENT;
    case UTF8PROC_CATEGORY_SO:
    case UTF8PROC_CATEGORY_SK:
        return ORNAMENT;
    default:
        return FORBIDDEN;
    }
}

/* NULL if the word is no name. */
static const char *letters_of(struct scratch *scratch, const char *word)
{
    const char *start = NULL, *end = NULL;
    bool is_over = false;
    for (int count = 0; *word;) {
        int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)word, -1, &character);
        enum role role = size > 0 ? role_of(character) : FORBIDDEN;
        if (role == FORBIDDEN || (role == LETTER && is_over))
            return NULL;
        start = !start && role == LETTER ? word : start;
        word += size;
        is_over |= start && role == ORNAMENT;
        if (start && !is_over && ++count > LONGEST_FIRST_NAME)
            return NULL;
        if (start && !is_over && role != JOINER)
            end = word;
    }
    return start ? scratch_copy(scratch, start, (size_t)(end - start)) : NULL;
}

const char *first_name_of(struct scratch *scratch, const char *name, const char *handle)
{
    const char *first = letters_of(scratch, scratch_copy(scratch, name, strcspn(name, " ")));
    if (!first || !*text_fold(scratch, first)) /* some letters are invisible */
        return NULL;
    const char *user = handle ? scratch_copy(scratch, handle, strcspn(handle, ":")) : "";
    return strlen(user) >= SHORTEST_HANDLE && text_equal(first, user) ? NULL : first;
}
