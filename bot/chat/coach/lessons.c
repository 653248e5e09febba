#include "bot/chat/coach/lessons.h"

#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/snapshot.h"
#include "rules/fen.h"
#include "rules/uci.h"

#include <string.h>

enum { TITLES_PER_ROW = 3 };

/* The dots in each picture are the legal moves, so a lesson cannot disagree with the rules. */
static const struct lesson {
    const char *words; /* the first is what its button sends */
    enum phrase name, title, text;
    const char *fen;
    const char *move;  /* played first, and shown as the last move; may be NULL */
    const char *piece; /* the square whose moves are shown; may be NULL */
    bitboard only;     /* if not 0, the dots are limited to these */
} lessons[] = {
    /* clang-format off */
    {"start|overview|board", NO_PHRASE, SAY_TITLE_START, SAY_LESSON_START,
     .fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"},
    {"pawn|pawns", SAY_A_PAWN, SAY_PAWN, SAY_LESSON_PAWN,
     "4k3/8/8/8/8/5n2/4P3/K7 w", .piece = "e2"},
    {"knight|knights|horse", SAY_A_KNIGHT, SAY_KNIGHT, SAY_LESSON_KNIGHT,
     "4k3/8/4p3/3P4/2PNP3/8/8/7K w", .piece = "d4"},
    {"bishop|bishops", SAY_A_BISHOP, SAY_BISHOP, SAY_LESSON_BISHOP,
     "4k3/8/5p2/8/3B4/8/1P6/7K w", .piece = "d4"},
    {"rook|rooks", SAY_A_ROOK, SAY_ROOK, SAY_LESSON_ROOK,
     "6k1/3p4/8/8/1P1R4/8/8/7K w", .piece = "d4"},
    {"queen|queens", SAY_A_QUEEN, SAY_QUEEN, SAY_LESSON_QUEEN,
     "6k1/8/5p2/8/3Q4/8/8/7K w", .piece = "d4"},
    {"king|kings", SAY_A_KING, SAY_KING, SAY_LESSON_KING,
     "6k1/8/8/8/3K4/8/P7/8 w", .piece = "d4"},
    {"check", SAY_NAME_CHECK, SAY_TITLE_CHECK, SAY_LESSON_CHECK,
     "r5k1/8/8/8/8/8/8/2B1K3 b", "a8e8", .piece = "e1"},
    {"castling|castle|o-o", SAY_NAME_CASTLING, SAY_TITLE_CASTLING, SAY_LESSON_CASTLING,
     "4k3/8/8/8/8/8/PPPPPPPP/R3K2R w KQ", .piece = "e1", .only = 1 << 2 | 1 << 6},
    {"en passant|enpassant|en-passant|passant|ep", SAY_NAME_EN_PASSANT, SAY_TITLE_EN_PASSANT, SAY_LESSON_EN_PASSANT,
     "4k3/3p4/8/4P3/8/8/8/4K3 b", "d7d5", "e5", UINT64_C(1) << 43},
    {"promotion|promote|promoting", SAY_NAME_PROMOTION, SAY_TITLE_PROMOTION, SAY_LESSON_PROMOTION,
     "8/4P3/8/8/8/2k5/8/4K3 w", .piece = "e7"},
    {"endings|ending|end|checkmate|mate|win", SAY_NAME_ENDINGS, SAY_TITLE_ENDINGS, SAY_LESSON_ENDINGS,
     "6k1/5ppp/8/8/8/8/8/R5K1 w", .move = "a1a8"},
    {"draws|draw|stalemate", SAY_NAME_DRAWS, SAY_TITLE_DRAWS, SAY_LESSON_DRAWS,
     "k7/8/8/2Q5/8/8/8/6K1 w", .move = "c5c7"},
    /* clang-format on */
};

enum { LESSON_COUNT = sizeof lessons / sizeof *lessons };

static const char *name_of(struct request *request, const struct lesson *lesson)
{
    return scratch_copy(request->scratch, lesson->words, strcspn(lesson->words, "|"));
}

static const char *picture_of(struct request *request, const struct lesson *lesson)
{
    struct position pos = position_start();
    struct move move = NO_MOVE;
    if (fen_read(lesson->fen, &pos) != FEN_OK ||
        (lesson->move && !uci_read(&pos, lesson->move, &move)))
        store_refuse(request->store, "a lesson's position is not legal");
    if (!move_is_none(move))
        position_play(&pos, move);
    struct scene scene = scene_of_position(request->scratch, &pos);
    scene.bottom = WHITE;
    scene.theme = reader_of(request, request->person.id).theme;
    scene.losses = (struct losses){0};
    scene.last_move = move_is_none(move) ? 0 : move_squares(move);
    scene.selected = lesson->piece ? square_bit(square_read(lesson->piece)) : 0;
    scene.culprits = position_checkers(&pos);
    scene.dots =
        destinations_from(&pos, scene.selected) & (lesson->only ? lesson->only : ALL_SQUARES);
    return snapshot_write(request->scratch, &scene);
}

static const char *add_button(struct request *request, const char *choices, const char *label,
                              const struct lesson *lesson, bool starts_row)
{
    return with_labelled_button(request, choices, label,
                                (struct action){DO_RULES, .words = name_of(request, lesson)},
                                starts_row);
}

static const char *topics_text(struct request *request)
{
    const char *names = NULL;
    for (int i = 1; i < LESSON_COUNT; i++)
        names = list_add(request->scratch, names, phrase_plain(lessons[i].name),
                         i == LESSON_COUNT - 1, SAY_LIST_OR);
    return say(request, SAY_LESSON_TOPICS, names);
}

static void teach(struct request *request, const struct lesson *lesson)
{
    const struct lesson *next = lesson + 1 < lessons + LESSON_COUNT ? lesson + 1 : NULL;
    struct reply reply = {.board = picture_of(request, lesson)};
    const char *footer = lesson == lessons ? topics_text(request)
                         : next            ? say(request, SAY_NEXT_LESSON, phrase_plain(next->name))
                                           : say(request, SAY_LAST_LESSON);
    reply.news =
        say(request, SAY_LESSON, phrase_plain(lesson->title), say(request, lesson->text), footer);
    for (int i = 1; lesson == lessons && i < LESSON_COUNT; i++)
        reply.choices = add_button(request, reply.choices, phrase_plain(lessons[i].title),
                                   &lessons[i], i % TITLES_PER_ROW == 1);
    if (lesson != lessons)
        reply.choices =
            add_button(request, NULL, phrase_plain(SAY_BUTTON_ALL_LESSONS), lessons, true);
    if (lesson != lessons && next)
        reply.choices =
            add_button(request, reply.choices,
                       say(request, SAY_BUTTON_NEXT, phrase_plain(next->title)), next, false);
    respond_with(request, reply);
}

void command_rules(struct request *request)
{
    const char *topic = text_fold(request->scratch, request->action.words);
    topic += text_starts_with(topic, "the ") ? strlen("the ") : 0;
    for (const struct lesson *lesson = lessons; lesson < lessons + LESSON_COUNT; lesson++) {
        if (!*topic || is_one_of(topic, lesson->words) || phrase_has_word(lesson->name, topic) ||
            phrase_has_word(lesson->title, topic)) {
            teach(request, lesson);
            return;
        }
    }
    refuse(request,
           markup_join(request->scratch, say(request, SAY_UNKNOWN_LESSON, quoted(request, topic)),
                       " ", topics_text(request)));
}
