#include "render/animation.h"

#include <gif_lib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "render/painter_state.h"

enum {
    UNCHANGED = NO_COLOUR, /* the transparent index */
    SHORTEST_DELAY = 2,    /* browsers slow anything shorter down to 10 */
    COLOUR_BITS = 8,
};

/* In bytes. A highlight that changes sides redraws both bars, which is over half of a frame. */
enum { FIRST_ALLOWANCE = 60000, FRAME_ALLOWANCE = 10500, LARGEST_ALLOWANCE = 1500000 };

struct animation {
    struct painter *painter;
    GifFileType *gif;
    FILE *stream; /* into `bytes` and `size` */
    char *bytes;
    size_t size;
    size_t written, allowance;
    bool started, failed;
    bool plain; /* it has outgrown its allowance */
    enum board_theme theme;
    struct canvas shown; /* what the frames so far add up to */
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size)
{
    struct animation *animation = gif->UserData;
    int written = (int)fwrite(bytes, 1, (size_t)size, animation->stream);
    animation->written += (size_t)written;
    animation->failed |= written != size; /* giflib does not check all of its writes */
    return written;
}

struct animation *animation_begin(struct painter *painter)
{
    struct animation *animation = calloc(1, sizeof *animation);
    if (!animation)
        return NULL;
    animation->painter = painter;
    animation->allowance = FIRST_ALLOWANCE;
    animation->stream = open_memstream(&animation->bytes, &animation->size);
    animation->gif = animation->stream ? EGifOpen(animation, write_bytes, NULL) : NULL;
    animation->failed = !animation->gif;
    memset(&animation->shown, UNCHANGED, sizeof animation->shown); /* unlike any first frame */
    return animation;
}

static bool put_header(GifFileType *gif, const struct palette *palette)
{
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    GifColorType colours[PALETTE_CAPACITY] = {0};
    for (int i = 0; i < palette->count; i++) {
        rgb colour = palette->colours[i];
        colours[i] = (GifColorType){colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff};
    }
    ColorMapObject map = {
        .ColorCount = PALETTE_CAPACITY, .BitsPerPixel = COLOUR_BITS, .Colors = colours};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, PICTURE_WIDTH, PICTURE_HEIGHT, COLOUR_BITS, 0, &map) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof application - 1, application) &&
           EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(gif);
}

static bool put_delay(GifFileType *gif, int centiseconds)
{
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = MIN(MAX(centiseconds, SHORTEST_DELAY), UINT16_MAX),
        .TransparentColor = UNCHANGED,
    };
    GifByteType block[4];
    int size = (int)EGifGCBToExtension(&control, block);
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, size, block);
}

/* One box for all changes, since players pause after every image. Never empty. */
static struct box changed_box(const struct canvas *before, const struct canvas *after)
{
    int left = PICTURE_WIDTH, right = 0, top = PICTURE_HEIGHT, bottom = 0;
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        const uint8_t *was = before->rows[y].pixels, *is = after->rows[y].pixels;
        if (memcmp(was, is, PICTURE_WIDTH) == 0)
            continue;
        int first = 0, end = PICTURE_WIDTH;
        while (first < left && was[first] == is[first])
            first++;
        while (end > right && was[end - 1] == is[end - 1])
            end--;
        left = first;
        right = end;
        top = MIN(top, y);
        bottom = y + 1;
    }
    return bottom ? (struct box){left, top, right - left, bottom - top} : (struct box){0, 0, 1, 1};
}

static bool put_changes(GifFileType *gif, const struct canvas *before, const struct canvas *after)
{
    const struct box box = changed_box(before, after);
    bool ok = EGifPutImageDesc(gif, box.x, box.y, box.width, box.height, false, NULL);
    for (int y = box.y; ok && y < box.y + box.height; y++) {
        const uint8_t *was = before->rows[y].pixels + box.x, *is = after->rows[y].pixels + box.x;
        GifPixelType line[PICTURE_WIDTH];
        for (int x = 0; x < box.width; x++)
            line[x] = was[x] == is[x] ? UNCHANGED : is[x];
        ok = EGifPutLine(gif, line, box.width);
    }
    return ok;
}

void animation_add(struct animation *animation, const struct scene *scene, int centiseconds)
{
    if (!animation || animation->failed)
        return;
    struct painter *painter = animation->painter;
    struct scene frame = *scene;
    if (animation->started)
        frame.theme = animation->theme;
    if (animation->plain)
        frame.highlighted[WHITE] = frame.highlighted[BLACK] = false;
    painter_paint(painter, &frame);

    bool ok = (animation->started || put_header(animation->gif, painter->assets.palette)) &&
              put_delay(animation->gif, centiseconds) &&
              put_changes(animation->gif, &animation->shown, &painter->canvas);
    animation->failed |= !ok;
    animation->started = true;
    animation->theme = frame.theme;
    animation->allowance = MIN(animation->allowance + FRAME_ALLOWANCE, LARGEST_ALLOWANCE);
    animation->plain |= animation->written > animation->allowance;
    animation->shown = painter->canvas;
}

void animation_repeat(struct animation *animation, int centiseconds)
{
    if (animation && animation->started && !animation->failed)
        animation->failed |= !put_delay(animation->gif, centiseconds) ||
                             !put_changes(animation->gif, &animation->shown, &animation->shown);
}

bool animation_end(struct animation *animation, unsigned char **bytes, size_t *size)
{
    *bytes = NULL;
    *size = 0;
    if (!animation)
        return false;
    bool closed = animation->gif && EGifCloseFile(animation->gif, NULL);
    bool flushed = animation->stream && fclose(animation->stream) == 0;
    bool ok = closed && flushed && animation->bytes && animation->started && !animation->failed;
    if (ok) {
        *bytes = (unsigned char *)animation->bytes;
        *size = animation->size;
    } else {
        free(animation->bytes);
    }
    free(animation);
    return ok;
}
