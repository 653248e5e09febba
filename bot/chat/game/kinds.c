#include "bot/chat/game/kinds.h"

static const struct kind between_people = {
    SITTER_PERSON,          .is_rated = true,        .has_deadlines = true,   .is_whole_game = true,
    .is_played_here = true, .giving_up = BY_FORFEIT, .sequel = SEQUEL_REMATCH};

/* By the stored kind, where the other seat is no person. */
static const struct kind others[] = {
    /* clang-format off */
    [GAME_PLAYED] = {SITTER_COMPUTER, .has_deadlines = true, .allows_hints = true,
                     .allows_undo = true, .is_whole_game = true, .is_played_here = true,
                     .giving_up = BY_FORFEIT, .sequel = SEQUEL_REMATCH},
    [GAME_PUZZLE] = {SITTER_LINE, .allows_hints = true, .giving_up = BY_NOT_SOLVING,
                     .sequel = SEQUEL_NEXT_PUZZLE},
    [GAME_SENT]   = {SITTER_NAME, .is_whole_game = true, .sequel = SEQUEL_PLAY_ON},
    [GAME_BY_VOTE] = {SITTER_COMPUTER, .is_whole_game = true, .is_played_here = true,
                      .giving_up = BY_FORFEIT, .sequel = SEQUEL_REMATCH},
    /* clang-format on */
};

const struct kind *kind_of(const struct game *game)
{
    return game->kind == GAME_PLAYED && !game_has_computer(game) ? &between_people
                                                                 : &others[game->kind];
}

enum sitter sitter_of(const struct game *game, enum colour side)
{
    const struct seat *seat = &game->seats[side];
    if (seat->is_crowd)
        return SITTER_CROWD;
    bool was_forgotten = !seat->is_computer && !seat->person.name;
    return seat->person.id || was_forgotten ? SITTER_PERSON : kind_of(game)->opponent;
}

bool game_has_crowd(const struct game *game)
{
    return game->seats[WHITE].is_crowd || game->seats[BLACK].is_crowd;
}

bool game_is_between_people(const struct game *game)
{
    return kind_of(game)->opponent == SITTER_PERSON;
}

bool game_can_be_aborted(const struct request *request, const struct game *game)
{
    return kind_of(game)->is_played_here && !game->tournament && !game_is_under_way(request, game);
}

bool game_allows_takeback(const struct game *game)
{
    return game->terms.is_casual && !game->tournament && game_is_between_people(game);
}
