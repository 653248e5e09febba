#include "render/arrows.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

/* In pixels. */
enum {
    EDGE = 2,
    WIDEST_HEAD_RADIUS = 25,                         /* a radius is half a width */
    SIDESTEP = SQUARE_SIZE / 2 - WIDEST_HEAD_RADIUS, /* which keeps a head on the board */
};

struct build {
    double shaft_radius, head_radius, head_length;
    double head_rim;                   /* round the hollow */
    double dash, dash_gap, first_dash; /* the last is how far behind the head it starts */
    double past_empty, past_crowded;   /* how far the tip lies past its square's middle */
    double tail_start;                 /* from the mover's middle; if not 0, it lies on top */
};

static const struct build usual = {.shaft_radius = 10,
                                   .head_radius = WIDEST_HEAD_RADIUS,
                                   .head_length = 45,
                                   .head_rim = 8,
                                   .dash = 22,
                                   .dash_gap = 8,
                                   .first_dash = 8,
                                   .past_empty = 12,
                                   .past_crowded = -8};

/* Between neighbouring squares the usual head would leave no room for a shaft. The first dash
 * grows out of the head, which would otherwise be a triangle on its own. */
static const struct build diagonal_step = {.shaft_radius = 8,
                                           .head_radius = 22,
                                           .head_length = 34,
                                           .head_rim = 7,
                                           .dash = 20,
                                           .dash_gap = 3,
                                           .first_dash = -8,
                                           .past_empty = 12,
                                           .past_crowded = -8,
                                           .tail_start = 24};
static const struct build straight_step = {.shaft_radius = 8,
                                           .head_radius = 21,
                                           .head_length = 31,
                                           .head_rim = 7,
                                           .dash = 20,
                                           .dash_gap = 3,
                                           .first_dash = -8,
                                           .past_empty = 14,
                                           .past_crowded = -2,
                                           .tail_start = 16};

static const struct build thin = {.shaft_radius = 5,
                                  .head_radius = 15,
                                  .head_length = 26,
                                  .past_empty = 8,
                                  .past_crowded = -12,
                                  .tail_start = 24};

