#include "render/bar.h"

#include <sys/param.h>

#include "render/fitting.h"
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
    LEAST_NOTE_ROOM = 220, /* less would break up even a short note */
    NOTE_LINE = 36,        /* the height of each, where there are two */
    CLOCK_HEIGHT = 58,
    CLOCK_PADDING = 14,
    CLOCK_RADIUS = 6,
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

/* Returns where the text to its left must end. */
static int draw_clock(struct assets *assets, struct canvas *canvas, const char *time, int top,
                      const struct bar_ramps *ramps)
{
    struct label text;
    if (!label_read(&text, time, assets->large_text.faces))
        return TEXT_RIGHT;
    const int width =
        MIN(lettering_width(&assets->large_text, &text), LEAST_NAME_ROOM) + 2 * CLOCK_PADDING;
    const struct box rim = {TEXT_RIGHT - width, top + (BAR_HEIGHT - CLOCK_HEIGHT) / 2, width,
                            CLOCK_HEIGHT};
    canvas_fill_rounded(canvas, rim, CLOCK_RADIUS, ramps->rim);
    lettering_draw(&assets->large_text, canvas, &text,
                   (struct box){rim.x + DISC_RIM, rim.y + DISC_RIM, width - 2 * DISC_RIM,
                                CLOCK_HEIGHT - 2 * DISC_RIM},
                   ramps->name);
    return rim.x - CLOCK_PADDING;
}

static void draw_note(struct canvas *canvas, const struct fitted *note, int right, int top,
                      struct ramp ramp)
{
    const int height = note->count > 1 ? NOTE_LINE : BAR_HEIGHT;
    top += (BAR_HEIGHT - note->count * height) / 2;
    for (int i = 0; i < note->count; i++, top += height)
        lettering_draw(note->lettering, canvas, &note->lines[i],
                       with_overhang(right - note->widths[i], top, note->widths[i], height), ramp);
}

/* A long note shrinks further than it must, if that keeps both it and the name whole. */
static struct fitted arrange_note(struct assets *assets, const struct label *note,
                                  const struct label *name, int tray_width, int span)
{
    const struct fitted roomy =
        fit_note(assets, note, span - GAP - MAX(tray_width, LEAST_NAME_ROOM));
    if (roomy.width <= LEAST_NOTE_ROOM)
        return roomy;
    const int room = span - GAP - lettering_width(&assets->small_text, name);
    if (roomy.width <= room || room < LEAST_NOTE_ROOM)
        return roomy;
    const struct fitted tight = fit_note(assets, note, room);
    return tight.lines[tight.count - 1].cut ? roomy : tight;
}

void bar_draw(struct assets *assets, struct canvas *canvas, const struct scene *scene,
              enum colour player, int top)
{
    const struct bar_ramps *ramps = &assets->palette->bars[scene->highlighted[player]];
    const FT_Face *faces = assets->large_text.faces;

    struct label name_text, note_text;
    if (!label_read(&name_text, scene->names[player], faces) &&
        !label_read(&name_text, scene->handles[player], faces))
        label_read(&name_text, scene->side_names[player], faces);
    label_read(&note_text, scene->notes[player], faces);

    canvas_fill(canvas, (struct box){0, top, PICTURE_WIDTH, BAR_HEIGHT}, ramps->name.ground);
    const int right = draw_clock(assets, canvas, scene->clocks[player], top, ramps);
    const int span = right - TEXT_LEFT;
    const int tightest_tray = tray_arrange(assets, &scene->losses, opposite(player), 0).width;
    const struct fitted note = arrange_note(assets, &note_text, &name_text, tightest_tray, span);
    const int room = note.width > 0 ? span - GAP - note.width : span;
    const struct tray tray = tray_arrange(assets, &scene->losses, opposite(player), room);
    const int name_height = tray.width ? TRAY_TOP : BAR_HEIGHT;
    const struct fitted name = fit_name(assets, &name_text, room, name_height);

    draw_disc(canvas, top, player, ramps);
    lettering_draw(name.lettering, canvas, &name.lines[0],
                   with_overhang(TEXT_LEFT, top, name.width, name_height), ramps->name);
    tray_draw(assets, canvas, &tray, TEXT_LEFT, top + TRAY_TOP, ramps->tray);
    draw_note(canvas, &note, right, top, ramps->note);
}
