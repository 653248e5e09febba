#include "bot/chat/core/preferences.h"

#include "bot/base/text.h"
#include "bot/base/text_key.h"

#include <stdlib.h>
#include <string.h>

const struct preference_kind preference_kinds[PREFERENCE_COUNT] = {
    [PREFER_LANGUAGE] = {"language", SAY_SETTING_LANGUAGE, OF_GROUP_OR_PERSON,
                         .follows_language = true},
    [PREFER_LETTERS] = {"letters", SAY_SETTING_LETTERS, .follows_language = true,
                        .values = {[ENGLISH] = {"en|english", SAY_LETTERS_EN},
                                   [GERMAN] = {"de|deutsch|german", SAY_LETTERS_DE},
                                   [SPANISH] = {"es|español|spanish", SAY_LETTERS_ES},
                                   [FRENCH] = {"fr|français|french", SAY_LETTERS_FR},
                                   [ITALIAN] = {"it|italiano|italian", SAY_LETTERS_IT},
                                   [DUTCH] = {"nl|nederlands|dutch", SAY_LETTERS_NL},
                                   [PORTUGUESE] = {"pt|português|portuguese", SAY_LETTERS_PT},
                                   [RUSSIAN] = {"ru|русский|russian", SAY_LETTERS_RU},
                                   [UKRAINIAN] = {"uk|українська|ukrainian", SAY_LETTERS_UK}}},
    [PREFER_WORDS] = {"words", SAY_SETTING_WORDS,
                      .values = {{"off|no", SAY_OFF}, {"on|yes", SAY_ON}}},
    [PREFER_PICTURES] =
        {"pictures", SAY_SETTING_PICTURES,
         .values = {[PICTURES_ON] = {"on|yes", SAY_ON}, [PICTURES_OFF] = {"off|no", SAY_OFF}}},
    [PREFER_THEME] = {"theme", SAY_SETTING_THEME,
                      .values = {[THEME_WOOD] = {"wood|brown", SAY_THEME_WOOD},
                                 [THEME_BLUE] = {"blue", SAY_THEME_BLUE},
                                 [THEME_CONTRAST] = {"contrast|high contrast|high-contrast",
                                                     SAY_THEME_CONTRAST}}},
    [PREFER_ORIENTATION] = {"orientation", SAY_SETTING_ORIENTATION,
                            .values = {{"auto|automatic|off", SAY_ORIENTATION_AUTO},
                                       {"white", SAY_ORIENTATION_WHITE},
                                       {"black", SAY_ORIENTATION_BLACK}}},
    [PREFER_CONFIRM] = {"confirm", SAY_SETTING_CONFIRM,
                        .values = {{"off|no", SAY_OFF}, {"on|yes", SAY_ON}}},
    [PREFER_WARNINGS] =
        {"warnings", SAY_SETTING_WARNINGS,
         .values = {[WARNINGS_ON] = {"on|yes", SAY_ON}, [WARNINGS_OFF] = {"off|no", SAY_OFF}}},
    [PREFER_RULES] = {"rules", SAY_SETTING_RULES, OF_CHAT,
                      .values = {{"classic", SAY_RULES_CLASSIC}, {"fide", SAY_RULES_FIDE}}},
    [PREFER_BOARDS] = {"boards", SAY_SETTING_BOARDS, OF_GROUP,
                       .values = {[BOARDS_DELETED] = {"delete", SAY_BOARDS_DELETED},
                                  [BOARDS_KEPT] = {"keep", SAY_BOARDS_KEPT},
                                  [BOARDS_QUIET] = {"quiet", SAY_BOARDS_QUIET}}},
    [PREFER_TOPIC] = {"topic", SAY_SETTING_TOPIC, OF_GROUP,
                      .values = {[TOPIC_ANY] = {"any|all|off|anywhere", SAY_TOPIC_IS_ANY},
                                 [TOPIC_HERE] = {"here|this|on", SAY_TOPIC_IS_ONE}}},
};

const char *preference_word(struct scratch *scratch, enum preference preference, int value)
{
    if (value == AUTOMATIC)
        return "auto";
    if (preference == PREFER_LANGUAGE)
        return value < catalogue_count ? catalogues[value].code : NULL;
    const char *words = preference_kinds[preference].values[value].words;
    return words ? scratch_copy(scratch, words, strcspn(words, "|")) : NULL;
}

const char *preference_label(struct scratch *scratch, enum preference preference, int value)
{
    return preference == PREFER_LANGUAGE
               ? phrases_spell(scratch, &catalogues[value], phrase_plain(SAY_LANGUAGE_NAME))
               : phrase_plain(preference_kinds[preference].values[value].label);
}

