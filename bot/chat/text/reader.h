/* bot/chat/text/reader.h - how one person likes to be shown a game. */
#ifndef BOT_CHAT_TEXT_READER_H
#define BOT_CHAT_TEXT_READER_H

#include "render/scene.h"
#include "rules/letters.h"

enum orientation { ORIENTED_BY_GAME, WHITE_BELOW, BLACK_BELOW };

/* Zeroed, these are the defaults. */
struct reader {
    enum language letters;
    bool letters_are_assumed; /* they follow the language, as none were chosen */
    enum language words;      /* in which moves may be typed */
    bool wants_words, wants_no_pictures;
    enum board_theme theme;
    enum orientation orientation;
    int64_t flipped_game; /* the one that is shown the other way round; else 0 */
};

#endif
