#include "bot/chat/dispatch/plain_words.h"

#include "bot/base/text_key.h"
#include "bot/chat/dispatch/command_table.h"
#include "bot/chat/game/levels.h"
#include "bot/chat/game/seats.h"

#include <stdlib.h>
#include <string.h>

/* The words from `first` up to `end` of a key. */
struct stretch {
    const char *first, *end;
};

static const char *text_of(struct request *request, struct stretch stretch)
{
    return scratch_copy(request->scratch, stretch.first, (size_t)(stretch.end - stretch.first));
}

/* Takes the longest polite phrase off one end, and leaves at least a word. False if there is none.
 */
static bool drop_politeness(struct request *request, struct stretch *rest)
{
    for (const char *gap = rest->first; gap < rest->end; gap++) {
        if (*gap == ' ' &&
            phrase_has_word(SAY_WORDS_POLITE,
                            text_of(request, (struct stretch){gap + 1, rest->end}))) {
            rest->end = gap;
            return true;
        }
    }
    for (const char *gap = rest->end; gap-- > rest->first;) {
        if (*gap == ' ' && phrase_has_word(SAY_WORDS_POLITE,
                                           text_of(request, (struct stretch){rest->first, gap}))) {
            rest->first = gap + 1;
            return true;
        }
    }
    return false;
}

/* The game is the one replied to, or in private the one last shown. 0 if it is not the sender's
 * against a person. */
static int64_t friends_game_in_view(struct request *request)
{
    struct game game;
    enum colour side;
    int64_t id = request->stamp.game || request->chat.is_group ? request->stamp.game
                                                               : request->chat.game_last_shown;
    return game_get(request->store, id, &game) && game_is_between_people(&game) &&
                   game_side_of_sender(request, &game, &side)
               ? id
               : 0;
}

/* Without its politeness. */
static const char *core_of(struct request *request, const char *key)
{
    struct stretch rest = {key, key + strlen(key)};
    while (!command_for_plain_words(text_of(request, rest)) && drop_politeness(request, &rest))
        continue;
    return text_of(request, rest);
}

static enum verb verb_said(struct request *request, const char *key)
{
    const struct command *command = command_for_plain_words(core_of(request, key));
    return command ? command->verb : DO_NOTHING;
}

static bool is_colour(const char *word)
{
    return phrase_has_word(SAY_WORDS_WHITE, word) || phrase_has_word(SAY_WORDS_BLACK, word);
}

/* "easy puzzle", "play level 3 as black": a command's words, and levels or colours among them. */
static struct action with_options(struct request *request, const char *key)
{
    char *rest = scratch_string(request->scratch, key);
    const char *options = NULL, *others = "", *telling = "";
    bool has_colour = false;
    for (const char *word; (word = strtok_r(rest, " ", &rest));) {
        has_colour |= is_colour(word);
        if (is_colour(word) || level_named(word) != NO_LEVEL) {
            options = markup_join(request->scratch, options, " ", word);
            continue;
        }
        others = scratch_join(request->scratch, others, *others ? " " : "", word);
        if (!phrase_has_word(SAY_WORDS_AROUND_OPTIONS, word))
            telling = scratch_join(request->scratch, telling, *telling ? " " : "", word);
    }
    enum verb verb = options ? verb_said(request, telling) : DO_NOTHING;
    if (options && !verb)
        verb = verb_said(request, others);
    if (verb == DO_PLAY && !*telling && !options[strspn(options, "0123456789")]) /* "game 2" */
        return (struct action){DO_STATUS, .game = strtoll(options, NULL, 10), .words = ""};
    bool fits = verb == DO_PLAY || ((verb == DO_LEVEL || verb == DO_PUZZLE) && !has_colour);
    return fits ? (struct action){verb, request->stamp, .words = options} : (struct action){0};
}

struct action plain_words_action(struct request *request, const char *text)
{
    char key[TEXT_KEY_SIZE];
    struct action action = {verb_said(request, text_key(text, key)), request->stamp, .words = ""};
    if (action.verb == DO_DRAW) /* unlike a bare /draw, "draw?" accepts none */
        action.words = "offer";
    if (action.verb == DO_PLAY && phrase_has_word(SAY_WORDS_AGAIN, core_of(request, key)) &&
        (action.game = friends_game_in_view(request)))
        action.verb = DO_REMATCH;
    return action.verb ? action : with_options(request, key);
}
