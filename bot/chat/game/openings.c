#include "bot/chat/game/openings.h"

#include "bot/base/text.h"
#include "bot/chat/game/opening_table.h"
#include "rules/fen.h"

#include <string.h>

enum { LONGEST_OPENING = 50 }; /* in half-moves; Lichess's longest has 36 */

const char *opening_key(struct scratch *scratch, const struct position *pos)
{
    char *fen = scratch_alloc(scratch, FEN_SIZE);
    fen_write(pos, fen);
    for (int counters = 2; counters > 0; counters--)
        *strrchr(fen, ' ') = '\0';
    return fen;
}

struct naming {
    struct opening opening; /* zeroed if there is no name */
    const char *shown;      /* markup */
    int ply;                /* at which the game got the name */
    bool is_news;           /* worth telling under the move */
};

/* Nearly every game passes through one of these on its way to a name. */
static bool is_commonplace(const struct known_opening *known)
{
    return known->variation == NO_PHRASE &&
           (known->family == SAY_OPENING_KINGS_PAWN || known->family == SAY_OPENING_KINGS_KNIGHT ||
            known->family == SAY_OPENING_QUEENS_PAWN);
}

/* Of the last named position among those after `first` to `last` half-moves. */
static struct naming last_naming(struct request *request, const struct record *record, int first,
                                 int last)
{
    struct scratch *scratch = request->scratch;
    for (int ply = last < LONGEST_OPENING ? last : LONGEST_OPENING; ply >= first && ply >= 0;
         ply--) {
        struct position pos = record_position_at(record, ply);
        struct opening imported = opening_at(request->store, opening_key(scratch, &pos));
        const struct known_opening *known = known_opening_at(&pos);
        const char *shown = known ? known_opening_name(scratch, known) : NULL;
        const char *english = phrases_spell(scratch, IN_ENGLISH, shown);
        /* An imported name that says no more than ours gives way, as ours is translated. */
        if (imported.name && !(known && text_starts_with(english, imported.name)))
            return (struct naming){imported, imported.name, ply, true};
        if (!known)
            continue;
        /* Most rows are there for transpositions, and tell a game that came straight nothing. */
        if (!imported.name) {
            struct naming before = last_naming(request, record, 0, ply - 1);
            if (before.shown && text_starts_with(before.opening.name, english))
                return before;
        }
        return (struct naming){
            {imported.eco, english}, shown, ply, imported.name || !is_commonplace(known)};
    }
    return (struct naming){0};
}

struct opening opening_reached(struct request *request, const struct record *record)
{
    return last_naming(request, record, 0, record->plies).opening;
}

const char *opening_of_last_moves(struct request *request, const struct record *record, int plies)
{
    int first = record->plies - plies + 1;
    struct naming naming = last_naming(request, record, first, record->plies);
    return naming.is_news && naming.ply >= first ? say(request, SAY_OPENING, naming.shown) : NULL;
}

const char *opening_of_game(struct request *request, const struct record *record)
{
    const char *shown = last_naming(request, record, 0, record->plies).shown;
    return shown ? say(request, SAY_OPENING, shown) : NULL;
}
