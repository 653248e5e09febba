#include "render/arrows.h"

#include <complex.h>
#include <math.h>

/* In pixels. */
enum {
    EDGE = 2,
    SHAFT_RADIUS = 10, /* a radius is half a width */
    HEAD_RADIUS = 25,
    HEAD_LENGTH = 45,
    HEAD_RIM = 8, /* round the hollow */
    DASH = 22,
    DASH_GAP = 8,
    PAST_MIDDLE = 12, /* where the tip lies on an empty square */
    SHORT_OF_MIDDLE = 8,
    SIDESTEP = SQUARE_SIZE / 2 - HEAD_RADIUS, /* which keeps a head on the board */
};

/* Points of the board are x + yi from its top left, so dividing by a heading turns them. */
struct arrow {
    double complex tail, tip, heading;
    bool bad;
};

static double complex middle_of(const struct scene *scene, int square)
{
    int seen = scene->bottom == WHITE ? square : 63 - square;
    return SQUARE_SIZE * (file_of(seen) + 0.5 + (7.5 - rank_of(seen)) * I);
}

static bitboard squares_passed(struct move move)
{
    return squares_between(move_from(move), move_to(move)) | move_squares(move);
}

static bool is_drawn(struct move move)
{
    return move_from(move) != move_to(move);
}

static double complex heading_of(const struct scene *scene, struct move move)
{
    double complex span = middle_of(scene, move_to(move)) - middle_of(scene, move_from(move));
    return span / cabs(span);
}

static struct arrow aim(const struct scene *scene, struct move move, struct move other, bool bad)
{
    const int to = move_to(move);
    const double complex heading = heading_of(scene, move), step_right = SIDESTEP * heading * I;
    double complex tail = middle_of(scene, move_from(move)), tip = middle_of(scene, to);
    bool crowded = piece_on(&scene->position, to) != NO_PIECE;
    if (is_drawn(other)) {
        const double complex turn = heading_of(scene, other) / heading;
        const bool parallel = fabs(cimag(turn)) < 0.1;
        const bool alongside = creal(turn) > 0.1;
        if (parallel && several_squares(squares_passed(move) & squares_passed(other))) {
            double complex lane = bad && alongside ? -step_right : step_right;
            tail += lane;
            tip += lane;
        } else if (to == move_to(other) && alongside) {
            tip += copysign(1, cimag(turn)) * step_right;
        } else {
            crowded |= has_square(squares_passed(other), to);
        }
    }
    tip += heading * (crowded ? -SHORT_OF_MIDDLE : PAST_MIDDLE);
    return (struct arrow){tail, tip, (tip - tail) / cabs(tip - tail), bad};
}

/* Depths are how far a point lies inside a shape, negative outside. The point is `back` from the
 * tip and `across` from the axis. */
static double head_depth(double back, double across)
{
    double slope = (back * HEAD_RADIUS - across * HEAD_LENGTH) / hypot(HEAD_RADIUS, HEAD_LENGTH);
    return fmin(slope, HEAD_LENGTH - back);
}

static double shaft_depth(double back, double across, double length, bool dashed)
{
    double depth = fmin(SHAFT_RADIUS - across, length - back);
    if (!dashed)
        return fmin(depth, back - HEAD_LENGTH / 2.0);
    const double first_middle = HEAD_LENGTH + DASH_GAP + DASH / 2.0;
    double from_middle = fabs(remainder(back - first_middle, DASH + DASH_GAP));
    return fmin(fmin(depth, back - HEAD_LENGTH), DASH / 2.0 - from_middle);
}

/* A dark line parts every two colours, since the palette blends each with that alone. */
static uint8_t shade(const struct palette *palette, bool bad, double head, double depth,
                     uint8_t under)
{
    if (depth < 0.5)
        return ramp_advance(under, coverage_at(depth));
    if (!bad)
        return ramp_step(palette->good, coverage_at(EDGE - depth));
    if (head > HEAD_RIM)
        return ramp_step(palette->piece, coverage_at(HEAD_RIM - head));
    return ramp_step(palette->bad, coverage_at(fmax(EDGE - depth, head - HEAD_RIM)));
}

/* Puts back the pixel of a piece that an arrow starts from. */
static uint8_t under_movers(const struct assets *assets, const struct scene *scene, int x, int y,
                            uint8_t pixel)
{
    const int square = view_square(scene, y / SQUARE_SIZE, x / SQUARE_SIZE);
    const enum piece piece = piece_on(&scene->position, square);
    bool moves = (is_drawn(scene->good_arrow) && square == move_from(scene->good_arrow)) ||
                 (is_drawn(scene->bad_arrow) && square == move_from(scene->bad_arrow));
    if (!moves || piece == NO_PIECE)
        return pixel;
    return sprite_pixel(
        &assets->tiles->shapes->pieces.of[colour_on(&scene->position, square)][piece],
        x % SQUARE_SIZE, y % SQUARE_SIZE, assets->palette->piece, pixel);
}

static void draw_arrow(const struct assets *assets, struct canvas *canvas,
                       const struct scene *scene, struct arrow arrow)
{
    const double length = cabs(arrow.tip - arrow.tail), reach = HEAD_RADIUS + 1;
    const int left = (int)fmax(fmin(creal(arrow.tail), creal(arrow.tip)) - reach, 0);
    const int top = (int)fmax(fmin(cimag(arrow.tail), cimag(arrow.tip)) - reach, 0);
    const int right = (int)fmin(fmax(creal(arrow.tail), creal(arrow.tip)) + reach, BOARD_SIZE);
    const int bottom = (int)fmin(fmax(cimag(arrow.tail), cimag(arrow.tip)) + reach, BOARD_SIZE);
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++) {
            double complex point = (arrow.tip - (x + 0.5 + (y + 0.5) * I)) * conj(arrow.heading);
            double back = creal(point), across = fabs(cimag(point));
            if (across > reach) {
                x += (int)(across - reach); /* no nearer pixel can be on the arrow */
                continue;
            }
            double head = head_depth(back, across);
            double depth = fmax(head, shaft_depth(back, across, length, arrow.bad));
            if (depth <= -0.5)
                continue;
            uint8_t *pixel = &canvas->rows[BOARD_TOP + y].pixels[BOARD_LEFT + x];
            *pixel = shade(assets->palette, arrow.bad, head, depth, *pixel);
            *pixel = under_movers(assets, scene, x, y, *pixel);
        }
}

void arrows_draw(const struct assets *assets, struct canvas *canvas, const struct scene *scene)
{
    if (is_drawn(scene->bad_arrow))
        draw_arrow(assets, canvas, scene, aim(scene, scene->bad_arrow, scene->good_arrow, true));
    if (is_drawn(scene->good_arrow))
        draw_arrow(assets, canvas, scene, aim(scene, scene->good_arrow, scene->bad_arrow, false));
}
