#include "bot/chat/core/action.h"

#include "bot/base/markup.h"
#include "bot/base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static const char *const names[VERB_COUNT] = {
#define VERB(verb, name) [DO_##verb] = (name),
    VERBS(VERB)
#undef VERB
};

/* The text is "GAME.REVISION.CHALLENGE VERB CHOICE NUMBER SQUARES WORDS #GAME", less the parts that
 * the verb does not have or the action leaves empty. */
static const struct form {
    const char *choices[CHOICE_COUNT];
    enum { NO_NUMBER, NUMBER_ALWAYS, NUMBER_AFTER_CHOICE } number;
    bool has_squares;
} forms[VERB_COUNT] = {
    [DO_PLAY] = {.choices = {[CHOSE_YES] = "new"}},
    [DO_REMATCH] = {.choices = {[CHOSE_YES] = "new"}},
    [DO_ACCEPT] = {.choices = {[CHOSE_YES] = "private"}},
    [DO_JOIN] = {.choices = {[CHOSE_YES] = "private"}},
    [DO_FORFEIT] = {.choices = {[CHOSE_YES] = "yes", "no"}},
    [DO_FORGETME] = {.choices = {[CHOSE_YES] = "yes", "no"}},
    [DO_DRAW] = {.choices = {[CHOSE_YES] = "accept", "decline", "cancel"},
                 .number = NUMBER_AFTER_CHOICE},
    [DO_TAKEBACK] = {.choices = {[CHOSE_YES] = "accept", "decline", "cancel"}},
    [DO_ANNOUNCE] = {.choices = {[CHOSE_YES] = "yes", "no"}, .number = NUMBER_AFTER_CHOICE},
    [DO_SEEK] = {.choices = {[CHOSE_TO_WITHDRAW] = "cancel"}},
    [DO_IF] = {.choices = {[CHOSE_YES] = "keep!", "drop!"}}, /* unlike any typed line */
    [DO_PHRASE] = {.number = NUMBER_ALWAYS},
    [DO_MUTE] = {.number = NUMBER_ALWAYS},
    [DO_UNMUTE] = {.number = NUMBER_ALWAYS},
    [DO_BLOCK] = {.number = NUMBER_ALWAYS},
    [DO_UNBLOCK] = {.number = NUMBER_ALWAYS},
    [DO_PANEL] = {.number = NUMBER_ALWAYS},
    [DO_STANDINGS] = {.number = NUMBER_ALWAYS},
    [DO_CHECK_TRY] = {.number = NUMBER_ALWAYS, .has_squares = true},

    [DO_MENU] = {.choices = {[CHOSE_NO] = "close"}},
    [DO_PICK] = {.has_squares = true},
    [DO_CONFIRM] = {.has_squares = true},
    [DO_CHOOSE] = {.has_squares = true},
};

const char *verb_name(enum verb verb)
{
    return names[verb];
}

void action_take_game_number(struct scratch *scratch, struct action *action)
{
    const char *text = action->words;
    for (const char *mark = strchr(text, '#'); mark; mark = strchr(mark + 1, '#')) {
        size_t digits = strspn(mark + 1, DIGITS);
        const char *rest = mark + 1 + digits;
        if (digits == 0 || (mark > text && mark[-1] != ' ') || (*rest && *rest != ' '))
            continue;
        int64_t number = strtoll(mark + 1, NULL, 10);
        action->game = number ? number : NO_SUCH_GAME;
        action->words = text_clean(
            scratch, scratch_printf(scratch, "%.*s%s", (int)(mark - text), text, rest), SIZE_MAX);
        return;
    }
}

const char *action_write_bare(struct scratch *scratch, struct action action)
{
    const char *text = names[action.verb];
    const char *parts[] = {
        forms[action.verb].choices[action.choice],
        action.number ? scratch_printf(scratch, "%" PRId64, action.number) : NULL, action.squares,
        action.words, action.game > 0 ? scratch_printf(scratch, "#%" PRId64, action.game) : NULL};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (parts[i] && *parts[i])
            text = markup_join(scratch, text, " ", parts[i]);
    return text;
}

const char *action_write(struct scratch *scratch, struct action action)
{
    return scratch_printf(scratch, "%" PRId64 ".%" PRId64 ".%" PRId64 " %s", action.stamp.game,
                          action.stamp.revision, action.stamp.challenge,
                          action_write_bare(scratch, action));
}

/* If *text starts with that word, moves past it. */
static bool take_word(const char **text, const char *word)
{
    size_t length = strcspn(*text, " ");
    if (!word || strlen(word) != length || strncmp(*text, word, length) != 0)
        return false;
    *text += length + ((*text)[length] == ' ');
    return true;
}

struct action action_read_bare(struct scratch *scratch, const char *text)
{
    struct action action = {.squares = "", .words = ""};
    for (enum verb verb = 0; verb < VERB_COUNT && !action.verb; verb++)
        action.verb = take_word(&text, names[verb]) ? verb : DO_NOTHING;
    const struct form *form = &forms[action.verb];
    for (enum answer_choice choice = 0; choice < CHOICE_COUNT && !action.choice; choice++)
        action.choice = take_word(&text, form->choices[choice]) ? choice : CHOSE_NOTHING;
    if (form->number == NUMBER_ALWAYS || (form->number == NUMBER_AFTER_CHOICE && action.choice)) {
        const char *digits = scratch_copy(scratch, text, strspn(text, DIGITS));
        action.number = take_word(&text, digits) ? strtoll(digits, NULL, 10) : 0;
    }
    if (form->has_squares)
        action.squares = text;
    else
        action.words = text;
    action_take_game_number(scratch, &action);
    return action;
}

struct action action_read(struct scratch *scratch, const char *data)
{
    int64_t numbers[3];
    for (int i = 0; i < 3; i++) {
        size_t digits = strspn(data, DIGITS);
        if (digits == 0 || data[digits] != (i < 2 ? '.' : ' '))
            return action_read_bare(scratch, "");
        numbers[i] = strtoll(data, NULL, 10);
        data += digits + 1;
    }
    struct action action = action_read_bare(scratch, data);
    action.stamp = (struct stamp){numbers[0], numbers[1], numbers[2]};
    return action;
}
