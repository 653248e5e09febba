#include "bot/chat/dispatch/typed_command.h"

#include "bot/base/text.h"
#include "bot/base/text_key.h"
#include "bot/chat/core/access.h"
#include "bot/chat/dispatch/command_table.h"
#include "bot/chat/dispatch/commands.h"
#include "bot/chat/play/move.h"

#include <string.h>

/* NULL if none is near enough to be a slip, which is about one letter in three. */
static const char *nearest_name(struct request *request, const char *typed)
{
    const char *nearest = NULL;
    size_t fewest = (strlen(typed) + 1) / 3 + 1;
    for (const struct command *command = commands; command < commands + command_count; command++) {
        char *names = scratch_printf(request->scratch, "%s|%s", verb_name(command->verb),
                                     command->other_names ? command->other_names : "");
        for (const char *name; !(command->flags & (NOT_TYPED | FINAL | FOR_OPERATORS)) &&
                               (name = strtok_r(names, "|", &names));) {
            bool is_shortened = strlen(typed) >= 3 && text_starts_with(name, typed);
            size_t slips = is_shortened ? 1 : text_distance(typed, name);
            if (slips < fewest) {
                fewest = slips;
                nearest = name;
            }
        }
    }
    return nearest;
}

static void refuse_unknown(struct request *request, const char *name)
{
    const char *nearest = nearest_name(request, name);
    refuse(request, nearest ? say(request, SAY_DID_YOU_MEAN_COMMAND,
                                  scratch_printf(request->scratch, MARK_COMMAND "%s", nearest))
                            : say(request, SAY_UNKNOWN_COMMAND));
}

static struct action typed_action(struct request *request, const struct command *command,
                                  const char *words)
{
    if (!(command->flags & TAKES_TEXT))
        words = text_with_ascii_digits(scratch_string(request->scratch, words));
    struct action action = {command->verb, request->stamp, .words = words};
    if (command->flags & NUMBERED && *words && !words[strspn(words, "0123456789")])
        action.words = scratch_join(request->scratch, "#", words);
    if (command->need != NEEDS_NO_GAME || command->flags & NAMES_GAME)
        action_take_game_number(request->scratch, &action);
    return action;
}

void command_run(struct request *request, const char *line)
{
    size_t length = strcspn(line, " ");
    const char *name = text_fold(request->scratch, scratch_copy(request->scratch, line, length));
    const struct command *command = command_named(name);
    if (command && command->flags & FOR_OPERATORS) {
        if (!sender_is_operator(request)) {
            command = NULL;
        } else if (request->chat.is_group) { /* where "/ban" is most often another bot's */
            if (request_is_addressed(request))
                refuse(request, say(request, SAY_OPERATORS_IN_PRIVATE));
            return;
        }
    }
    struct action action = command ? (struct action){0} : bare_move(request, line); /* "/e4" */
    if (!command && !action.verb && request_is_addressed(request))                  /* "/ayuda" */
        command = command_for_plain_words(name);
    if (command)
        action = typed_action(request, command, line + length + (line[length] == ' '));
    if (action.verb)
        command_perform(request, action, BY_TYPING);
    else if (request_is_addressed(request)) /* else it may be another bot's */
        refuse_unknown(request, name);
}
