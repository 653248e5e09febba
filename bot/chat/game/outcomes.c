#include "bot/chat/game/outcomes.h"

#include "bot/base/text.h"

static const struct outcome outcomes[] = {
    [BY_FORFEIT] = {"forfeit", SAY_FORFEIT, SAY_WON_BY_FORFEIT},
    [ENDING_CHECKMATE] = {"checkmate", SAY_CHECKMATE, SAY_WON_BY_CHECKMATE},
    [ENDING_STALEMATE] = {"stalemate", SAY_STALEMATE, SAY_DRAWN_BY_STALEMATE},
    [ENDING_INSUFFICIENT_MATERIAL] = {"insufficient", SAY_INSUFFICIENT_MATERIAL,
                                      SAY_DRAWN_BY_MATERIAL},
    [ENDING_FIFTY_MOVES] = {"fifty", SAY_FIFTY_MOVES, SAY_DRAWN_BY_FIFTY_MOVES},
    [BY_SOLVING] = {"solved", SAY_SOLVED, SAY_ANOTHER_PUZZLE},
    [BY_NOT_SOLVING] = {"unsolved", SAY_UNSOLVED, SAY_ANOTHER_PUZZLE},
    [BY_TIME] = {"time", SAY_FORFEIT, SAY_WON_BY_FORFEIT},
    [BY_TIME_WITHOUT_MATERIAL] = {"time and material", SAY_INSUFFICIENT_MATERIAL,
                                  SAY_DRAWN_ON_TIME},
    [BY_LOST_CONTACT] = {"lost contact", SAY_LOST_CONTACT, SAY_CALLED_OFF},
    [BY_AGREEMENT] = {"agreement", SAY_AGREEMENT, SAY_DRAWN_BY_AGREEMENT},
    [BY_REPETITION] = {"threefold", SAY_REPETITION, SAY_DRAWN_BY_REPETITION},
    [BY_RECORD] = {"record", NO_PHRASE, SAY_RECORDED_RESULT},
};

const char *won_by(enum colour winner)
{
    return winner == WHITE ? "1-0" : "0-1";
}

const struct outcome *outcome_of_cause(enum cause cause)
{
    return &outcomes[cause];
}

const struct outcome *outcome_of_ending(enum ending ending)
{
    return &outcomes[ending];
}

const struct outcome *outcome_of_game(const struct game *finished)
{
    size_t index = sizeof outcomes / sizeof *outcomes - 1;
    while (index > 0 && !text_equal(outcomes[index].stored, finished->ending))
        index--;
    return &outcomes[index];
}

bool game_winner(const struct game *game, enum colour *winner)
{
    *winner = text_equal(game->result, won_by(BLACK)) ? BLACK : WHITE;
    return text_equal(game->result, won_by(*winner));
}
