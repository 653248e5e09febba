#include "bot/chat/help.h"

#include "bot/base/choices.h"
#include "bot/chat/commands.h"
#include "bot/chat/invitation.h"

void greet(struct request *request)
{
    if (request->chat.is_group) {
        respond_with(request, (struct reply){.news = say(request, SAY_WELCOME_GROUP)});
        return;
    }
    struct choice play = {.label = phrase_plain(SAY_BUTTON_PLAY),
                          .data = stamped(request, (struct stamp){0}, "play")};
    struct choice help = {.label = phrase_plain(SAY_BUTTON_HELP),
                          .data = stamped(request, (struct stamp){0}, "help")};
    respond_with(
        request,
        (struct reply){.news = say(request, SAY_WELCOME_PRIVATE, request->person.name),
                       .choices = choices_add(request->scratch,
                                              choices_add(request->scratch, NULL, &play), &help)});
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
