#include "bot/chat/club/pasted.h"

#include "bot/base/text.h"
#include "bot/chat/core/preferences.h"
#include "rules/fen_pasted.h"
#include "rules/pgn_pasted.h"

#include <string.h>

#define BLANKS " \t\r\n"

/* The first game of a text; zeroed if there is none. */
struct glance {
    int plies;
    bool has_tags, has_bare_fen, has_bad_move, is_numbered;
};

static struct glance glance_at(const struct request *request, const char *text)
{
    struct glance glance = {0};
    struct pasted_game first;
    struct pgn_reader reader = pgn_open_pasted(text);
    if (pgn_next_pasted(&reader, reader_of(request, request->person.id).letters, &first)) {
        enum pgn_problem problem = first.game.problem;
        glance = (struct glance){first.game.record.plies, first.has_tags, first.has_bare_fen,
                                 problem != PGN_PLAYABLE && problem != PGN_BAD_FEN,
                                 first.start[0] == '1'};
        record_free(&first.game.record);
    }
    pgn_close(&reader);
    return glance;
}

const char *pasted_text(const struct request *request)
{
    const char *text = request->whole_text;
    if (request->event.text[0] != '/')
        return text;
    text += strspn(text, BLANKS);
    const char *no_break_space = strstr(text, "\u00a0"), *end = text + strcspn(text, BLANKS);
    return no_break_space && no_break_space < end ? no_break_space : end;
}

bool pasted_has_link(const char *text)
{
    for (; *(text += strspn(text, BLANKS)); text += strcspn(text, BLANKS))
        if (starts_with_link(text))
            return true;
    return false;
}

bool pasted_follows_command(const struct request *request)
{
    if (request->event.file)
        return !request->stamp.game;
    if (!*request->action.words)
        return false;
    const char *text = pasted_text(request);
    struct glance first = glance_at(request, text);
    if (first.plies > 0 || first.has_tags || first.has_bad_move)
        return true;
    /* After /play, "1." is a level. */
    return request->action.verb == DO_PLAY
               ? !first.has_bare_fen && pasted_has_link(text)
               : first.has_bare_fen || pasted_has_link(text) || strstr(text, "1.");
}

struct action pasted_action(struct request *request)
{
    const char *name = request->event.file_name, *text = request->event.text;
    if (request->event.file) {
        const char *ending = name ? strrchr(name, '.') : NULL;
        bool is_pgn = ending && is_one_of(text_fold(request->scratch, ending + 1), "pgn|txt");
        return is_pgn ? (struct action){DO_PGN, request->stamp, .words = ""} : (struct action){0};
    }
    struct glance first = glance_at(request, request->whole_text);
    struct pasted_fen fen;
    if (first.has_bare_fen && first.plies == 0 && !first.has_bad_move &&
        fen_find_pasted(text, &fen))
        return (struct action){
            DO_PLAY, request->stamp,
            .words = scratch_copy(request->scratch, fen.start, (size_t)(fen.end - fen.start))};
    /* Two or three bare moves are more likely a slip in a live game. */
    bool is_game =
        first.plies >= (first.is_numbered ? 2 : 4) || first.has_tags || first.has_bare_fen;
    return is_game || (pasted_has_link(text) && strcasestr(text, "chess"))
               ? (struct action){DO_PGN, request->stamp, .words = text}
               : (struct action){0};
}
