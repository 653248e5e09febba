#include "bot/chat/game/opening_table.h"

#include "rules/san.h"

#include <assert.h>
#include <string.h>

#define FAMILY(family, moves)                                                                      \
    {                                                                                              \
        SAY_OPENING_##family, NO_PHRASE, moves                                                     \
    }
#define VARIATION(family, variation, moves)                                                        \
    {                                                                                              \
        SAY_OPENING_##family, SAY_OPENING_##variation, moves                                       \
    }

const struct known_opening known_openings[] = {
    FAMILY(KINGS_PAWN, "e4"),
    FAMILY(KINGS_PAWN, "e4 e5"),
    FAMILY(KINGS_PAWN, "e4 e5 Nf3 f6"),
    FAMILY(KINGS_PAWN, "e4 e5 Nf3 Bc5"),
    FAMILY(KINGS_PAWN, "e4 e5 d3"),
    FAMILY(SICILIAN, "e4 c5"),
    FAMILY(SICILIAN, "e4 c5 Nf3"),
    FAMILY(SICILIAN, "e4 c5 Nc3"),
    FAMILY(SICILIAN, "e4 c5 Nf3 d6"),
    FAMILY(SICILIAN, "e4 c5 Nf3 e6"),
    FAMILY(SICILIAN, "e4 c5 Nf3 Nc6"),
    FAMILY(SICILIAN, "e4 c5 Nf3 g6"),
    FAMILY(SICILIAN, "e4 c5 Nc3 Nc6"),
    FAMILY(SICILIAN, "e4 c5 Nc3 e6"),
    FAMILY(SICILIAN, "e4 c5 Nf3 e6 d4 cxd4"),
    FAMILY(SICILIAN, "e4 c5 Nf3 d6 d4 cxd4"),
    FAMILY(SICILIAN, "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4"),
    FAMILY(SICILIAN, "e4 c5 Nf3 g6 d4"),
    FAMILY(SICILIAN, "e4 c5 f4"),
    FAMILY(SICILIAN, "e4 c5 Nf3 g6 d4 cxd4 Nxd4"),
    FAMILY(SICILIAN, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3"),
    FAMILY(SICILIAN, "e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6"),
    FAMILY(SICILIAN, "e4 c5 Nf3 g6 d4 Bg7 c4"),
    FAMILY(SICILIAN, "e4 c5 Nc3 Nc6 g3"),
    VARIATION(SICILIAN, NAJDORF, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"),
    VARIATION(SICILIAN, DRAGON, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6"),
    VARIATION(SICILIAN, ACCELERATED_DRAGON, "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6"),
    VARIATION(SICILIAN, ACCELERATED_DRAGON, "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4"),
    VARIATION(SICILIAN, ACCELERATED_DRAGON, "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4 Bg7"),
    VARIATION(SICILIAN, SCHEVENINGEN, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6"),
    VARIATION(SICILIAN, SVESHNIKOV, "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5"),
    VARIATION(SICILIAN, TAIMANOV, "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6"),
    VARIATION(SICILIAN, ALAPIN, "e4 c5 c3"),
    VARIATION(SICILIAN, MORRA, "e4 c5 d4 cxd4 c3"),
    FAMILY(FRENCH, "e4 e6"),
    FAMILY(FRENCH, "e4 e6 d4"),
    FAMILY(FRENCH, "e4 e6 d4 d5"),
    FAMILY(FRENCH, "e4 e6 Nf3"),
    FAMILY(FRENCH, "e4 e6 d4 d5 Nc3"),
    FAMILY(FRENCH, "e4 e6 d4 d5 Nd2"),
    FAMILY(FRENCH, "e4 e6 d4 d5 Nc3 Nf6"),
    FAMILY(FRENCH, "e4 e6 Nf3 d5 Nc3"),
    FAMILY(FRENCH, "e4 e6 f4"),
    FAMILY(FRENCH, "e4 e6 c4"),
    FAMILY(FRENCH, "e4 e6 d3"),
    FAMILY(FRENCH, "e4 e6 Nc3"),
    FAMILY(FRENCH, "e4 e6 b3"),
    VARIATION(FRENCH, ADVANCE, "e4 e6 d4 d5 e5"),
    VARIATION(FRENCH, ADVANCE, "e4 e6 d4 d5 e5 c5 c3"),
    VARIATION(FRENCH, ADVANCE, "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3"),
    VARIATION(FRENCH, EXCHANGE, "e4 e6 d4 d5 exd5"),
    VARIATION(FRENCH, EXCHANGE, "e4 e6 d4 d5 exd5 exd5 Nc3 Nf6 Bg5"),
    VARIATION(FRENCH, EXCHANGE, "e4 e6 d4 d5 exd5 exd5 c4"),
    VARIATION(FRENCH, WINAWER, "e4 e6 d4 d5 Nc3 Bb4"),
    FAMILY(CARO_KANN, "e4 c6"),
    FAMILY(CARO_KANN, "e4 c6 d4"),
    FAMILY(CARO_KANN, "e4 c6 d4 d5"),
    FAMILY(CARO_KANN, "e4 c6 d4 d5 Nc3"),
    FAMILY(CARO_KANN, "e4 c6 Nc3 d5"),
    FAMILY(CARO_KANN, "e4 c6 c4"),
    FAMILY(CARO_KANN, "e4 c6 Nc3 d5 Nf3"),
    FAMILY(CARO_KANN, "e4 c6 d4 d5 exd5 cxd5 c4 Nf6 Nc3"),
    VARIATION(CARO_KANN, ADVANCE, "e4 c6 d4 d5 e5"),
    VARIATION(CARO_KANN, EXCHANGE, "e4 c6 d4 d5 exd5"),
    FAMILY(SCANDINAVIAN, "e4 d5"),
    FAMILY(SCANDINAVIAN, "e4 d5 exd5 Qxd5"),
    FAMILY(SCANDINAVIAN, "e4 d5 exd5 Nf6"),
    FAMILY(ALEKHINE, "e4 Nf6"),
    FAMILY(ALEKHINE, "e4 Nf6 Nc3 d5"),
    FAMILY(PIRC, "e4 d6"),
    FAMILY(PIRC, "e4 d6 d4"),
    FAMILY(PIRC, "e4 d6 d4 Nf6"),
    FAMILY(PIRC, "e4 d6 d4 Nf6 Nc3 g6"),
    FAMILY(PIRC, "e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7"),
    FAMILY(CZECH, "e4 d6 d4 Nf6 Nc3 c6"),
    FAMILY(MODERN, "e4 g6"),
    FAMILY(MODERN, "e4 g6 d4 Bg7"),
    FAMILY(MODERN, "e4 g6 d4 Bg7 Nc3"),
    FAMILY(MODERN, "e4 g6 d4 Bg7 Nc3 d6"),
    FAMILY(OWEN, "e4 b6"),
    FAMILY(NIMZOWITSCH, "e4 Nc6"),
    FAMILY(NIMZOWITSCH, "e4 Nc6 d4"),
    FAMILY(KINGS_KNIGHT, "e4 e5 Nf3"),
    FAMILY(KINGS_KNIGHT, "e4 e5 Nf3 Nc6"),
    FAMILY(ITALIAN, "e4 e5 Nf3 Nc6 Bc4"),
    VARIATION(ITALIAN, GIUOCO_PIANO, "e4 e5 Nf3 Nc6 Bc4 Bc5"),
    VARIATION(ITALIAN, GIUOCO_PIANO, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6"),
    VARIATION(ITALIAN, GIUOCO_PIANO, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3"),
    VARIATION(ITALIAN, GIUOCO_PIANO, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Nc3"),
    VARIATION(ITALIAN, GIUOCO_PIANO, "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6"),
    VARIATION(ITALIAN, GIUOCO_PIANO, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6"),
    VARIATION(ITALIAN, EVANS, "e4 e5 Nf3 Nc6 Bc4 Bc5 b4"),
    VARIATION(ITALIAN, TWO_KNIGHTS, "e4 e5 Nf3 Nc6 Bc4 Nf6"),
    VARIATION(ITALIAN, TWO_KNIGHTS, "e4 e5 Nf3 Nc6 Bc4 Nf6 d3"),
    VARIATION(ITALIAN, TWO_KNIGHTS, "e4 e5 Nf3 Nc6 Bc4 Nf6 d4 exd4"),
    VARIATION(ITALIAN, FRIED_LIVER, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7"),
    FAMILY(RUY_LOPEZ, "e4 e5 Nf3 Nc6 Bb5"),
    VARIATION(RUY_LOPEZ, BERLIN, "e4 e5 Nf3 Nc6 Bb5 Nf6"),
    VARIATION(RUY_LOPEZ, EXCHANGE, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"),
    VARIATION(RUY_LOPEZ, MARSHALL, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5"),
    FAMILY(SCOTCH, "e4 e5 Nf3 Nc6 d4"),
    FAMILY(SCOTCH, "e4 e5 Nf3 Nc6 d4 exd4"),
    FAMILY(SCOTCH, "e4 e5 Nf3 Nc6 d4 exd4 Nxd4"),
    VARIATION(SCOTCH, SCOTCH_GAMBIT, "e4 e5 Nf3 Nc6 d4 exd4 Bc4"),
    FAMILY(THREE_KNIGHTS, "e4 e5 Nf3 Nc6 Nc3"),
    FAMILY(FOUR_KNIGHTS, "e4 e5 Nf3 Nc6 Nc3 Nf6"),
    FAMILY(FOUR_KNIGHTS, "e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4"),
    FAMILY(FOUR_KNIGHTS, "e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4"),
    FAMILY(PONZIANI, "e4 e5 Nf3 Nc6 c3"),
    FAMILY(PETROV, "e4 e5 Nf3 Nf6"),
    FAMILY(PETROV, "e4 e5 Nf3 Nf6 Nc3"),
    FAMILY(PETROV, "e4 e5 Nf3 Nf6 Bc4"),
    VARIATION(PETROV, STAFFORD, "e4 e5 Nf3 Nf6 Nxe5 Nc6"),
    FAMILY(PHILIDOR, "e4 e5 Nf3 d6"),
    FAMILY(PHILIDOR, "e4 e5 Nf3 d6 Bc4"),
    FAMILY(PHILIDOR, "e4 e5 Nf3 d6 d4"),
    FAMILY(LATVIAN, "e4 e5 Nf3 f5"),
    FAMILY(ELEPHANT, "e4 e5 Nf3 d5"),
    FAMILY(BISHOPS, "e4 e5 Bc4"),
    FAMILY(BISHOPS, "e4 e5 Bc4 Nf6"),
    FAMILY(BISHOPS, "e4 e5 Bc4 Nf6 d3 Nc6 Nc3"),
    FAMILY(BISHOPS, "e4 e5 Bc4 Bc5"),
    FAMILY(VIENNA, "e4 e5 Nc3"),
    FAMILY(VIENNA, "e4 e5 Nc3 Nf6"),
    FAMILY(VIENNA, "e4 e5 Nc3 Nc6"),
    FAMILY(VIENNA, "e4 e5 Nc3 Nf6 Bc4"),
    VARIATION(VIENNA, VIENNA_GAMBIT, "e4 e5 Nc3 Nf6 f4"),
    VARIATION(VIENNA, VIENNA_GAMBIT, "e4 e5 Nc3 Nc6 f4"),
    FAMILY(CENTER, "e4 e5 d4"),
    FAMILY(CENTER, "e4 e5 d4 exd4"),
    FAMILY(DANISH, "e4 e5 d4 exd4 c3"),
    FAMILY(DANISH_ACCEPTED, "e4 e5 d4 exd4 c3 dxc3 Bc4"),
    FAMILY(KINGS_GAMBIT, "e4 e5 f4"),
    FAMILY(KINGS_GAMBIT_ACCEPTED, "e4 e5 f4 exf4"),
    FAMILY(KINGS_GAMBIT_DECLINED, "e4 e5 f4 Bc5"),
    FAMILY(KINGS_GAMBIT_DECLINED, "e4 e5 f4 d5"),
    FAMILY(KINGS_GAMBIT_DECLINED, "e4 e5 f4 Nc6"),
    FAMILY(KINGS_GAMBIT_DECLINED, "e4 e5 f4 Nf6"),
    FAMILY(KINGS_GAMBIT_DECLINED, "e4 e5 f4 d6"),
    FAMILY(QUEENS_PAWN, "d4"),
    FAMILY(QUEENS_PAWN, "d4 d5"),
    FAMILY(QUEENS_PAWN, "d4 d5 Nf3"),
    FAMILY(QUEENS_PAWN, "d4 d5 Nf3 Nf6"),
    FAMILY(QUEENS_PAWN, "d4 d5 e3"),
    FAMILY(QUEENS_PAWN, "d4 d5 e3 Nf6"),
    FAMILY(QUEENS_PAWN, "d4 d5 Nc3 Nf6"),
    FAMILY(QUEENS_GAMBIT, "d4 d5 c4"),
    FAMILY(QUEENS_GAMBIT_ACCEPTED, "d4 d5 c4 dxc4"),
    FAMILY(QUEENS_GAMBIT_ACCEPTED, "d4 d5 c4 dxc4 Nf3"),
    FAMILY(QUEENS_GAMBIT_ACCEPTED, "d4 d5 c4 dxc4 Nf3 Nf6"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 e6"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 Nf6"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 Nc6"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 e5"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 Bf5"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 c5"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 e6 Nc3"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 e6 Nc3 Nf6"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 e6 Nf3 Nf6"),
    FAMILY(QUEENS_GAMBIT_DECLINED, "d4 d5 c4 e6 Nc3 Nf6 Nf3"),
    FAMILY(SLAV, "d4 d5 c4 c6"),
    FAMILY(SLAV, "d4 d5 c4 c6 Nf3"),
    FAMILY(SLAV, "d4 d5 c4 c6 Nf3 Nf6 Nc3"),
    FAMILY(SLAV, "d4 d5 c4 c6 Nf3 Nf6 e3"),
    FAMILY(SEMI_SLAV, "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"),
    FAMILY(SEMI_SLAV, "d4 d5 c4 e6 Nc3 c6"),
    FAMILY(SEMI_SLAV, "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7"),
    FAMILY(TARRASCH, "d4 d5 c4 e6 Nc3 c5"),
    FAMILY(TARRASCH, "d4 d5 c4 e6 Nc3 c5 Nf3 Nf6 e3 Nc6"),
    FAMILY(CATALAN, "d4 Nf6 c4 e6 g3"),
    FAMILY(CATALAN, "d4 Nf6 c4 e6 g3 d5"),
    FAMILY(CATALAN, "d4 Nf6 c4 e6 g3 d5 Bg2"),
    FAMILY(CATALAN, "d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3"),
    VARIATION(QUEENS_PAWN, LONDON, "d4 d5 Bf4"),
    VARIATION(QUEENS_PAWN, LONDON, "d4 d5 Nf3 Nf6 Bf4"),
    VARIATION(INDIAN, LONDON, "d4 Nf6 Nf3 e6 Bf4"),
    FAMILY(LONDON, "d4 Nf6 Nf3 g6 Bf4"),
    VARIATION(QUEENS_PAWN, COLLE, "d4 d5 Nf3 Nf6 e3"),
    FAMILY(JOBAVA, "d4 d5 Nc3 Nf6 Bf4"),
    FAMILY(TROMPOWSKY, "d4 Nf6 Bg5"),
    FAMILY(BLACKMAR, "d4 d5 e4"),
    FAMILY(ENGLUND, "d4 e5"),
    FAMILY(ENGLUND_DECLINED, "d4 e5 d5"),
    FAMILY(ENGLUND_DECLINED, "d4 e5 Nf3"),
    FAMILY(ENGLUND_DECLINED, "d4 e5 e3"),
    FAMILY(HORWITZ, "d4 e6"),
    FAMILY(DUTCH, "d4 f5"),
    FAMILY(DUTCH, "d4 f5 c4"),
    FAMILY(DUTCH, "d4 f5 c4 e6"),
    FAMILY(DUTCH, "d4 f5 g3"),
    FAMILY(DUTCH, "d4 f5 c4 Nf6 Nc3"),
    FAMILY(DUTCH, "d4 f5 c4 Nf6 g3 e6 Bg2"),
    FAMILY(DUTCH, "d4 f5 Nf3 e6 c4"),
    FAMILY(DUTCH, "d4 f5 Nf3 Nf6 g3 e6 c4"),
    FAMILY(DUTCH, "d4 f5 c4 Nf6 g3 g6 Bg2 Bg7 Nf3"),
    FAMILY(DUTCH, "d4 f5 c4 Nf6 g3 e6 Bg2 d5 Nf3"),
    FAMILY(INDIAN, "d4 Nf6"),
    FAMILY(INDIAN, "d4 Nf6 c4"),
    FAMILY(INDIAN, "d4 Nf6 Nf3"),
    FAMILY(INDIAN, "d4 Nf6 c4 e6"),
    FAMILY(INDIAN, "d4 Nf6 c4 g6"),
    FAMILY(INDIAN, "d4 Nf6 c4 e6 Nf3"),
    VARIATION(INDIAN, BUDAPEST, "d4 Nf6 c4 e5"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 e4"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 Nf3 d6"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nf3 Bg7 g3"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6 O-O"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nf3"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nf3 Bg7"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 Nf3"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Be2"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6 O-O Nbd7"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6 O-O c5 Nc3"),
    FAMILY(KINGS_INDIAN, "d4 Nf6 c4 g6 Nf3 Bg7 g3 O-O Bg2 d6 O-O Nbd7 Nc3 e5"),
    FAMILY(QUEENS_INDIAN, "d4 Nf6 c4 e6 Nf3 b6"),
    FAMILY(NIMZO_INDIAN, "d4 Nf6 c4 e6 Nc3 Bb4"),
    FAMILY(NIMZO_INDIAN, "d4 Nf6 c4 e6 Nc3 Bb4 Nf3"),
    FAMILY(BOGO_INDIAN, "d4 Nf6 c4 e6 Nf3 Bb4+"),
    FAMILY(OLD_INDIAN, "d4 Nf6 c4 d6"),
    FAMILY(OLD_INDIAN, "d4 Nf6 c4 d6 Nc3 e5"),
    FAMILY(EAST_INDIAN, "d4 Nf6 Nf3 g6"),
    FAMILY(GRUNFELD, "d4 Nf6 c4 g6 Nc3 d5"),
    FAMILY(GRUNFELD, "d4 Nf6 c4 g6 Nc3 d5 Nf3 Bg7"),
    FAMILY(GRUNFELD, "d4 Nf6 c4 g6 Nc3 d5 Bf4 Bg7 e3 O-O Nf3"),
    FAMILY(BENONI, "d4 Nf6 c4 c5 d5 e6"),
    FAMILY(BENONI, "d4 c5"),
    FAMILY(BENONI, "d4 c5 d5"),
    FAMILY(BENONI, "d4 Nf6 c4 c5"),
    FAMILY(BENONI, "d4 Nf6 c4 c5 d5 d6"),
    FAMILY(BENONI, "d4 Nf6 c4 c5 d5 e5"),
    FAMILY(BENONI, "d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6"),
    FAMILY(BENONI, "d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6 e4"),
    FAMILY(BENONI, "d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6 Nf3 g6"),
    FAMILY(BENONI, "d4 c5 d5 Nf6 Nf3"),
    FAMILY(BENONI, "e4 e6 d4 c5 d5"),
    FAMILY(BENKO, "d4 Nf6 c4 c5 d5 b5"),
    FAMILY(BENKO_ACCEPTED, "d4 Nf6 c4 c5 d5 b5 cxb5 a6"),
    FAMILY(BENKO_ACCEPTED, "d4 Nf6 c4 c5 d5 b5 cxb5 a6 bxa6"),
    FAMILY(BENKO_DECLINED, "d4 Nf6 c4 c5 d5 b5 Nf3"),
    FAMILY(BENKO_DECLINED, "d4 Nf6 c4 c5 d5 b5 Nd2"),
    FAMILY(BENKO_DECLINED, "d4 Nf6 c4 c5 d5 b5 a4"),
    FAMILY(BENKO_DECLINED, "d4 Nf6 c4 c5 d5 b5 cxb5 a6 b6"),
    FAMILY(ENGLISH, "c4"),
    FAMILY(ENGLISH, "c4 e5"),
    FAMILY(ENGLISH, "c4 c5"),
    FAMILY(ENGLISH, "c4 Nf6"),
    FAMILY(ENGLISH, "c4 e6 Nf3"),
    FAMILY(ENGLISH, "c4 c5 Nf3"),
    FAMILY(ENGLISH, "c4 Nf6 Nf3"),
    FAMILY(ENGLISH, "c4 c6 Nf3"),
    FAMILY(ENGLISH, "c4 c5 Nf3 Nf6 d4"),
    FAMILY(ENGLISH, "c4 e6 Nf3 d5 g3"),
    FAMILY(ENGLISH, "c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7"),
    FAMILY(ENGLISH, "c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7 Nf3"),
    FAMILY(ENGLISH, "c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7 e4"),
    FAMILY(ENGLISH, "c4 e5 e4"),
    FAMILY(ENGLISH, "c4 e6 Nf3 d5 g3 Nf6 Bg2 Be7 O-O"),
    FAMILY(ENGLISH_DEFENSE, "d4 e6 c4 b6"),
    FAMILY(ENGLISH_DEFENSE, "d4 b6"),
    FAMILY(ZUKERTORT, "Nf3"),
    FAMILY(RETI, "Nf3 d5 c4"),
    FAMILY(KINGS_INDIAN_ATTACK, "Nf3 d5 g3"),
    FAMILY(KINGS_INDIAN_ATTACK, "Nf3 Nf6 g3 d5"),
    FAMILY(KINGS_INDIAN_ATTACK, "Nf3 Nf6 g3 g6"),
    FAMILY(LARSEN, "b3"),
    FAMILY(LARSEN, "Nf3 d5 b3"),
    FAMILY(LARSEN, "Nf3 Nf6 b3"),
    FAMILY(BIRD, "f4"),
    FAMILY(BIRD, "f4 d5 e4"),
    FAMILY(BIRD, "f4 e5"),
    FAMILY(POLISH, "b4"),
    FAMILY(HUNGARIAN, "g3"),
    FAMILY(GROB, "g4"),
    FAMILY(VAN_GEET, "Nc3"),
    FAMILY(VANT_KRUIJS, "e3"),
    FAMILY(MIESES, "d3"),
    FAMILY(SARAGOSSA, "c3"),
};

enum { ROWS = sizeof known_openings / sizeof *known_openings, SLOTS = 1024 };
static_assert(2 * ROWS <= SLOTS, "SLOTS"); /* so that a search soon meets an empty slot */

const int known_opening_count = ROWS;

struct record known_opening_record(const struct known_opening *opening)
{
    struct position start = position_start();
    struct record record = record_start(&start);
    for (const char *next = opening->moves; *next; next += strspn(next, " ")) {
        char san[SAN_SIZE] = "";
        size_t length = strcspn(next, " ");
        assert(length < SAN_SIZE);
        memcpy(san, next, length);
        next += length;
        struct move move;
        if (san_read(&record.now, san, &move) == SAN_OK)
            record_play(&record, move);
        else
            assert(false);
    }
    return record;
}

/* A hash table of the rows' positions, filled when it is first needed. */
static struct slot {
    uint64_t identity;
    const struct known_opening *opening;
} slots[SLOTS];

static struct slot *slot_for(uint64_t identity)
{
    size_t at = identity % SLOTS;
    while (slots[at].opening && slots[at].identity != identity)
        at = (at + 1) % SLOTS;
    return &slots[at];
}

const struct known_opening *known_opening_at(const struct position *pos)
{
    static int filled;
    for (; filled < ROWS; filled++) {
        struct record record = known_opening_record(&known_openings[filled]);
        uint64_t identity = position_identity(&record.now);
        *slot_for(identity) = (struct slot){identity, &known_openings[filled]};
        record_free(&record);
    }
    return slot_for(position_identity(pos))->opening;
}

const char *known_opening_name(struct scratch *scratch, const struct known_opening *opening)
{
    const char *family = phrase_plain(opening->family);
    return opening->variation == NO_PHRASE
               ? family
               : phrase(scratch, SAY_OPENING_VARIATION, family, phrase_plain(opening->variation));
}
