#include "bot/base/choices.h"

#include "bot/base/text.h"

#include <assert.h>
#include <string.h>

bool choice_is_link(const struct choice *choice)
{
    return text_starts_with(choice->data, "https://");
}

/* A choice is "label<TAB>data<LF>", and an empty line comes before each row. */
const char *choices_add(struct scratch *scratch, const char *choices, const struct choice *choice)
{
    assert(choice_is_link(choice) || strlen(choice->data) <= MAX_CHOICE_DATA);
    return scratch_join(scratch, choices ? choices : "", !choices || choice->starts_row ? "\n" : "",
                        choice->label, "\t", choice->data, "\n");
}

bool choices_next(struct scratch *scratch, const char **choices, struct choice *out)
{
    const char *label = *choices ? *choices + (**choices == '\n') : "";
    const char *tab = strchr(label, '\t');
    const char *end = tab ? strchr(tab, '\n') : NULL;
    if (!end)
        return false;
    *out = (struct choice){.label = scratch_copy(scratch, label, (size_t)(tab - label)),
                           .data = scratch_copy(scratch, tab + 1, (size_t)(end - tab - 1)),
                           .starts_row = label != *choices};
    *choices = end + 1;
    return true;
}
