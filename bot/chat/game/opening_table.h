/* bot/chat/game/opening_table.h - the best-known openings, which need no import. Model-written.
 * Families are parted and spelt as Lichess does it, so that imported names fit in. */
#ifndef BOT_CHAT_GAME_OPENING_TABLE_H
#define BOT_CHAT_GAME_OPENING_TABLE_H

#include "bot/chat/text/phrases.h"
#include "rules/record.h"

struct known_opening {
    enum phrase family, variation; /* the second may be NO_PHRASE */
    const char *moves;             /* in SAN, with a space between each two */
};

/* A name has a row for each position that bears it. Its first row is its main line. */
extern const struct known_opening known_openings[];
extern const int known_opening_count;

/* NULL if the position has no row. */
const struct known_opening *known_opening_at(const struct position *pos);

/* The game so far. The caller frees it with record_free. */
struct record known_opening_record(const struct known_opening *opening);

/* As markup, so in its reader's language. */
const char *known_opening_name(struct scratch *scratch, const struct known_opening *opening);

#endif
