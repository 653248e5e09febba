#include "bot/chat/core/action.h"
#include "tests/unit/unit.h"

static struct scratch scratch;

/* One of each form that a released version has put on a button or into a question. */
static const struct {
    const char *data;
    struct action action;
} released[] = {
    /* clang-format off */
    {"0.0.0 play", {.verb = DO_PLAY}},
    {"7.0.0 play #7", {DO_PLAY, {.game = 7}, .game = 7}},
    {"7.3.0 play new 3 black", {DO_PLAY, {7, 3, 0}, CHOSE_YES, .words = "3 black"}},
    {"0.0.4 accept", {DO_ACCEPT, .stamp.challenge = 4}},
    {"0.0.4 decline", {DO_DECLINE, .stamp.challenge = 4}},
    {"7.3.0 pick e7", {DO_PICK, {7, 3, 0}, .squares = "e7"}},
    {"7.3.0 move e7e8q", {DO_MOVE, {7, 3, 0}, .words = "e7e8q"}},
    {"7.3.0 confirm e2e4", {DO_CONFIRM, {7, 3, 0}, .squares = "e2e4"}},
    {"7.3.0 confirm", {DO_CONFIRM, .stamp = {7, 3, 0}}},
    {"7.0.0 draw accept 3", {DO_DRAW, {.game = 7}, CHOSE_YES, .number = 3}},
    {"7.0.0 draw decline 3", {DO_DRAW, {.game = 7}, CHOSE_NO, .number = 3}},
    {"7.3.0 draw cancel", {DO_DRAW, {7, 3, 0}, .choice = CHOSE_TO_WITHDRAW}},
    {"7.3.0 forfeit yes", {DO_FORFEIT, {7, 3, 0}, .choice = CHOSE_YES}},
    {"0.0.0 forgetme no", {DO_FORGETME, .choice = CHOSE_NO}},
    {"0.0.0 panel 2 theme blue", {DO_PANEL, .number = 2, .words = "theme blue"}},
    {"0.0.0 rules en passant", {DO_RULES, .words = "en passant"}},
    {"7.0.0 moves e2", {DO_MOVES, {.game = 7}, .words = "e2"}},
    {"7.0.0 status", {DO_STATUS, .stamp.game = 7}},
    {"7.0.0 rematch", {DO_REMATCH, .stamp.game = 7}},
    {"7.0.0 review", {DO_REVIEW, .stamp.game = 7}},
    {"7.0.0 gif", {DO_GIF, .stamp.game = 7}},
    {"0.0.0 puzzle", {.verb = DO_PUZZLE}},
    {"0.0.0 help", {.verb = DO_HELP}},
    /* clang-format on */
};

TEST(released_data_keeps_its_meaning)
{
    for (size_t i = 0; i < ROWS(released); i++) {
        struct action read = action_read(&scratch, released[i].data), meant = released[i].action;
        assert_int_equal(read.verb, meant.verb);
        assert_memory_equal(&read.stamp, &meant.stamp, sizeof read.stamp);
        assert_int_equal(read.choice, meant.choice);
        assert_int_equal(read.game, meant.game);
        assert_int_equal(read.number, meant.number);
        assert_string_equal(read.squares, meant.squares ? meant.squares : "");
        assert_string_equal(read.words, meant.words ? meant.words : "");
        assert_string_equal(action_write(&scratch, meant), released[i].data);
    }
}

TEST(an_empty_last_part_was_released_with_its_space)
{
    assert_string_equal(action_read(&scratch, "7.3.0 pick ").squares, "");
    assert_int_equal(action_read(&scratch, "0.0.0 panel 2 ").number, 2);
}

TEST(other_data_does_nothing)
{
    static const char *const forged[] = {"",       "play",        "1.2 play",   "1.2.3",
                                         "1.2.3 ", "-1.0.0 play", "0.0.0 playx"};
    for (size_t i = 0; i < ROWS(forged); i++)
        assert_int_equal(action_read(&scratch, forged[i]).verb, DO_NOTHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_data_keeps_its_meaning),
        cmocka_unit_test(an_empty_last_part_was_released_with_its_space),
        cmocka_unit_test(other_data_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
