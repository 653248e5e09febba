#include "bot/chat/people/help.h"

#include "bot/chat/core/button.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/text/move_text.h"

static const struct {
    const char *name; /* what its button sends */
    enum phrase title, text;
} topics[TOPIC_COUNT] = {
    [ON_TYPING] = {"typing", SAY_TOPIC_TYPING, SAY_HELP_TYPING},
    [ON_POSITION] = {"position", .title = SAY_TOPIC_POSITION},
    [ON_COMPUTER] = {"computer", .title = SAY_TOPIC_COMPUTER},
    [ON_FRIENDS] = {"friends", .title = SAY_TOPIC_FRIENDS},
    [ON_LEARNING] = {"learning", .title = SAY_TOPIC_LEARNING},
    [ON_RECORDS] = {"records", .title = SAY_TOPIC_RECORDS},
    [ON_PREFERENCES] = {"preferences", .title = SAY_TOPIC_PREFERENCES},
};

static const char *line_of(struct request *request, const struct help_entry *entry)
{
    return say(request, SAY_HELP_LINE, command_text(request, entry->verb),
               phrase_plain(entry->about));
}

/* With NO_TOPIC, those of the first screen. */
static const char *lines_on(struct request *request, const struct help_entry *entries, int count,
                            enum topic topic)
{
    const char *lines = NULL;
    for (const struct help_entry *entry = entries; entry < entries + count; entry++)
        if (entry->is_for_here && (topic ? entry->topic == topic : entry->is_on_first_screen))
            lines = markup_join(request->scratch, lines, "\n", line_of(request, entry));
    return lines;
}

static void respond_with_topics(struct request *request, const char *text)
{
    struct reply reply = {.hint = say(request, SAY_HELP_HINT)};
    const char *titles = NULL;
    for (enum topic topic = ON_TYPING; topic < TOPIC_COUNT; topic++) {
        const char *title = phrase_plain(topics[topic].title);
        titles = list_add(request->scratch, titles, title, topic == TOPIC_COUNT - 1, SAY_LIST_OR);
        reply.choices = with_labelled_button(request, reply.choices, title,
                                             (struct action){DO_HELP, .words = topics[topic].name},
                                             topic % 3 == ON_TYPING);
    }
    reply.news = markup_join(request->scratch, text, "\n\n", say(request, SAY_HELP_MORE, titles));
    respond_with(request, reply);
}

void help_show(struct request *request, const struct help_entry *entries, int count)
{
    const char *words = request->action.words;
    enum topic topic = TOPIC_COUNT - 1;
    while (topic && !phrase_has_word(topics[topic].title, words))
        topic--;
    const char *lines = lines_on(request, entries, count, topic);
    if (!topic) {
        respond_with_topics(request, *words ? say(request, SAY_UNKNOWN_HELP, quoted(request, words))
                                            : say(request, SAY_HELP, lines));
        return;
    }
    const char *text =
        markup_join(request->scratch, topics[topic].text ? phrase_plain(topics[topic].text) : NULL,
                    "\n\n", lines);
    respond_with(request, (struct reply){.news = say(request, SAY_HELP_TOPIC,
                                                     phrase_plain(topics[topic].title), text)});
}

void help_on_command(struct request *request, const struct help_entry *entry)
{
    enum verb verb = entry->verb;
    const char *details = entry->details ? phrase_plain(entry->details) : NULL;
    if (verb == DO_PLAY || verb == DO_CHALLENGE || verb == DO_INVITE || verb == DO_SEEK ||
        verb == DO_TOURNAMENT)
        details = markup_join(request->scratch, details, "\n", phrase_plain(SAY_CLOCK_TIP));
    respond_with(request,
                 (struct reply){.news = markup_join(request->scratch, line_of(request, entry),
                                                    "\n\n", details)});
}
