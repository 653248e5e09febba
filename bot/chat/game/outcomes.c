#include "bot/chat/game/outcomes.h"

#include "bot/base/text.h"

static const struct outcome outcomes[] = {
    [BY_FORFEIT] = {"forfeit", SAY_FORFEIT, SAY_WON_BY_FORFEIT, .termination = "abandoned"},
    [ENDING_CHECKMATE] = {"checkmate", SAY_CHECKMATE, SAY_WON_BY_CHECKMATE,
                          .termination = "normal"},
    [ENDING_STALEMATE] = {"stalemate", SAY_STALEMATE, SAY_DRAWN_BY_STALEMATE,
                          .termination = "normal"},
    [ENDING_INSUFFICIENT_MATERIAL] = {"insufficient", SAY_INSUFFICIENT_MATERIAL,
                                      SAY_DRAWN_BY_MATERIAL, .termination = "normal"},
    [ENDING_FIFTY_MOVES] = {"fifty", SAY_FIFTY_MOVES, SAY_DRAWN_BY_FIFTY_MOVES,
                            .termination = "normal"},
    [BY_SOLVING] = {"solved", SAY_SOLVED, .sentence = SAY_ANOTHER_PUZZLE},
    [BY_NOT_SOLVING] = {"unsolved", SAY_UNSOLVED, .sentence = SAY_ANOTHER_PUZZLE},
    [BY_TIME] = {"time", SAY_TIME_FORFEIT, SAY_WON_ON_TIME, .termination = "time forfeit"},
    [BY_TIME_WITHOUT_MATERIAL] = {"time and material", SAY_INSUFFICIENT_MATERIAL, SAY_DRAWN_ON_TIME,
                                  .termination = "time forfeit"},
    [BY_LOST_CONTACT] = {ENDING_CALLED_OFF, SAY_LOST_CONTACT, SAY_CALLED_OFF, "abandoned",
                         .is_void = true},
    [BY_NO_FIRST_MOVE] = {ENDING_NO_FIRST_MOVE, SAY_NO_FIRST_MOVE, SAY_NEVER_BEGUN, "abandoned",
                          .is_void = true},
    [BY_ABORTING] = {ENDING_ABORTED, SAY_NO_FIRST_MOVE, SAY_COUNTS_FOR_NOBODY, "abandoned",
                     .is_void = true},
    [BY_ANNULMENT] = {ENDING_ANNULLED, SAY_ANNULMENT, SAY_COUNTS_FOR_NOBODY, "adjudication",
                      .is_void = true},
    [BY_AGREEMENT] = {"agreement", SAY_AGREEMENT, SAY_DRAWN_BY_AGREEMENT, .termination = "normal"},
    [BY_REPETITION] = {"threefold", SAY_REPETITION, SAY_DRAWN_BY_REPETITION,
                       .termination = "normal"},
    [BY_RECORD] = {"record", NO_PHRASE, .sentence = SAY_RECORDED_RESULT},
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
    return text_equal(game->result, won_by(*winner)) && !outcome_of_game(game)->is_void;
}
