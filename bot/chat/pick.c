#include "bot/chat/pick.h"

#include "bot/base/text.h"
#include "bot/chat/question.h"

#include <stdlib.h>
#include <string.h>

typedef bool game_test(const struct request *request, const struct game *game);

static bool is_in_thread(const struct request *request, const struct game *game)
{
    const struct seat *seat = &game->seats[game->seats[WHITE].chat != request->chat.id];
    return text_equal(seat->thread, request->event.thread);
}

static bool waits_for_sender(const struct request *request, const struct game *game)
{
    enum colour side;
    return game_side_of_sender(request, game, &side) && side == game_turn(game);
}

static bool was_last_shown(const struct request *request, const struct game *game)
{
    return game->id == request->chat.game_last_shown;
}

/* A move typed while the computer thinks is not meant for some other game. */
static bool awaits_computer(__attribute__((unused)) const struct request *request,
                            const struct game *game)
{
    return game->seats[game_turn(game)].level > 0;
}

static bool is_solo(__attribute__((unused)) const struct request *request, const struct game *game)
{
    return !game_is_between_people(game);
}

/* A puzzle that was left lying does not get in the way of a game. */
static bool is_in_mind(const struct request *request, const struct game *game)
{
    return game->kind != GAME_PUZZLE || was_last_shown(request, game);
}

static struct game_list filter(struct request *request, struct game_list list, game_test *test)
{
    struct game_list kept = {
        scratch_alloc(request->scratch, (size_t)list.count * sizeof *list.games), 0};
    for (int i = 0; i < list.count; i++)
        if (test(request, &list.games[i]))
            kept.games[kept.count++] = list.games[i];
    return kept;
}

/* Those that pass the test, or all of them if none does. */
static struct game_list prefer(struct request *request, struct game_list list, game_test *test)
{
    struct game_list kept = filter(request, list, test);
    return kept.count > 0 ? kept : list;
}

static struct game_list games_of_sender(struct request *request)
{
    return request->person.id ? games_live(request->store, request->chat.id, request->person.id)
                              : (struct game_list){0};
}

struct game_list games_of_sender_in_thread(struct request *request)
{
    return filter(request, games_of_sender(request), is_in_thread);
}

static struct game_list candidates(struct request *request, enum game_need need)
{
    struct game_list list = games_of_sender(request);
    if (list.count == 0 && need == NEEDS_ANY_GAME)
        list = games_live(request->store, request->chat.id, 0);
    if (need == NEEDS_OWN_SOLO)
        list = prefer(request, list, is_solo);
    list = prefer(request, prefer(request, list, is_in_thread), is_in_mind);
    if (need == NEEDS_OWN_CERTAIN)
        return list;
    if (need == NEEDS_OWN_TURN)
        list = prefer(request, list, awaits_computer);
    if (need == NEEDS_OWN_TURN || request->chat.is_group)
        list = prefer(request, list, waits_for_sender);
    return request->chat.is_group && need != NEEDS_OWN_SOLO ? list
                                                            : prefer(request, list, was_last_shown);
}

static void ask_which(struct request *request, struct game_list list, enum game_need need,
                      const char *command)
{
    struct answers answers = {0};
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        enum colour side;
        const char *names[2] = {seat_name(request, &game->seats[WHITE]),
                                seat_name(request, &game->seats[BLACK])};
        answers_add(
            &answers,
            (struct answer){.label = say(request, SAY_PAIRING, names[WHITE], names[BLACK]),
                            .words = game_side_of_sender(request, game, &side)
                                         ? text_fold(request->scratch, names[opposite(side)])
                                         : NULL,
                            .stamp = {game->id, need == NEEDS_ANY_GAME ? 0 : game->revision, 0},
                            .command =
                                markup_join(request->scratch, command, " ", request->arguments)});
    }
    question_ask_which(request, SAY_WHICH_GAME, &answers);
}

static int64_t last_finished(struct request *request, bool with_puzzles)
{
    int64_t own =
        game_last_finished(request->store, request->chat.id, request->person.id, with_puzzles);
    return own ? own : game_last_finished(request->store, request->chat.id, 0, with_puzzles);
}

