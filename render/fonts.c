#include "render/fonts.h"

#include <stdint.h>

/* The assembler reads the file at build time. Doing it from C, not from a .s file, keeps the
 * compiler's note that the stack is not executable. */
/* clang-format off */
#define EMBED(symbol, file)                                        \
    __asm__(".pushsection .rodata\n"                               \
            ".globl " #symbol "_size, " #symbol "_bytes\n"         \
            ".hidden " #symbol "_size, " #symbol "_bytes\n"        \
            ".balign 4\n"                                          \
            #symbol "_size: .int 1f - " #symbol "_bytes\n"         \
            #symbol "_bytes: .incbin \"" FONT_DIR "/" file "\"\n"  \
            "1: .popsection");                                     \
    extern const int32_t symbol##_size;                            \
    extern const FT_Byte symbol##_bytes[]
/* clang-format on */

EMBED(font_text, "NotoSans-Bold.ttf");
EMBED(font_pieces, "NotoSansSymbols2-Regular.ttf");

FT_Face font_open(FT_Library library, enum font font, int size)
{
    const FT_Byte *bytes = font == FONT_TEXT ? font_text_bytes : font_pieces_bytes;
    FT_Long length = font == FONT_TEXT ? font_text_size : font_pieces_size;
    FT_Face face;
    if (FT_New_Memory_Face(library, bytes, length, 0, &face) != FT_Err_Ok)
        return NULL;
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) != FT_Err_Ok) {
        FT_Done_Face(face);
        return NULL;
    }
    return face;
}
