#include "tests/sim/pupil.h"

#include "bot/base/text.h"
#include "bot/chat/game/match.h"
#include "rules/ending.h"
#include "rules/fen.h"
#include "rules/san.h"
#include "rules/uci.h"
#include "store/built_in_puzzles.h"
#include "tests/sim/players.h"

#include <stdlib.h>
#include <string.h>

enum step {
    PLAY,
    HINT,
    FULL_HINT,
    MOVE,
    SECOND_MOVE,
    UNDO,
    FORFEIT,
    REVIEW,
    PUZZLE,
    SLIP,
    SECOND_SLIP,
    SOLVE,
    DONE
};

/* No answer to 1. a3 stops 2. h3. With two moves made, a doubled /undo would show. */
static const struct {
    const char *words; /* NULL for a move in the puzzle */
    const char *answer;
    const char *receipt; /* may come once, before the answer */
} steps[DONE] = {
    [PLAY] = {"/play 2 white", "New game: ", NULL},
    [HINT] = {"/hint", "Hint: move your ", NULL},
    [FULL_HINT] = {"/hint", "Hint: play ", NULL},
    [MOVE] = {"a3", " 1... ", "You played 1. a3"},
    [SECOND_MOVE] = {"h3", " 2... ", "You played 2. h3"},
    [UNDO] = {"/undo", "2. h3 is taken back", NULL},
    [FORFEIT] = {"/forfeit yes", " gave up", NULL},
    [REVIEW] = {"/review", "Review of ", "Reviewing the game"},
    [PUZZLE] = {"/puzzle", "Puzzle ", NULL},
    [SLIP] = {NULL, " is not it", NULL},
    [SECOND_SLIP] = {NULL, " is not it", NULL},
    [SOLVE] = {NULL, " is right", NULL},
};

static struct pupil {
    struct pupil_plan plan;
    struct place *place;
    enum step step;
    bool has_asked, has_receipt;
    int64_t acts_at;
    struct record game;
    struct position puzzle;
    char *solution; /* what is left of it, in UCI */
    long rating;    /* as it was told; 0 until then */
} pupil;

void pupil_begin(struct pupil_plan plan)
{
    struct position start = position_start();
    pupil = (struct pupil){plan, .step = plan.is_there ? PLAY : DONE, .acts_at = world.now + 1,
                           .game = record_start(&start)};
    if (!plan.is_there)
        return;
    pupil.place = &club.places[club.place_count];
    *pupil.place = (struct place){.number = club.place_count++,
                                  .network = plan.network,
                                  .members = {PUPIL_NAME},
                                  .member_count = 1};
    servers[plan.network]->open(pupil.place);
}

void pupil_end(void)
{
    record_free(&pupil.game);
}

static struct move next_of_solution(void)
{
    struct move move = NO_MOVE;
    uci_read(&pupil.puzzle,
             scratch_copy(&world.scratch, pupil.solution, strcspn(pupil.solution, " ")), &move);
    return move;
}

static void follow_solution(void)
{
    position_play(&pupil.puzzle, next_of_solution());
    strsep(&pupil.solution, " ");
}

/* NO_MOVE if every move is right. */
static struct move wrong_move(void)
{
    struct move_list legal;
    moves_legal(&pupil.puzzle, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct position after = pupil.puzzle;
        position_play(&after, legal.moves[i]);
        if (!move_equal(legal.moves[i], next_of_solution()) && ending_of(&after) == ENDING_NONE)
            return legal.moves[i];
    }
    return NO_MOVE;
}

int64_t pupil_next_act(void)
{
    return pupil.step != DONE && !pupil.has_asked && pupil.place->has_bot
               ? later(pupil.acts_at, world.now)
               : NEVER;
}

void pupil_act(void)
{
    if (world.now < pupil_next_act())
        return;
    char san[SAN_SIZE];
    const char *words = steps[pupil.step].words;
    if (!words) {
        san_write(&pupil.puzzle, pupil.step == SOLVE ? next_of_solution() : wrong_move(), san);
        words = san;
    }
    trace(PUPIL_NAME " in chat %d: %s", pupil.place->number, words);
    servers[pupil.plan.network]->post(pupil.place, 0, words);
    pupil.has_asked = true;
}