/* Points of the board are x + yi from its top left, so dividing by a heading turns them. */
struct arrow {
    double complex tail, tip, heading;
    const struct build *build;
    bool bad, is_answer; /* an answer is solid, in the bad one's colour */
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

static const struct build *build_for(struct move move)
{
    const int files = abs(file_of(move_to(move)) - file_of(move_from(move)));
    const int ranks = abs(rank_of(move_to(move)) - rank_of(move_from(move)));
    if (files + ranks == 1)
        return &straight_step;
    return files == 1 && ranks == 1 ? &diagonal_step : &usual;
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
    const struct build *build = build_for(move);
    tail += heading * build->tail_start;
    tip += heading * (crowded ? build->past_crowded : build->past_empty);
    return (struct arrow){tail, tip, (tip - tail) / cabs(tip - tail), build, bad, false};
}

/* One that would lie along a more important arrow steps aside, each to a side of its own. */
static struct arrow aim_lesser(const struct scene *scene, int index)
{
    const struct move move = scene->lesser_arrows[index];
    const struct move above[] = {scene->good_arrow, scene->lesser_arrows[0]};
    const double complex heading = heading_of(scene, move);
    double complex lane = 0;
    for (int i = 0; i <= index; i++)
        if (is_drawn(above[i]) && fabs(cimag(heading_of(scene, above[i]) / heading)) < 0.1 &&
            several_squares(squares_passed(move) & squares_passed(above[i])))
            lane = (index == 0 ? SIDESTEP : -SIDESTEP) * heading * I;
    const bool crowded = piece_on(&scene->position, move_to(move)) != NO_PIECE ||
                         move_to(move) == move_to(scene->good_arrow);
    return (struct arrow){middle_of(scene, move_from(move)) + lane + heading * thin.tail_start,
                          middle_of(scene, move_to(move)) + lane +
                              heading * (crowded ? thin.past_crowded : thin.past_empty),
                          heading, .build = &thin};
}

/* Depths are how far a point lies inside a shape, negative outside. The point is `back` from the
 * tip and `across` from the axis. */
static double head_depth(const struct build *build, double back, double across)
{
    const double radius = build->head_radius, length = build->head_length;
    return fmin((back * radius - across * length) / hypot(radius, length), length - back);
}

static double shaft_depth(const struct arrow *arrow, double back, double across, double length)
{
    const struct build *build = arrow->build;
    double depth = fmin(build->shaft_radius - across, length - back);
    if (!arrow->bad)
        return fmin(depth, back - build->head_length / 2);
    const double start = build->head_length + build->first_dash, half = build->dash / 2;
    double from_middle = fabs(remainder(back - start - half, build->dash + build->dash_gap));
    return fmin(fmin(depth, back - start), half - from_middle);
}

/* A dark line parts every two colours, since the palette blends each with that alone. */
static uint8_t shade(const struct palette *palette, const struct arrow *arrow, double head,
                     double depth, uint8_t under)
{
    const double rim = arrow->build->head_rim;
    if (depth < 0.5)
        return ramp_advance(under, coverage_at(depth));
    if (!arrow->bad)
        return ramp_step(arrow->is_answer ? palette->bad : palette->good,
                         coverage_at(EDGE - depth));
    if (head > rim)
        return ramp_step(palette->piece, coverage_at(rim - head));
    return ramp_step(palette->bad, coverage_at(fmax(EDGE - depth, head - rim)));
}

/* Puts back the pixel of a piece that an arrow starts from. */
static uint8_t under_movers(const struct assets *assets, const struct scene *scene, int x, int y,
                            uint8_t pixel)
{
    const int square = view_square(scene, y / SQUARE_SIZE, x / SQUARE_SIZE);
    const enum piece piece = piece_on(&scene->position, square);
    bool moves = (is_drawn(scene->good_arrow) && square == move_from(scene->good_arrow)) ||
                 (is_drawn(scene->bad_arrow) && square == move_from(scene->bad_arrow));
    for (int i = 0; i < MOST_ANSWER_ARROWS; i++)
        moves |= is_drawn(scene->answer_arrows[i]) && square == move_from(scene->answer_arrows[i]);
    if (!moves || piece == NO_PIECE)
        return pixel;
    return sprite_pixel(
        &assets->tiles->shapes->pieces.of[colour_on(&scene->position, square)][piece],
        x % SQUARE_SIZE, y % SQUARE_SIZE, assets->palette->piece, pixel);
}

static void draw_arrow(const struct assets *assets, struct canvas *canvas,
                       const struct scene *scene, struct arrow arrow)
{
    const double length = cabs(arrow.tip - arrow.tail), reach = arrow.build->head_radius + 1;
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
            double head = head_depth(arrow.build, back, across);
            double depth = fmax(head, shaft_depth(&arrow, back, across, length));
            if (depth <= -0.5)
                continue;
            uint8_t *pixel = &canvas->rows[BOARD_TOP + y].pixels[BOARD_LEFT + x];
            *pixel = shade(assets->palette, &arrow, head, depth, *pixel);
            if (arrow.build->tail_start == 0)
                *pixel = under_movers(assets, scene, x, y, *pixel);
        }
}

void arrows_draw(const struct assets *assets, struct canvas *canvas, const struct scene *scene)
{
    for (int i = 0; i < MOST_ANSWER_ARROWS && is_drawn(scene->bad_arrow); i++) {
        if (!is_drawn(scene->answer_arrows[i]))
            continue;
        struct arrow answer = aim(scene, scene->answer_arrows[i], scene->bad_arrow, false);
        answer.is_answer = true;
        draw_arrow(assets, canvas, scene, answer);
    }
    if (is_drawn(scene->bad_arrow))
        draw_arrow(assets, canvas, scene, aim(scene, scene->bad_arrow, scene->good_arrow, true));
    if (is_drawn(scene->good_arrow))
        draw_arrow(assets, canvas, scene, aim(scene, scene->good_arrow, scene->bad_arrow, false));
    for (int i = 0; i < MOST_LESSER_ARROWS && is_drawn(scene->good_arrow); i++)
        if (is_drawn(scene->lesser_arrows[i]))
            draw_arrow(assets, canvas, scene, aim_lesser(scene, i));
}
