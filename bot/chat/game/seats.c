#include "bot/chat/game/seats.h"

#include "bot/chat/game/inline_game.h"

#include <string.h>

bool game_has_computer(const struct game *game)
{
    return game->seats[WHITE].is_computer || game->seats[BLACK].is_computer;
}

int game_level(const struct game *game)
{
    return game->seats[WHITE].level + game->seats[BLACK].level;
}

enum colour game_turn(const struct game *game)
{
    bool black_began = strstr(game->start_fen, " b ");
    return black_began == (game->plies % 2 == 0) ? BLACK : WHITE;
}

bool game_awaits_computer(const struct game *game)
{
    return !game->result && game->seats[game_turn(game)].is_computer;
}

bool game_is_under_way(const struct request *request, const struct game *game)
{
    return game->plies >= 2 && (!game_has_computer(game) ||
                                game->plies - game_opening_plies(request->store, game->id) >= 2);
}

bool game_side_of_sender(const struct request *request, const struct game *game, enum colour *side)
{
    *side = game->seats[BLACK].person.id == request->person.id ? BLACK : WHITE;
    return request->person.id && game->seats[*side].person.id == request->person.id &&
           (game->seats[*side].chat == request->chat.id ||
            (!request->chat.is_group && game_is_inline(request, game)));
}

struct seat seat_of_sender(const struct request *request)
{
    return (struct seat){
        .person = request->person, .chat = request->chat.id, .thread = request->event.thread};
}

const char *seat_name(struct request *request, const struct seat *seat)
{
    if (seat->is_computer)
        return say(request, SAY_COMPUTER_NAME, decimal(request, seat->level));
    if (seat->is_crowd)
        return say(request, SAY_CROWD_NAME);
    return seat->person.name ? seat->person.name : say(request, SAY_FORGOTTEN);
}

bool seat_is_in(const struct seat *seat, int64_t chat)
{
    return seat->person.id && seat->chat == chat;
}

bool game_is_between_chats(const struct game *game)
{
    const struct seat *seats = game->seats;
    return seats[WHITE].person.id && seats[BLACK].person.id &&
           seats[WHITE].chat != seats[BLACK].chat;
}

bool game_is_played_in(const struct game *game, int64_t chat)
{
    return game->seats[WHITE].chat == chat || game->seats[BLACK].chat == chat;
}

bool game_has_player(const struct game *game, int64_t person)
{
    return person &&
           (game->seats[WHITE].person.id == person || game->seats[BLACK].person.id == person);
}