static bool is_same_word(const char *word, const char *name)
{
    return name && text_equal(text_key(word, (char[TEXT_KEY_SIZE]){0}),
                              text_key(name, (char[TEXT_KEY_SIZE]){0}));
}

static int language_named(const char *word)
{
    for (const struct catalogue *each = catalogues; each < catalogues + catalogue_count; each++)
        if (each == catalogue_for(word) || is_same_word(word, each->texts[SAY_LANGUAGE_NAME]) ||
            is_same_word(word, each->texts[SAY_LANGUAGE_NAME_IN_ENGLISH]))
            return (int)(each - catalogues);
    return -1;
}

static int stored_value(enum preference preference, const char *word)
{
    const struct preference_value *values = preference_kinds[preference].values;
    for (int value = 0; word && values[value].words; value++)
        if (is_one_of(word, values[value].words))
            return value;
    return -1;
}

int preference_value_of(enum preference preference, const char *word)
{
    const struct preference_kind *kind = &preference_kinds[preference];
    if (!word)
        return -1;
    if (kind->follows_language && phrase_has_word(SAY_WORDS_AUTOMATIC, word))
        return AUTOMATIC;
    if (preference == PREFER_LANGUAGE)
        return language_named(word);
    for (int value = 0; kind->values[value].words; value++) {
        enum phrase label = kind->values[value].label;
        if (phrase_has_word(label, word) ||
            (label == SAY_ON && phrase_has_word(SAY_WORDS_ON, word)) ||
            (label == SAY_OFF && phrase_has_word(SAY_WORDS_OFF, word)))
            return value;
    }
    return stored_value(preference, word);
}

bool preference_is_chats(const struct request *request, enum preference preference)
{
    return preference_kinds[preference].owner == OF_GROUP_OR_PERSON
               ? request->chat.is_group
               : preference_kinds[preference].owner != OF_PERSON;
}

static int chosen(const struct request *request, enum preference preference, int64_t owner)
{
    return stored_value(preference,
                        (preference_is_chats(request, preference) ? chat_setting : person_setting)(
                            request->store, owner, preference_kinds[preference].name));
}

int preference_get(const struct request *request, enum preference preference, int64_t owner)
{
    int value = chosen(request, preference, owner);
    if (value >= 0 || preference != PREFER_BOARDS)
        return value >= 0 ? value : 0;
    struct chat chat = chat_get(request->store, owner);
    return traits_of(request->venue, &chat).deletes_cleanly ? BOARDS_DELETED : BOARDS_KEPT;
}

int preference_here(const struct request *request, enum preference preference)
{
    if (preference == PREFER_LANGUAGE)
        return (int)(language_of_chat(request, &request->chat) - catalogues);
    if (preference == PREFER_LETTERS)
        return (int)reader_of(request, request->person.id).letters;
    return preference_get(request, preference,
                          preference_is_chats(request, preference) ? request->chat.id
                                                                   : request->person.id);
}

void preference_set(struct request *request, enum preference preference, int value)
{
    const char *name = preference_kinds[preference].name,
               *word = preference_word(request->scratch, preference, value);
    if (preference_is_chats(request, preference))
        chat_set_setting(request->store, request->chat.id, name, word);
    else
        person_set_setting(request->store, request->person.id, name, word);
}

void preference_flip(struct request *request, int64_t game)
{
    person_set_setting(request->store, request->person.id, "flipped", decimal(request, game));
}

struct reader reader_of(const struct request *request, int64_t person)
{
    struct person_summary summary = person_summary_of(request->store, person);
    const char *tag = language_tag(request, person, summary);
    struct reader reader = {.letters_are_assumed = true};
    if (tag &&
        !language_read(scratch_copy(request->scratch, tag, strcspn(tag, "-_.@")), &reader.words))
        reader.words = ENGLISH;
    bool has_own_letters = preference_kinds[PREFER_LETTERS].values[reader.words].words;
    reader.letters = has_own_letters ? reader.words : ENGLISH;
    if (!summary.has_settings) /* as most have not, and a move asks often */
        return reader;
    int letters = chosen(request, PREFER_LETTERS, person);
    if (letters >= 0) {
        reader.letters = (enum language)letters;
        reader.letters_are_assumed = false;
        reader.words = reader.words == ENGLISH ? reader.letters : reader.words;
    }
    const char *flipped = person_setting(request->store, person, "flipped");
    reader.flipped_game = flipped ? strtoll(flipped, NULL, 10) : 0;
    reader.wants_words = preference_get(request, PREFER_WORDS, person);
    reader.wants_no_pictures = preference_get(request, PREFER_PICTURES, person) == PICTURES_OFF;
    reader.theme = (enum board_theme)preference_get(request, PREFER_THEME, person);
    reader.orientation = (enum orientation)preference_get(request, PREFER_ORIENTATION, person);
    return reader;
}
