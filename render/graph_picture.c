#include "render/graph_picture.h"

#include <math.h>

#include "render/bar.h"
#include "render/painter_state.h"
#include "render/series.h"

/* In pixels. */
enum {
    BORDER = 2,
    TICK_LENGTH = 8,
    LABEL_HEIGHT = 34,
    LABEL_GAP = 28,
    DASH = 10,
    BADGE_RADIUS = 22,
    BADGE_GAP = 6,
    BADGE_MIDDLE = BAR_HEIGHT + 8 + BADGE_RADIUS,
    STEM_RADIUS = 2,
    DOT_RADIUS = 10,
    DOT_EDGE = 2,
};

static int x_at(double place)
{
    return PLOT_LEFT + (int)lround(place * PLOT_WIDTH);
}

static int y_at(double chance)
{
    return PLOT_TOP + (int)lround((1 - chance) * PLOT_HEIGHT);
}

/* Every position counts towards its column, however many share it. */
static void draw_column(const struct assets *assets, struct canvas *canvas,
                        const struct graph *graph, int column)
{
    const int samples = 8 + 2 * graph->count / PLOT_WIDTH;
    double gain[PLOT_HEIGHT + 2] = {0}; /* how much whiter each row is than the one above */
    for (int i = 0; i < samples; i++) {
        double chance = series_chance(graph, (column + (i + 0.5) / samples) / PLOT_WIDTH);
        double row, part = modf((1 - chance) * PLOT_HEIGHT, &row);
        gain[(int)row] += 1 - part;
        gain[(int)row + 1] += part;
    }
    double white = 0;
    for (int row = 0; row < PLOT_HEIGHT; row++) {
        white += gain[row] / samples;
        canvas->rows[PLOT_TOP + row].pixels[PLOT_LEFT + column] =
            ramp_step(assets->palette->piece, coverage_at(0.5 - white));
    }
}

static void draw_plot(const struct assets *assets, struct canvas *canvas, const struct graph *graph)
{
    canvas_fill(canvas,
                (struct box){PLOT_LEFT - BORDER, PLOT_TOP - BORDER, PLOT_WIDTH + 2 * BORDER,
                             PLOT_HEIGHT + 2 * BORDER},
                ramp_step(assets->palette->coordinates, FULL_COVERAGE / 2));
    for (int column = 0; column < PLOT_WIDTH; column++)
        draw_column(assets, canvas, graph, column);
    for (int x = DASH / 2; x + DASH <= PLOT_WIDTH; x += 2 * DASH)
        canvas_fill(canvas, (struct box){PLOT_LEFT + x, y_at(0.5) - 1, DASH, 2},
                    ramp_step(assets->palette->piece, FULL_COVERAGE / 2));
}

/* Centred on the point, as far as the picture's right edge allows. */
static void draw_label(struct assets *assets, struct canvas *canvas, const char *text, int x, int y)
{
    struct label label;
    label_read(&label, text, assets->small_text.faces);
    int width = lettering_width(&assets->small_text, &label);
    int left = (int)fmin(x - width / 2.0, PICTURE_WIDTH - BORDER - width);
    lettering_draw(&assets->small_text, canvas, &label,
                   (struct box){left, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT},
                   assets->palette->coordinates);
}

static void draw_axes(struct assets *assets, struct canvas *canvas, const struct graph *graph)
{
    static const char *const quarters[] = {"25%", "50%", "75%"};
    const uint8_t ink = ramp_step(assets->palette->coordinates, FULL_COVERAGE);
    const int left = PLOT_LEFT - TICK_LENGTH, bottom = PLOT_TOP + PLOT_HEIGHT;
    for (int i = 0; i < 3; i++) {
        int y = y_at((i + 1) / 4.0);
        canvas_fill(canvas, (struct box){left, y - 1, TICK_LENGTH, 2}, ink);
        draw_label(assets, canvas, quarters[i], left / 2, y);
    }

    const double digit =
        lettering_width(&assets->small_text, &(struct label){.length = 1, .characters = {'0'}});
    const struct ticks ticks =
        series_ticks(graph, digit / PLOT_WIDTH, (double)LABEL_GAP / PLOT_WIDTH);
    for (int i = 0; i < ticks.count; i++) {
        int x = x_at(ticks.at[i].place);
        canvas_fill(canvas, (struct box){x - 1, bottom, 2, TICK_LENGTH}, ink);
        draw_label(assets, canvas, ticks.at[i].text, x, bottom + TICK_LENGTH + LABEL_HEIGHT / 2);
    }
}

