#include "bot/doctor/samples.h"

#include "render/animation.h"
#include "render/picture.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_CENTISECONDS = 100 };

static struct http_part board(struct scratch *scratch, const char *name, struct picture picture)
{
    void *png = memcpy(scratch_alloc(scratch, picture.size), picture.png, picture.size);
    return (struct http_part){name, png, picture.size, "board.png", "image/png"};
}

bool samples_draw(struct scratch *scratch, struct samples *out)
{
    struct painter *painter = painter_open();
    if (!painter)
        return false;
    struct scene scene = {.position = position_start(), .side_names = {"White", "Black"}};
    struct scene flipped = scene;
    flipped.bottom = BLACK;
    out->board = board(scratch, "photo", picture_draw(painter, &scene));
    out->other_board = board(scratch, "board", picture_draw(painter, &flipped));

    struct animation *animation = animation_begin(painter);
    animation_add(animation, &scene, FRAME_CENTISECONDS);
    animation_add(animation, &flipped, FRAME_CENTISECONDS);
    unsigned char *gif = NULL;
    size_t size = 0;
    bool is_made = animation_end(animation, &gif, &size);
    out->animation = (struct http_part){"animation", scratch_adopt(scratch, gif, free), size,
                                        "game.gif", "image/gif"};
    painter_close(painter);
    return is_made;
}
