#include "bot/chat/people/help.h"

#include "bot/base/choices.h"
#include "bot/chat/dispatch/commands.h"
#include "bot/chat/lobby/invitation.h"

void greet(struct request *request)
{
    if (request->chat.is_group) {
        respond_with(request, (struct reply){.news = say(request, SAY_WELCOME_GROUP)});
        return;
    }
    static const struct {
        enum phrase label;
        const char *command;
    } buttons[] = {
        {SAY_BUTTON_PLAY, "play"}, {SAY_BUTTON_LEARN, "rules"}, {SAY_BUTTON_HELP, "help"}};
    struct reply reply = {.news = say(request, SAY_WELCOME_PRIVATE, request->person.name)};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        reply.choices = choices_add(
            request->scratch, reply.choices,
            &(struct choice){phrase_plain(buttons[i].label),
                             stamped(request, (struct stamp){0}, buttons[i].command), i < 2});
    respond_with(request, reply);
}

void command_start(struct request *request)
{
    if (is_invitation_code(request, request->arguments) && request->person.id)
        command_join(request);
    else
        greet(request);
}

void command_help(struct request *request)
{
    bool in_group = request->chat.is_group;
    struct menu menu = command_menu();
    const char *lines = NULL;
    for (const struct menu_entry *entry = menu.entries; entry < menu.entries + menu.count;
         entry++) {
        const char *name = scratch_printf(request->scratch, MARK_COMMAND "%s", entry->name);
        if (in_group ? entry->in_groups : entry->in_private)
            lines = markup_join(request->scratch, lines, "\n",
                                say(request, SAY_HELP_LINE, name, entry->about));
    }
    respond_with(request,
                 (struct reply){.hint = say(request, SAY_HELP_HINT),
                                .news = say(request, SAY_HELP, lines,
                                            say(request, in_group ? SAY_EXAMPLES_GROUP
                                                                  : SAY_EXAMPLES_PRIVATE))});
}
