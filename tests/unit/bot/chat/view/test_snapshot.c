#include "bot/chat/text/phrases.h"
#include "bot/chat/view/snapshot.h"
#include "tests/unit/chess.h"

static struct scratch scratch;

TEST(a_snapshot_keeps_its_scene)
{
    struct position pos = from_fen("R3k3/8/8/8/8/8/P7/4K3 b");
    struct scene scene = scene_of_position(&scratch, &pos), read;
    scene.names[WHITE] = "black=Ada";
    scene.handles[BLACK] = "li_ming";
    scene.piece_letters = "B S L T D K";
    scene.last_move = square_bit(63) | square_bit(0);
    assert_true(snapshot_read(
        &scratch, phrases_spell(&scratch, IN_ENGLISH, snapshot_write(&scratch, &scene)), &read));
    assert_int_equal(read.position.key, pos.key);
    assert_int_equal(read.bottom, BLACK);
    assert_int_equal(read.last_move, scene.last_move);
    assert_memory_equal(&read.losses, &scene.losses, sizeof scene.losses);
    assert_string_equal(read.names[WHITE], "black=Ada");
    assert_null(read.names[BLACK]);
    assert_string_equal(read.handles[BLACK], "li_ming");
    assert_string_equal(read.piece_letters, "B S L T D K");
    assert_string_equal(read.notes[BLACK], "To move · check");
    assert_true(read.highlighted[BLACK] && !read.highlighted[WHITE]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_keeps_its_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
