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

static inline struct dialect reader_dialect(const struct reader *reader)
{
    return (struct dialect){reader->words, reader->letters, reader->letters_are_assumed};
}

/* The colour shown below, before any flip, to one who follows the game from `side`. */
static inline enum colour reader_bottom(const struct reader *reader, enum colour side)
{
    if (reader->orientation == ORIENTED_BY_GAME)
        return side;
    return reader->orientation == WHITE_BELOW ? WHITE : BLACK;
}

#endif
