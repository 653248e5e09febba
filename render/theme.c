#include "render/theme.h"

/* clang-format off */
const struct theme themes[THEME_COUNT] = {
    /* The last move is yellow, which players who confuse red and green still tell from wood and
     * from check. */
    [THEME_WOOD] = {
        .squares = {
            [MARK_NONE] = {0xefdfc2, 0xb98d66},
            [MARK_EARLIER_MOVE] = {0xe2de92, 0xbfb160},
            [MARK_LAST_MOVE] = {0xf8e45c, 0xe3c436},
            [MARK_CHECK] = {0xf0433a, 0xf0433a},
        },
        .selection = 0x17703a,
        .culprit = 0xe0101e,
        .good = 0x70e884,
        .bad = 0xd81e28,
        .piece_dark = 0x181614,
        .piece_light = 0xffffff,
        .frame = 0x2b2825,
        .coordinates = 0xe6dac4,
        .bars = {
            {.ground = 0x403c38, .name = 0xf4f0e8, .note = 0xe6dac4, .rim = 0xffffff},
            {.ground = 0x217a42, .name = 0xffffff, .note = 0xffffff, .rim = 0xffffff},
        },
        .tray = 0xd3bd9c,
    },
    [THEME_BLUE] = {
        .squares = {
            [MARK_NONE] = {0xdfe6ec, 0x89a2b8},
            [MARK_EARLIER_MOVE] = {0xd5e3b8, 0xa0b994},
            [MARK_LAST_MOVE] = {0xf3e77e, 0xd9ca58},
            [MARK_CHECK] = {0xf0554c, 0xf0554c},
        },
        .selection = 0x1a56a8,
        .culprit = 0xe0101e,
        .good = 0x70e884,
        .bad = 0xd81e28,
        .piece_dark = 0x13171c,
        .piece_light = 0xffffff,
        .frame = 0x212932,
        .coordinates = 0xd3dde6,
        .bars = {
            {.ground = 0x353e48, .name = 0xeef2f6, .note = 0xd3dde6, .rim = 0xffffff},
            {.ground = 0x2770b8, .name = 0xffffff, .note = 0xffffff, .rim = 0xffffff},
        },
        .tray = 0xb4c4d2,
    },
    /* Hue only repeats what shape and lightness say. The dark squares are a mid-tone, on which
     * both white and black stand out. */
    [THEME_CONTRAST] = {
        .squares = {
            [MARK_NONE] = {0xfafafa, 0x888e96},
            [MARK_EARLIER_MOVE] = {0xdcf0ff, 0xdcf0ff},
            [MARK_LAST_MOVE] = {0xfff37a, 0xfff37a},
            [MARK_CHECK] = {0x700008, 0x700008},
        },
        .patterned = true,
        .patterns = {
            [MARK_EARLIER_MOVE] = 0x5484b4,
            [MARK_LAST_MOVE] = 0xa67c00,
            [MARK_CHECK] = 0xffffff,
        },
        .selection = 0x001070,
        .culprit = 0x760010,
        .good = 0x64f8b0,
        .bad = 0xd81e28,
        .piece_dark = 0x000000,
        .piece_light = 0xffffff,
        .frame = 0x000000,
        .coordinates = 0xffffff,
        .bars = {
            {.ground = 0x1e1e1e, .name = 0xffffff, .note = 0xffffff, .rim = 0xffffff},
            {.ground = 0xfff37a, .name = 0x000000, .note = 0x000000, .rim = 0x000000},
        },
        .tray = 0xb4b8be,
    },
};
/* clang-format on */