/* 0 after telling the sender why there is none, or asking. */
static int64_t choose(struct request *request, enum game_need need, const char *command)
{
    struct game_list list = candidates(request, need);
    int64_t finished = need == NEEDS_FINISHED ? last_finished(request, false) : 0;
    if (need == NEEDS_FINISHED && !finished)
        refuse(request, say(request, list.count > 0 ? SAY_GAME_NOT_OVER : SAY_NO_FINISHED_GAME));
    if (need == NEEDS_FINISHED)
        return finished;
    bool is_refused_anyway =
        list.count > 1 && ((need == NEEDS_OWN_TURN && !waits_for_sender(request, list.games)) ||
                           (need == NEEDS_OWN_SOLO && !is_solo(request, list.games)));
    if (list.count == 1 || is_refused_anyway)
        return prefer(request, list, was_last_shown).games[0].id;
    if (list.count > 1) {
        ask_which(request, list, need, command);
        return 0;
    }
    finished = need == NEEDS_ANY_GAME ? last_finished(request, true) : 0;
    if (!finished)
        refuse(request, say(request, request->chat.is_group && need != NEEDS_OWN_SOLO
                                         ? SAY_NO_GAME_GROUP
                                         : SAY_NO_GAME_PRIVATE));
    return finished;
}

/* -1 if the arguments have no word like "#12". */
static int64_t take_game_number(struct request *request)
{
    const char *text = request->arguments;
    for (const char *mark = strchr(text, '#'); mark; mark = strchr(mark + 1, '#')) {
        size_t digits = strspn(mark + 1, "0123456789");
        const char *rest = mark + 1 + digits;
        if (digits == 0 || (mark > text && mark[-1] != ' ') || (*rest && *rest != ' '))
            continue;
        request->arguments = text_clean(
            request->scratch,
            scratch_printf(request->scratch, "%.*s%s", (int)(mark - text), text, rest), SIZE_MAX);
        return strtoll(mark + 1, NULL, 10);
    }
    return -1;
}

/* Why the sender cannot use this game; NULL if they can. */
static const char *objection(struct request *request, const struct game *game, enum game_need need,
                             int64_t revision)
{
    enum colour side;
    if (need == NEEDS_ANY_GAME)
        return NULL;
    if (need == NEEDS_FINISHED)
        return game->kind == GAME_PUZZLE ? say(request, SAY_NOT_FOR_PUZZLES)
               : game->result            ? NULL
                                         : say(request, SAY_GAME_NOT_OVER);
    if (!game_side_of_sender(request, game, &side))
        return say(request, SAY_NOT_YOUR_GAME, seat_name(request, &game->seats[WHITE]),
                   seat_name(request, &game->seats[BLACK]));
    if (game->result)
        return say(request, SAY_GAME_IS_OVER);
    if ((revision || request->event.kind == EVENT_PRESS) && revision != game->revision)
        return say(request, SAY_STALE_BUTTON);
    if (need == NEEDS_OWN_SOLO && game_is_between_people(game))
        return say(request, SAY_NO_HELP_AGAINST_PEOPLE);
    const struct seat *opponent = &game->seats[opposite(side)];
    if (need == NEEDS_OWN_TURN && side != game_turn(game))
        return opponent->level > 0 ? say(request, SAY_COMPUTER_THINKING)
                                   : say(request, SAY_NOT_YOUR_TURN, seat_name(request, opponent));
    return NULL;
}

bool pick_game(struct request *request, enum game_need need, const char *command, struct game *out)
{
    struct stamp stamp = request->stamp;
    request->stamp.game = 0; /* until it is known to be a game of this chat */
    int64_t id = take_game_number(request);
    if (id < 0) {
        id = stamp.game ? stamp.game : choose(request, need, command);
        if (!id)
            return false;
    }
    if (!game_get(request->store, id, out) || (out->seats[WHITE].chat != request->chat.id &&
                                               out->seats[BLACK].chat != request->chat.id)) {
        refuse(request, say(request, SAY_NO_SUCH_GAME));
        return false;
    }
    request->stamp.game = id;
    const char *reason = objection(request, out, need, id == stamp.game ? stamp.revision : 0);
    if (reason)
        refuse(request, reason);
    return !reason;
}
