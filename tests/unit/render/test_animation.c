#include <gif_lib.h>
#include <stdio.h>
#include <stdlib.h>

#include "render/animation.h"
#include "rules/moves.h"
#include "tests/unit/chess.h"
#include "tests/unit/render/decode.h"

static struct painter *painter;
static struct image screen, still;

static int read_bytes(GifFileType *gif, GifByteType *bytes, int size)
{
    return (int)fread(bytes, 1, (size_t)size, gif->UserData);
}

/* Ends the animation and decodes it, for the caller to close. */
static GifFileType *finish(struct animation *animation, size_t *size)
{
    unsigned char *bytes;
    assert_true(animation_end(animation, &bytes, size));
    assert_memory_equal(bytes, "GIF89a", 6);
    FILE *stream = fmemopen(bytes, *size, "r");
    GifFileType *gif = DGifOpen(stream, read_bytes, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_int_equal(ftell(stream), *size);
    fclose(stream);
    free(bytes);
    memset(&screen, UINT8_MAX, sizeof screen); /* no colour */
    return gif;
}

/* Lays the frame over those before it, as a player does. Returns its delay. */
static int expect_frame(GifFileType *gif, int frame, const struct scene *scene)
{
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(gif, frame, &control), GIF_OK);
    assert_int_equal(control.DisposalMode, DISPOSE_DO_NOT);
    const GifImageDesc *box = &gif->SavedImages[frame].ImageDesc;
    const GifByteType *index = gif->SavedImages[frame].RasterBits;
    for (int y = box->Top; y < box->Top + box->Height; y++)
        for (int x = box->Left; x < box->Left + box->Width; x++, index++) {
            GifColorType colour = gif->SColorMap->Colors[*index];
            if (*index != control.TransparentColor)
                screen.pixels[y][x] = (rgb)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
        }
    decode(picture_draw(painter, scene), &still);
    if (memcmp(&screen, &still, sizeof screen) != 0)
        fail_msg("frame %d is not its still picture", frame);
    return control.DelayTime;
}

/* Plays some move that does not end the game, and changes all that a caller might with it. */
static void play_on(struct scene *scene, int ply, char note[static 32])
{
    struct move_list legal;
    moves_legal(&scene->position, &legal);
    struct position next;
    struct move move;
    int choice = ply * 7919;
    do {
        move = legal.moves[choice++ % legal.count];
        next = scene->position;
        position_play(&next, move);
    } while (moves_count_legal(&next) == 0);

    char san[SAN_SIZE];
    snprintf(note, 32, "%d... %s", ply / 2 + 1, san_write(&scene->position, move, san));
    scene->notes[scene->position.turn] = note;
    scene->notes[next.turn] = "To move";
    scene->position = next;
    scene->losses = position_losses(&next);
    scene->earlier_move = scene->last_move;
    scene->last_move = square_bit(move_from(move)) | square_bit(move_to(move));
}

TEST(frames_add_up_to_the_still_pictures)
{
    enum { FRAMES = 12 };
    for (enum board_theme theme = 0; theme < THEME_COUNT; theme++) {
        struct scene *scenes = test_calloc(FRAMES, sizeof *scenes);
        char notes[FRAMES][32];
        struct scene scene = {.position = position_start(), .theme = theme, .names = {"Ada", "Bo"}};
        struct animation *animation = animation_begin(painter);
        for (int i = 0; i < FRAMES; i++) {
            scene.highlighted[WHITE] = i == FRAMES - 1;
            scene.good_arrow = i == 5 ? move_make(0, 63, MOVE_PLAIN) : NO_MOVE;
            scenes[i] = scene;
            animation_add(animation, &scene, 100 + i);
            picture_draw(painter, &(struct scene){.position = position_start()});
            play_on(&scene, i, notes[i]);
        }
        size_t size;
        GifFileType *gif = finish(animation, &size);
        assert_int_equal(gif->ImageCount, FRAMES);
        for (int i = 0; i < FRAMES; i++)
            assert_int_equal(expect_frame(gif, i, &scenes[i]), 100 + i);
        DGifCloseFile(gif, NULL);
        test_free(scenes);
    }
}

TEST(it_loops_keeps_one_theme_and_stores_only_changes)
{
    struct scene first = {.position = position_start(), .theme = THEME_BLUE}, moved = first;
    position_play(&moved.position, from_san(&moved.position, "e3"));
    struct scene wooden = moved;
    wooden.theme = THEME_WOOD;
    struct animation *animation = animation_begin(painter);
    animation_add(animation, &first, -5);
    animation_add(animation, &moved, 100000);
    animation_add(animation, &wooden, 50);

    size_t size;
    GifFileType *gif = finish(animation, &size);
    const SavedImage *frames = gif->SavedImages;
    assert_memory_equal(frames[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    assert_memory_equal(frames[0].ExtensionBlocks[1].Bytes, "\1\0\0", 3);
    assert_int_equal(expect_frame(gif, 0, &first), 2);
    assert_int_equal(expect_frame(gif, 1, &moved), 65535);
    assert_int_equal(expect_frame(gif, 2, &moved), 50);
    assert_in_range(frames[1].ImageDesc.Width, 1, SQUARE_SIZE);
    assert_in_range(frames[1].ImageDesc.Height, 1, 2 * SQUARE_SIZE);
    assert_int_equal(frames[2].ImageDesc.Width * frames[2].ImageDesc.Height, 1);
    DGifCloseFile(gif, NULL);
}

static size_t size_of_80_half_moves(bool flashing)
{
    struct scene scene = {.position = position_start(),
                          .theme = THEME_CONTRAST,
                          .names = {"Maximiliana Wolfeschlegelsteinhausen-Bergerdorff",
                                    "Ярослав Щедрин-Ξενοφῶν Ψυχάρης Жуковский"}};
    char note[32];
    struct animation *animation = animation_begin(painter);
    for (int ply = 0; ply <= 80; ply++) {
        scene.highlighted[ply % 2] = flashing;
        scene.highlighted[1 - ply % 2] = false;
        animation_add(animation, &scene, 100);
        play_on(&scene, ply, note);
    }
    unsigned char *bytes;
    size_t size;
    assert_true(animation_end(animation, &bytes, &size));
    free(bytes);
    return size;
}

TEST(the_busiest_80_half_moves_stay_under_1_mb)
{
    assert_in_range(size_of_80_half_moves(false), 1, 750000);
    assert_in_range(size_of_80_half_moves(true), 1, 950000);
}

TEST(an_empty_or_failed_animation_gives_nothing)
{
    unsigned char byte, *bytes = &byte;
    size_t size = 1;
    assert_false(animation_end(animation_begin(painter), &bytes, &size));
    assert_true(!bytes && size == 0);
    animation_add(NULL, &(struct scene){.position = position_start()}, 100);
    assert_false(animation_end(NULL, &bytes, &size));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_add_up_to_the_still_pictures),
        cmocka_unit_test(it_loops_keeps_one_theme_and_stores_only_changes),
        cmocka_unit_test(the_busiest_80_half_moves_stay_under_1_mb),
        cmocka_unit_test(an_empty_or_failed_animation_gives_nothing),
    };
    painter = painter_open();
    int failures = painter ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    painter_close(painter);
    return failures;
}