static void require(bool holds, const char *check, const char *complaint, const char *text)
{
    if (!holds)
        fail(check, "%s, in chat %d: %s", complaint, pupil.place->number, text);
}

static void note_move(const char *san, const char *text)
{
    struct move move = NO_MOVE;
    require(san_read(&pupil.game.now, scratch_copy(&world.scratch, san, strcspn(san, ".,")),
                     &move) == SAN_OK,
            "games", "an illegal move", text);
    record_play(&pupil.game, move);
}

static void take_up_puzzle(const char *text)
{
    int count = 0;
    const struct built_in_puzzle *puzzles = built_in_puzzles(&count), *puzzle = puzzles;
    const char *id = strstr(text, steps[PUZZLE].answer) + strlen(steps[PUZZLE].answer);
    while (puzzle < puzzles + count && !text_starts_with(id, puzzle->id))
        puzzle++;
    require(puzzle < puzzles + count, "coach", "an unknown puzzle", text);
    fen_read(puzzle->fen, &pupil.puzzle);
    pupil.solution = scratch_string(&world.scratch, puzzle->moves);
    follow_solution();
}

/* The first wrong move changes the rating, or else the last right one. */
static void read_rating(const char *text)
{
    static const char words[] = "Your puzzle rating: ";
    const char *told = strstr(text, words);
    bool is_due = !pupil.rating && (pupil.step == SLIP || (pupil.step == SOLVE && !pupil.solution));
    require(is_due == (told != NULL), "coach",
            told ? "a puzzle rated again" : "a puzzle that is not rated", text);
    if (told)
        pupil.rating = strtol(told + strlen(words), NULL, 10);
}

/* Returns the next step. */
static enum step read_answer(const char *text)
{
    if (pupil.step == MOVE) {
        note_move(steps[MOVE].words, text);
        note_move(strstr(text, steps[MOVE].answer) + strlen(steps[MOVE].answer), text);
    } else if (pupil.step == PUZZLE) {
        take_up_puzzle(text);
        return pupil.plan.slips && !move_is_none(wrong_move()) ? SLIP : SOLVE;
    } else if (pupil.step == SOLVE) {
        for (int ply = 0; ply < 2 && pupil.solution; ply++)
            follow_solution();
        require(!pupil.solution == (strstr(text, "Solved!") != NULL), "coach",
                "a puzzle that ends before or after its solution", text);
    }
    read_rating(text);
    return pupil.step == SOLVE && pupil.solution ? SOLVE : pupil.step + 1;
}

bool pupil_hears(struct place *place, const char *text)
{
    if (place != pupil.place)
        return false;
    text = text_clean(&world.scratch, text, 1000);
    trace("bot in chat %d: %s", place->number, text);
    bool is_repeat =
        text_equal(text, place->latest) && place->network == TELEGRAM && place->is_in_doubt;
    bool is_greeting = !place->latest && text_starts_with(text, "Hello");
    place->latest = text;
    place->is_in_doubt = false;
    if (is_repeat || is_greeting)
        return true;
    require(pupil.has_asked, "coach", "an answer to nothing", text);
    const char *receipt = steps[pupil.step].receipt;
    if (strstr(text, steps[pupil.step].answer)) {
        pupil.step = read_answer(text);
        pupil.has_asked = pupil.has_receipt = false;
        pupil.acts_at = world.now + between(1, SECONDS(8));
    } else if (pupil.step != REVIEW || !text_starts_with(text, "Still reviewing")) {
        require(receipt && strstr(text, receipt) && !pupil.has_receipt, "coach",
                "an answer that was not asked for", text);
        pupil.has_receipt = true;
    }
    return true;
}

bool pupil_is_waiting(void)
{
    return pupil.step != DONE;
}

struct schooling pupil_schooling(void)
{
    if (!pupil.place)
        return (struct schooling){0, "", ""};
    return (struct schooling){2, moves_as_stored(&world.scratch, &pupil.game),
                              scratch_printf(&world.scratch, "1 %ld", pupil.rating)};
}
