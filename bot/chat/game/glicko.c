#include "bot/chat/game/glicko.h"

#include <math.h>

static const double scale = 173.7178, tau = 0.5, tolerance = 0.000001;

/* The names are the paper's. */
struct period {
    double phi, sigma, v, delta;
};

static double f(const struct period *p, double x)
{
    double spread = p->phi * p->phi + p->v + exp(x);
    return exp(x) * (p->delta * p->delta - spread) / (2 * spread * spread) -
           (x - log(p->sigma * p->sigma)) / (tau * tau);
}

/* The root of f, by the Illinois method. */
static double new_volatility(const struct period *p)
{
    double a = log(p->sigma * p->sigma), excess = p->delta * p->delta - p->phi * p->phi - p->v;
    double b = excess > 0 ? log(excess) : a - tau;
    while (excess <= 0 && f(p, b) < 0)
        b -= tau;
    double f_a = f(p, a), f_b = f(p, b);
    while (fabs(b - a) > tolerance) {
        double c = a + (a - b) * f_a / (f_b - f_a), f_c = f(p, c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return exp(a / 2);
}

struct rating glicko_update(struct rating player, const struct glicko_result *results, int count)
{
    double information = 0, surprise = 0;
    for (const struct glicko_result *result = results; result < results + count; result++) {
        double phi = result->opponent.deviation / scale;
        double g = 1 / sqrt(1 + 3 * phi * phi / (M_PI * M_PI));
        double expected = 1 / (1 + exp(-g * (player.value - result->opponent.value) / scale));
        information += g * g * expected * (1 - expected);
        surprise += g * (result->score - expected);
    }
    struct period p = {player.deviation / scale, player.volatility, 1 / information,
                       surprise / information};
    double sigma = new_volatility(&p);
    double phi = 1 / sqrt(1 / (p.phi * p.phi + sigma * sigma) + information);
    return (struct rating){player.value + scale * phi * phi * surprise,
                           fmin(scale * phi, NEWCOMER.deviation), sigma, player.games + count};
}
