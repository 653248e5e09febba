#include "bot/chat/core/language.h"

static const struct catalogue *or_english(const char *tag)
{
    const struct catalogue *catalogue = catalogue_for(tag);
    return catalogue ? catalogue : IN_ENGLISH;
}

const char *language_tag(const struct request *request, int64_t person,
                         struct person_summary summary)
{
    bool is_sender = person == request->person.id;
    if (catalogue_for(summary.chosen_language))
        return summary.chosen_language;
    if (is_sender && request->event.sender.language)
        return request->event.sender.language;
    if (is_sender && !summary.seen_language && request->chat.is_group)
        return chat_setting(request->store, request->chat.id, "language");
    return summary.seen_language;
}

static const struct catalogue *language_of(const struct request *request, int64_t person)
{
    return or_english(language_tag(request, person, person_summary_of(request->store, person)));
}

const struct catalogue *language_of_sender(const struct request *request)
{
    return language_of(request, request->person.id);
}

const struct catalogue *language_of_chat(const struct request *request, const struct chat *chat)
{
    if (chat->is_group)
        return or_english(chat_setting(request->store, chat->id, "language"));
    if (chat->id == request->chat.id && (request->person.id || request->event.sender.address))
        return language_of_sender(request);
    int64_t person = person_in_private(request->store, chat->id);
    return person ? language_of(request, person) : IN_ENGLISH;
}

const char *spelled(struct request *request, const char *markup)
{
    return markup ? phrases_spell(request->scratch, language_of_sender(request), markup) : NULL;
}
