#include "render/theme.h"

/* The last move is yellow, which players who confuse red and green still tell from wood and
 * from check. */
const struct theme theme_wood = {
    .squares =
        {
            [MARK_NONE] = {0xefdfc2, 0xb98d66},
            [MARK_EARLIER_MOVE] = {0xe2de92, 0xbfb160},
            [MARK_LAST_MOVE] = {0xf8e45c, 0xe3c436},
            [MARK_CHECK] = {0xf0433a, 0xf0433a},
        },
    .piece_dark = 0x181614,
    .piece_light = 0xffffff,
    .frame = 0x2b2825,
    .coordinates = 0xe6dac4,
    .bars =
        {
            {.ground = 0x403c38, .name = 0xf4f0e8, .note = 0xe6dac4},
            {.ground = 0x217a42, .name = 0xffffff, .note = 0xffffff},
        },
    .tray = 0xd3bd9c,
};
