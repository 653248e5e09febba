#include "bot/chat/view/talk_buttons.h"

#include "bot/chat/core/button.h"

enum phrase set_phrase_text(enum set_phrase which)
{
    static const enum phrase texts[SET_PHRASE_END] = {[GOOD_LUCK] = SAY_GOOD_LUCK,
                                                      [NICE_MOVE] = SAY_NICE_MOVE,
                                                      [THANK_YOU] = SAY_THANK_YOU,
                                                      [GOOD_GAME] = SAY_GOOD_GAME};
    return texts[which];
}

static const char *with_phrase(struct request *request, const char *choices,
                               const struct game *game, enum set_phrase which, bool starts_row)
{
    return with_labelled_button(request, choices, phrase_plain(set_phrase_text(which)),
                                (struct action){DO_PHRASE, .stamp.game = game->id, .number = which},
                                starts_row);
}

const char *with_set_phrases(struct request *request, const char *choices, const struct game *game)
{
    for (enum set_phrase which = GOOD_LUCK; which < SET_PHRASE_END; which++)
        choices = with_phrase(request, choices, game, which, which % 2 == 1);
    return choices;
}

const char *with_mute_and_block(struct request *request, const char *choices,
                                const struct game *game)
{
    choices = with_labelled_button(request, choices, phrase_plain(SAY_BUTTON_MUTE),
                                   (struct action){DO_MUTE, .stamp.game = game->id}, true);
    return with_button(request, choices, SAY_BUTTON_BLOCK,
                       (struct action){DO_BLOCK, .stamp.game = game->id});
}

const char *with_courtesies(struct request *request, const char *choices, const struct game *game)
{
    if (!game->terms.is_among_strangers)
        return choices;
    if (!game->result)
        return game->plies < 2 ? with_phrase(request, choices, game, GOOD_LUCK, false) : choices;
    return with_button(request, with_phrase(request, choices, game, GOOD_GAME, true),
                       SAY_BUTTON_BLOCK, (struct action){DO_BLOCK, .stamp.game = game->id});
}
