/* bot/chat/club/tournament/trf.h - a cross table as FIDE's Tournament Report File, TRF16.
 * Some programs count its columns in bytes and some in characters, so the players' lines are ASCII.
 * A name that this changes is given whole in a comment line at the end. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_TRF_H
#define BOT_CHAT_CLUB_TOURNAMENT_TRF_H

#include "bot/chat/club/tournament/crosstable.h"
#include "store/scratch.h"

const char *trf_write(struct scratch *scratch, const struct crosstable *table);

#endif