/* From the badge to the top of the plot, slanting if the badge was pushed aside, and then down. */
static void draw_stem(const struct palette *palette, struct canvas *canvas, int from, int x, int y)
{
    const int top = BADGE_MIDDLE + BADGE_RADIUS - BORDER, knee = PLOT_TOP - BORDER;
    const double slope = (double)(x - from) / (knee - top), stretch = hypot(1, slope);
    for (int row = top; row < knee; row++)
        for (int column = PLOT_LEFT - STEM_RADIUS; column < x_at(1) + STEM_RADIUS; column++) {
            double off = fabs(column + 0.5 - from - (row + 0.5 - top) * slope) / stretch;
            uint8_t step = ramp_step(palette->badge, coverage_at(STEM_RADIUS - off));
            uint8_t *pixel = &canvas->rows[row].pixels[column];
            if (step > palette->badge.ground &&
                (step > *pixel || *pixel == palette->coordinates.ground))
                *pixel = step;
        }
    canvas_fill(canvas, (struct box){x - STEM_RADIUS, knee, 2 * STEM_RADIUS, y - knee},
                palette->bad.ground);
}

/* A dot at the edge of the plot lies over the frame too, whose ramps do not darken. */
static void draw_dot(const struct palette *palette, struct canvas *canvas, int x, int y)
{
    for (int down = -DOT_RADIUS; down < DOT_RADIUS; down++)
        for (int across = -DOT_RADIUS; across < DOT_RADIUS; across++) {
            double depth = DOT_RADIUS - hypot(across + 0.5, down + 0.5);
            uint8_t *pixel = &canvas->rows[y + down].pixels[x + across];
            if (depth >= 0.5)
                *pixel = ramp_step(palette->bad, coverage_at(DOT_EDGE - depth));
            else if (*pixel - *pixel % RAMP_STEPS == palette->piece.ground)
                *pixel = ramp_advance(*pixel, coverage_at(depth));
        }
}

static void draw_badge(struct assets *assets, struct canvas *canvas, char number, int x)
{
    const int size = 2 * BADGE_RADIUS, top = BADGE_MIDDLE - BADGE_RADIUS;
    canvas_fill_rounded(canvas, (struct box){x - BADGE_RADIUS, top, size, size}, BADGE_RADIUS,
                        assets->palette->badge);
    const struct box inside = {x - size / 4, top + size / 6, size / 2, size - size / 3};
    lettering_draw(&assets->large_text, canvas,
                   &(struct label){.length = 1, .characters = {number}}, inside,
                   assets->palette->badge_number);
}

static void draw_turns(struct assets *assets, struct canvas *canvas, const struct graph *graph)
{
    const struct turns turns = series_turns(graph, (2.0 * BADGE_RADIUS + BADGE_GAP) / PLOT_WIDTH);
    const struct turn *const end = turns.at + turns.count;
    for (const struct turn *turn = turns.at; turn < end; turn++)
        draw_stem(assets->palette, canvas, x_at(turn->label_place), x_at(turn->place),
                  y_at(series_chance(graph, turn->place)));
    for (const struct turn *turn = turns.at; turn < end; turn++) {
        draw_dot(assets->palette, canvas, x_at(turn->place),
                 y_at(series_chance(graph, turn->place)));
        draw_badge(assets, canvas, turn->number, x_at(turn->label_place));
    }
}

struct picture graph_draw(struct painter *painter, const struct graph *graph)
{
    struct assets *assets = &painter->assets;
    struct canvas *canvas = &painter->canvas;
    painter_use_theme(painter, graph->theme);
    canvas_fill(canvas, (struct box){0, 0, PICTURE_WIDTH, GRAPH_HEIGHT},
                assets->palette->coordinates.ground);
    draw_plot(assets, canvas, graph);
    draw_axes(assets, canvas, graph);
    draw_turns(assets, canvas, graph);

    struct scene players = {0};
    for (enum colour player = WHITE; player <= BLACK; player++) {
        players.names[player] = graph->names[player];
        players.handles[player] = graph->handles[player];
        players.side_names[player] = graph->side_names[player];
        players.notes[player] = graph->notes[player];
        bar_draw(assets, canvas, &players, player, player == WHITE ? GRAPH_HEIGHT - BAR_HEIGHT : 0);
    }
    return painter_encode(painter, GRAPH_HEIGHT);
}
