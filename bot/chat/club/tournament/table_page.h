/* bot/chat/club/tournament/table_page.h - a cross table laid out as a page for render/.
 * Rows go by rank, and cells name opponents by their rows. A round robin that fits has a column for
 * each opponent. Any other table has one for each of its latest rounds. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_TABLE_PAGE_H
#define BOT_CHAT_CLUB_TOURNAMENT_TABLE_PAGE_H

#include "bot/chat/club/tournament/ranking.h"
#include "render/score_table.h"
#include "store/scratch.h"

/* The rows from ranks[first] on. The title and the theme are left to the caller. */
struct score_table table_page(struct scratch *scratch, const struct crosstable *table,
                              const struct rank *ranks, int first);

bool table_is_by_rounds(const struct crosstable *table);

#endif
