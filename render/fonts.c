#include "render/fonts.h"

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
EMBED(font_arabic, "NotoSansArabic-Bold.ttf");
EMBED(font_devanagari, "NotoSansDevanagari-Bold.ttf");
EMBED(font_pieces, "NotoSansSymbols2-Regular.ttf");

struct font_file font_file(enum font font)
{
    const struct font_file files[] = {
        [FONT_TEXT] = {font_text_bytes, (size_t)font_text_size},
        [FONT_ARABIC] = {font_arabic_bytes, (size_t)font_arabic_size},
        [FONT_DEVANAGARI] = {font_devanagari_bytes, (size_t)font_devanagari_size},
        [FONT_PIECES] = {font_pieces_bytes, (size_t)font_pieces_size},
    };
    return files[font];
}

enum font font_for(int32_t character)
{
    /* Unicode's blocks, in rising order. */
    static const struct {
        int32_t first, last;
        enum font font;
    } blocks[] = {
        {0x0600, 0x06ff, FONT_ARABIC},     {0x0750, 0x077f, FONT_ARABIC},
        {0x0870, 0x08ff, FONT_ARABIC},     {0x0900, 0x097f, FONT_DEVANAGARI},
        {0xa8e0, 0xa8ff, FONT_DEVANAGARI}, {0xfb50, 0xfdff, FONT_ARABIC},
        {0xfe70, 0xfefc, FONT_ARABIC},
    };
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks && character >= blocks[i].first; i++)
        if (character <= blocks[i].last)
            return blocks[i].font;
    return FONT_TEXT;
}

FT_Face font_open(FT_Library library, enum font font, int size)
{
    const struct font_file file = font_file(font);
    FT_Face face;
    if (FT_New_Memory_Face(library, file.bytes, (FT_Long)file.size, 0, &face) != FT_Err_Ok)
        return NULL;
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) != FT_Err_Ok) {
        FT_Done_Face(face);
        return NULL;
    }
    return face;
}
