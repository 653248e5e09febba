#include "render/tray.h"

#include <sys/param.h>

enum {
    CORNER_RADIUS = 7,
    PADDING = 7,
    KIND_GAP = 5,
    MOST_OF_A_KIND = 10, /* two of the player's own and eight promoted */
};

static struct label count_label(int count)
{
    return count < 10
               ? (struct label){.length = 1, .characters = {'0' + count}}
               : (struct label){.length = 2, .characters = {'0' + count / 10, '0' + count % 10}};
}

static int kind_width(struct assets *assets, const struct tray *tray, int piece)
{
    int piece_width = assets->tiles->captives[tray->colour][piece].width;
    if (!tray->counted[piece])
        return tray->counts[piece] * piece_width;
    struct label count = count_label(tray->counts[piece]);
    return piece_width + lettering_width(&assets->small_text, &count);
}

static int tray_width(struct assets *assets, const struct tray *tray)
{
    int width = 0;
    for (int piece = PAWN; piece < KING; piece++)
        if (tray->counts[piece] > 0)
            width += kind_width(assets, tray, piece) + KIND_GAP;
    return width > 0 ? width - KIND_GAP + 2 * PADDING : 0;
}

struct tray tray_arrange(struct assets *assets, const struct losses *losses, enum colour colour,
                         int room)
{
    struct tray tray = {.colour = colour};
    for (int piece = PAWN; piece < KING; piece++)
        tray.counts[piece] = MIN(losses->count[colour][piece], MOST_OF_A_KIND);
    tray.width = tray_width(assets, &tray);
    for (int many = MOST_OF_A_KIND; many > 1 && tray.width > room; many--) {
        for (int piece = PAWN; piece < KING; piece++)
            tray.counted[piece] = tray.counts[piece] >= many;
        tray.width = tray_width(assets, &tray);
    }
    return tray;
}

static void draw_kind(struct assets *assets, struct canvas *canvas, const struct tray *tray,
                      int piece, struct box box)
{
    const struct captive *captive = &assets->tiles->captives[tray->colour][piece];
    int shown = tray->counted[piece] ? 1 : tray->counts[piece];
    for (int i = 0; i < shown; i++) {
        tiles_put_captive(captive, canvas, box.x, box.y);
        box.x += captive->width;
        box.width -= captive->width;
    }
    if (tray->counted[piece]) {
        struct label count = count_label(tray->counts[piece]);
        lettering_draw(&assets->small_text, canvas, &count, box, assets->palette->tray);
    }
}

void tray_draw(struct assets *assets, struct canvas *canvas, const struct tray *tray, int x, int y,
               struct ramp edge)
{
    if (tray->width == 0)
        return;
    canvas_fill_rounded(canvas, (struct box){x, y, tray->width, TRAY_HEIGHT}, CORNER_RADIUS, edge);
    x += PADDING;
    for (int piece = QUEEN; piece >= PAWN; piece--) {
        if (tray->counts[piece] == 0)
            continue;
        int width = kind_width(assets, tray, piece);
        draw_kind(assets, canvas, tray, piece, (struct box){x, y, width, TRAY_HEIGHT});
        x += width + KIND_GAP;
    }
}
