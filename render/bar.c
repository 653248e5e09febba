#include "render/bar.h"

#include <sys/param.h>

#include "render/tray.h"

enum {
    DISC_LEFT = 12,
    DISC_SIZE = 34,
    DISC_RIM = 3,
    TEXT_LEFT = DISC_LEFT + DISC_SIZE + 12,
    TEXT_RIGHT = BOARD_LEFT + BOARD_SIZE - 2,
    GAP = 20,     /* before the note */
    OVERHANG = 4, /* for letters that reach past their own width, as j does */
    LEAST_NAME_ROOM = 200,
    TRAY_TOP = BAR_HEIGHT - TRAY_HEIGHT - 8,
};

/* The rim lets the black disc show on a dark bar, and the white one on a light bar. */
static void draw_disc(struct canvas *canvas, int top, enum colour player,
                      const struct bar_ramps *ramps)
{
    const int size = DISC_SIZE - 2 * DISC_RIM;
    struct box rim = {DISC_LEFT, top + (BAR_HEIGHT - DISC_SIZE) / 2, DISC_SIZE, DISC_SIZE};
    struct box core = {rim.x + DISC_RIM, rim.y + DISC_RIM, size, size};
    canvas_fill_rounded(canvas, rim, DISC_SIZE / 2, ramps->rim);
    canvas_fill_rounded(canvas, core, size / 2, ramps->discs[player]);
}

static struct box with_overhang(int x, int y, int width, int height)
{
    return (struct box){x - OVERHANG, y, width + 2 * OVERHANG, height};
}

void bar_draw(struct assets *assets, struct canvas *canvas, const struct scene *scene,
              enum colour player, int top)
{
    const struct bar_ramps *ramps = &assets->palette->bars[scene->highlighted[player]];
    const int span = TEXT_RIGHT - TEXT_LEFT;

    struct label name, note;
    if (!label_read(&name, scene->names[player], assets->large_text.face) &&
        !label_read(&name, scene->handles[player], assets->large_text.face))
        label_read(&name, scene->side_names[player], assets->large_text.face);
    label_read(&note, scene->notes[player], assets->small_text.face);

    int tightest_tray = tray_arrange(assets, &scene->losses, opposite(player), 0).width;
    int note_width = lettering_shorten(&assets->small_text, &note,
                                       span - GAP - MAX(tightest_tray, LEAST_NAME_ROOM));
    int room = note_width > 0 ? span - GAP - note_width : span;
    int name_width = lettering_shorten(&assets->large_text, &name, room);
    struct tray tray = tray_arrange(assets, &scene->losses, opposite(player), room);

    canvas_fill(canvas, (struct box){0, top, PICTURE_WIDTH, BAR_HEIGHT}, ramps->name.ground);
    draw_disc(canvas, top, player, ramps);
    lettering_draw(&assets->large_text, canvas, &name,
                   with_overhang(TEXT_LEFT, top, name_width, tray.width ? TRAY_TOP : BAR_HEIGHT),
                   ramps->name);
    tray_draw(assets, canvas, &tray, TEXT_LEFT, top + TRAY_TOP, ramps->tray);
    lettering_draw(&assets->small_text, canvas, &note,
                   with_overhang(TEXT_RIGHT - note_width, top, note_width, BAR_HEIGHT),
                   ramps->note);
}
