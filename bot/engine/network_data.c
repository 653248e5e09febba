/* network.bin, under the name that network.h declares.
 * docs/contributors/computer.md says where it came from. */
#include "bot/engine/network.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "network.bin is little-endian");

__asm__(".pushsection .rodata\n"
        ".balign 64\n"
        ".globl network, network_end\n"
        ".hidden network, network_end\n"
        "network: .incbin \"bot/engine/network.bin\"\n"
        "network_end:\n"
        ".popsection");
