#include "bot/chat/people/help.h"

#include "bot/chat/core/button.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/lobby/invitation.h"

void greet(struct request *request)
{
    if (request->chat.is_group) {
        respond_with(request, (struct reply){.news = say(request, SAY_WELCOME_GROUP)});
        return;
    }
    static const struct {
        enum phrase label;
        enum verb verb;
    } buttons[] = {
        {SAY_BUTTON_PLAY, DO_PLAY}, {SAY_BUTTON_LEARN, DO_RULES}, {SAY_BUTTON_HELP, DO_HELP}};
    struct reply reply = {.news = say(request, SAY_WELCOME_PRIVATE, request->person.name)};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        reply.choices = with_labelled_button(request, reply.choices, phrase_plain(buttons[i].label),
                                             (struct action){.verb = buttons[i].verb}, i < 2);
    respond_with(request, reply);
}

void command_start(struct request *request)
{
    if (is_invitation_code(request, request->action.words) && request->person.id)
        command_join(request);
    else
        greet(request);
}

void help_show(struct request *request, struct menu menu)
{
    bool in_group = request->chat.is_group;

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
