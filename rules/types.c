#include "rules/types.h"

#define RANK(r) "a" r, "b" r, "c" r, "d" r, "e" r, "f" r, "g" r, "h" r

const char *square_name(int square)
{
    static const char names[64][3] = {RANK("1"), RANK("2"), RANK("3"), RANK("4"),
                                      RANK("5"), RANK("6"), RANK("7"), RANK("8")};
    return names[square];
}
