#include "bot/chat/coach/daily_card.h"

#include "bot/base/choices.h"
#include "bot/base/random.h"
#include "bot/chat/coach/puzzle.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/text/position_text.h"
#include "bot/chat/view/snapshot.h"
#include "rules/fen.h"
#include "rules/uci.h"

#include <string.h>

enum {
    MONDAYS_RATING = 800,
    RATING_PER_WEEKDAY = 100,
    FIRST_WEEKDAY = 3, /* 1970 began on a Thursday */
    DRAWS_FOR_A_NEW_ONE = 30,
    CODE_LENGTH = 8,
    MOST_NAMED = 8, /* so that the caption stays within Telegram's limit */
};

int64_t daily_today(const struct request *request)
{
    return request->now / DAY_MS;
}

bool daily_choose(struct request *request)
{
    int64_t day = daily_today(request);
    struct puzzle puzzle;
    if (daily_get(request->store, day, &puzzle))
        return true;
    struct request nobody = request_for_nobody(request->venue, request->now, request->scratch);
    int rating = MONDAYS_RATING + RATING_PER_WEEKDAY * (int)((day + FIRST_WEEKDAY) % 7);
    int draws = 0;
    do {
        if (!puzzle_find(&nobody, rating, &puzzle))
            return false;
    } while (was_daily(request->store, puzzle.id) && ++draws < DRAWS_FOR_A_NEW_ONE);
    daily_save(request->store, day, &puzzle);
    return true;
}

struct daily_card daily_card_today(struct request *request)
{
    struct daily_card card = daily_card_latest(request->store, request->chat.id);
    if (card.id && card.day == daily_today(request))
        return card;
    if (!daily_choose(request))
        return (struct daily_card){0};
    card = (struct daily_card){.chat = request->chat.id,
                               .day = daily_today(request),
                               .thread = request->event.thread,
                               .code = random_word(request->scratch, CODE_LENGTH)};
    daily_card_add(request->store, &card, request->now);
    return card;
}

static bool take_move(const struct position *pos, char **line, struct move *out)
{
    const char *uci = strtok_r(*line, " ", line);
    return uci && uci_read(pos, uci, out);
}

bool daily_position(struct request *request, int64_t day, struct daily_position *out)
{
    struct puzzle puzzle;
    if (daily_get(request->store, day, &puzzle) && fen_read(puzzle.fen, &out->before) == FEN_OK) {
        char *line = scratch_string(request->scratch, puzzle.moves);
        out->now = out->before;
        out->rating = puzzle.rating;
        if (take_move(&out->before, &line, &out->last)) {
            position_play(&out->now, out->last);
            bool is_sound = take_move(&out->now, &line, &out->solution);
            out->is_one_move = !strtok_r(line, " ", &line);
            if (is_sound)
                return true;
        }
    }
    store_refuse(request->store, "the daily puzzle is not a legal line");
    return false;
}

struct reply daily_directions(struct request *request, const struct daily_card *card)
{
    const struct traits *platform = platform_of(request->venue, &request->chat);
    struct reply reply = {.game = card->id};
    if (!request->chat.is_group) {
        reply.news = say(request, SAY_DAILY_SEND_TO_SOLVE);
        reply.choices = with_button(request, NULL, SAY_BUTTON_SOLVE,
                                    (struct action){DO_DAILY, .words = card->code});
    } else if (platform->start_link) {
        const char *link =
            scratch_join(request->scratch, platform->start_link, DAILY_LINK_WORD, card->code);
        reply.news = say(request, SAY_DAILY_BY_LINK, link);
        reply.choices = choices_add(request->scratch, NULL,
                                    &(struct choice){phrase_plain(SAY_BUTTON_SOLVE), .data = link});
    } else {
        reply.news = say(request, SAY_DAILY_BY_CODE,
                         platform->address ? platform->address : platform->name, card->code);
    }
    return reply;
}

static const char *solvers_text(struct request *request, const struct daily_card *card)
{
    int count = 0;
    const char **names = daily_card_solvers(request->store, card->id, &count), *list = NULL;
    for (int i = 0; i < count && i < MOST_NAMED; i++)
        list = markup_join(request->scratch, list, ", ", names[i]);
    list = markup_join(request->scratch, list, ", ", count > MOST_NAMED ? "…" : NULL);
    return list ? say(request, SAY_DAILY_SOLVERS, decimal(request, count), list) : NULL;
}

void daily_card_show(struct request *request, const struct daily_card *card)
{
    struct scratch *scratch = request->scratch;
    struct daily_position it;
    if (!daily_position(request, card->day, &it))
        return;
    struct reader reader = reader_of(request, request->person.id);
    struct scene scene = scene_of_position(scratch, &it.now);
    scene.bottom = reader_bottom(&reader, it.now.turn);
    scene.theme = reader.theme;
    scene.piece_letters = diagram_letters(scratch, reader.letters);
    scene.last_move = move_squares(it.last);
    scene.notes[it.before.turn] = move_numbered(scratch, &reader, &it.before, it.last);

    struct reply reply = daily_directions(request, card);
    const char *lines[] = {
        reader.wants_words ? move_sentence(scratch, &it.before, it.last)
                           : say(request, SAY_LAST_MOVE, scene.notes[it.before.turn]),
        phrase_plain(phrase_for(SAY_TO_MOVE_WHITE, it.now.turn)),
        reader.wants_words || reader.wants_no_pictures ? position_text(scratch, &it.now) : NULL,
        reply.news, solvers_text(request, card)};
    reply.news = say(request, SAY_DAILY_RATED, decimal(request, it.rating));
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        reply.news = markup_join(scratch, reply.news, "\n", lines[i]);
    reply.board = reader.wants_no_pictures ? NULL : snapshot_write(scratch, &scene);
    reply.kind = REPLY_MESSAGE;
    reply.chat = request->chat.id;
    reply.thread = request->event.thread;
    if (request->action.verb)
        respond_with(request, reply);
    else
        post(request, &reply);
}
