#include "tests/sim/crowd.h"

#include "bot/base/text.h"
#include "bot/chat/game/match.h"
#include "rules/san.h"
#include "tests/sim/players.h"

#include <string.h>

enum { VOTERS = 4, CANDIDATES = 3, LAST_SAFE_FILE = 3 };

#define SILENCE_MS SECONDS(150)

static struct crowd {
    struct crowd_plan plan;
    struct place *place;
    enum { TO_START, STARTED, TO_VOTE, VOTED, TO_STOP, STOPPED_GAME, DONE } stage;
    int64_t acts_at;
    struct record record;
    struct move winner;
    const char *outcome; /* as it must be told */
} crowd;

void crowd_begin(struct crowd_plan plan)
{
    static const char *const names[VOTERS] = {"Vi", "Wes", "Xan", "Yo"};
    struct position start = position_start();
    crowd = (struct crowd){plan, .stage = plan.turns ? TO_START : DONE, .acts_at = world.now + 1,
                           .record = record_start(&start)};
    if (!plan.turns)
        return;
    crowd.place = &club.places[club.place_count];
    *crowd.place = (struct place){.number = club.place_count++,
                                  .network = plan.network,
                                  .is_group = true,
                                  .member_count = VOTERS};
    memcpy(crowd.place->members, names, sizeof names);
    servers[plan.network]->open(crowd.place);
}

void crowd_end(void)
{
    record_free(&crowd.record);
}

static void send(int member, const char *text)
{
    trace("%s in chat %d: %s", crowd.place->members[member], crowd.place->number, text);
    servers[crowd.plan.network]->post(crowd.place, member, text);
}

static struct move any_safe_move(void)
{
    struct move_list legal;
    moves_legal(&crowd.record.now, &legal);
    for (;;) {
        struct move move = legal.moves[roll(legal.count)];
        if (file_of(move_from(move)) <= LAST_SAFE_FILE)
            return move;
    }
}

static const char *notation(struct move move)
{
    char *san = scratch_alloc(&world.scratch, SAN_SIZE);
    san_write(&crowd.record.now, move, san);
    return san;
}

struct standing_vote {
    struct move move;
    int cast_at;
};

static void count_votes(const struct standing_vote *votes)
{
    int total = 0, most = 0, earliest = 0;
    for (int i = 0; i < VOTERS; i++) {
        if (move_is_none(votes[i].move))
            continue;
        int same = 0;
        for (int j = 0; j < VOTERS; j++)
            same += move_equal(votes[i].move, votes[j].move);
        if (same > most || (same == most && votes[i].cast_at < earliest)) {
            most = same;
            earliest = votes[i].cast_at;
            crowd.winner = votes[i].move;
        }
        total++;
    }
    crowd.outcome = scratch_printf(&world.scratch, "Votes for %s: %d of %d.",
                                   notation(crowd.winner), most, total);
}

/* Fewer vote in the second turn, so that a vote left over from the first would show. */
static void vote(void)
{
    static const char *const forms[] = {"", "/move ", "/vote "};
    struct move candidates[CANDIDATES];
    struct standing_vote votes[VOTERS] = {0};
    for (int i = 0; i < CANDIDATES; i++)
        candidates[i] = any_safe_move();
    for (int cast = 0, count = crowd.record.plies == 0 ? 6 : 2; cast < count; cast++) {
        int voter = roll(VOTERS);
        struct move move = candidates[roll(CANDIDATES)];
        if (!move_equal(votes[voter].move, move))
            votes[voter] = (struct standing_vote){move, cast};
        send(voter, scratch_join(&world.scratch, forms[roll(COUNT(forms))], notation(move)));
    }
    count_votes(votes);
}

int64_t crowd_next_act(void)
{
    bool is_ours = crowd.stage == TO_START || crowd.stage == TO_VOTE || crowd.stage == TO_STOP;
    return is_ours && crowd.place->has_bot ? later(crowd.acts_at, world.now) : NEVER;
}

void crowd_act(void)
{
    if (world.now < crowd_next_act())
        return;
    if (crowd.stage == TO_VOTE)
        vote();
    else
        send(0, crowd.stage == TO_START ? "/vote 2 2m" : "/vote stop");
    crowd.stage++;
}

static void require(bool holds, const char *check, const char *complaint, const char *text)
{
    if (!holds)
        fail(check, "%s, in chat %d: %s", complaint, crowd.place->number, text);
}

static void take_turn(void)
{
    crowd.stage = crowd.record.plies < 2 * crowd.plan.turns ? TO_VOTE : TO_STOP;
    crowd.acts_at = world.now + (crowd.stage == TO_VOTE ? between(1, SECONDS(3)) : SILENCE_MS);
}

static void read_outcome(const char *text)
{
    require(crowd.stage == VOTED, "votes", "a move with no new vote", text);
    require(strstr(text, crowd.outcome), "votes", crowd.outcome, text);
    record_play(&crowd.record, crowd.winner);
    const char *answer = strstr(text, "... ");
    answer = answer ? answer + strlen("... ") : "";
    struct move move = NO_MOVE;
    require(san_read(&crowd.record.now, scratch_copy(&world.scratch, answer, strcspn(answer, ".")),
                     &move) == SAN_OK,
            "games", "no legal answer", text);
    record_play(&crowd.record, move);
    take_turn();
}

bool crowd_hears(struct place *place, const char *text)
{
    if (place != crowd.place)
        return false;
    text = text_clean(&world.scratch, text, 1000);
    trace("bot in chat %d: %s", place->number, text);
    bool is_repeat =
        text_equal(text, place->latest) && place->network == TELEGRAM && place->is_in_doubt;
    place->latest = text;
    place->is_in_doubt = false;
    if (is_repeat || text_starts_with(text, "Hello"))
        return true;
    if (strstr(text, "New game: ")) {
        require(crowd.stage == STARTED, "once", "a game that nobody began", text);
        take_turn();
    } else if (strstr(text, "Votes for ")) {
        read_outcome(text);
    } else if (strstr(text, "Vi gave up")) {
        require(crowd.stage == STOPPED_GAME, "once", "a result that nobody asked for", text);
        crowd.stage = DONE;
    } else {
        require(crowd.stage == VOTED && strstr(text, "Votes so far"), "once",
                "a message that nothing called for", text);
    }
    return true;
}

bool crowd_is_waiting(void)
{
    return crowd.stage != DONE;
}

bool crowd_is_voting(void)
{
    return crowd.stage == VOTED || crowd.stage == TO_VOTE;
}

const char *crowd_moves(void)
{
    return crowd.place ? moves_as_stored(&world.scratch, &crowd.record) : NULL;
}
