#include "bot/chat/core/preferences.h"

#include "store/settings.h"

#include <string.h>

const struct preference_kind preference_kinds[PREFERENCE_COUNT] = {
    [PREFER_LETTERS] = {"letters",
                        SAY_SETTING_LETTERS,
                        {[ENGLISH] = {"en|english", SAY_LETTERS_EN},
                         [GERMAN] = {"de|deutsch|german", SAY_LETTERS_DE},
                         [SPANISH] = {"es|español|spanish", SAY_LETTERS_ES},
                         [FRENCH] = {"fr|français|french", SAY_LETTERS_FR},
                         [ITALIAN] = {"it|italiano|italian", SAY_LETTERS_IT},
                         [DUTCH] = {"nl|nederlands|dutch", SAY_LETTERS_NL},
                         [PORTUGUESE] = {"pt|português|portuguese", SAY_LETTERS_PT},
                         [RUSSIAN] = {"ru|русский|russian", SAY_LETTERS_RU}}},
    [PREFER_WORDS] = {"words", SAY_SETTING_WORDS, {{"off|no", SAY_OFF}, {"on|yes", SAY_ON}}},
    [PREFER_THEME] = {"theme",
                      SAY_SETTING_THEME,
                      {[THEME_WOOD] = {"wood|brown", SAY_THEME_WOOD},
                       [THEME_BLUE] = {"blue", SAY_THEME_BLUE},
                       [THEME_CONTRAST] = {"contrast|high contrast|high-contrast",
                                           SAY_THEME_CONTRAST}}},
    [PREFER_ORIENTATION] = {"orientation",
                            SAY_SETTING_ORIENTATION,
                            {{"auto|automatic|off", SAY_ORIENTATION_AUTO},
                             {"white", SAY_ORIENTATION_WHITE},
                             {"black", SAY_ORIENTATION_BLACK}}},
    [PREFER_CONFIRM] = {"confirm", SAY_SETTING_CONFIRM, {{"off|no", SAY_OFF}, {"on|yes", SAY_ON}}},
    [PREFER_RULES] = {"rules",
                      SAY_SETTING_RULES,
                      {{"classic", SAY_RULES_CLASSIC}, {"fide", SAY_RULES_FIDE}}},
    [PREFER_BOARDS] = {"boards",
                       SAY_SETTING_BOARDS,
                       {[BOARDS_DELETED] = {"delete", SAY_BOARDS_DELETED},
                        [BOARDS_KEPT] = {"keep", SAY_BOARDS_KEPT}}},
};

const char *preference_word(struct scratch *scratch, enum preference preference, int value)
{
    const char *words = preference_kinds[preference].values[value].words;
    return scratch_copy(scratch, words, strcspn(words, "|"));
}

int preference_value_of(enum preference preference, const char *word)
{
    const struct preference_value *values = preference_kinds[preference].values;
    for (int value = 0; word && values[value].words; value++)
        if (is_one_of(word, values[value].words))
            return value;
    return -1;
}

int preference_get(const struct request *request, enum preference preference, int64_t owner)
{
    const char *name = preference_kinds[preference].name;
    int value = preference_value_of(
        preference, (preference_is_chats(preference) ? chat_setting : person_setting)(
                        request->store, owner, name));
    if (value >= 0 || preference != PREFER_BOARDS)
        return value >= 0 ? value : 0;
    struct chat chat = chat_get(request->store, owner);
    return traits_of(request->venue, &chat).deletes_cleanly ? BOARDS_DELETED : BOARDS_KEPT;
}

void preference_set(struct request *request, enum preference preference, int64_t owner, int value)
{
    (preference_is_chats(preference) ? chat_set_setting : person_set_setting)(
        request->store, owner, preference_kinds[preference].name,
        preference_word(request->scratch, preference, value));
}

struct reader reader_of(const struct request *request, int64_t person)
{
    if (!person_has_settings(request->store, person)) /* as most have not, and a move asks often */
        return (struct reader){0};
    return (struct reader){
        .letters = (enum language)preference_get(request, PREFER_LETTERS, person),
        .wants_words = preference_get(request, PREFER_WORDS, person),
        .theme = (enum board_theme)preference_get(request, PREFER_THEME, person),
        .orientation = (enum orientation)preference_get(request, PREFER_ORIENTATION, person)};
}
