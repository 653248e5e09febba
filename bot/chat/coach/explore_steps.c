#include "bot/chat/coach/explore_steps.h"

#include "bot/base/text.h"
#include "bot/chat/game/accuracy.h"
#include "bot/chat/game/fair_play.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/text/illegal_move.h"
#include "bot/chat/text/position_text.h"
#include "bot/chat/view/keypad.h"
#include "rules/fen.h"
#include "rules/uci.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OWN_PLIES = 200 };

static void follow(struct study *study, const struct record *record, int plies)
{
    struct record line = record_start(&record->start);
    for (int ply = 0; ply < plies; ply++)
        record_play(&line, record->moves[ply]);
    record_free(&study->line);
    study->line = line;
}

/* Why the move was not made; NULL if it was. */
static const char *advance(struct request *request, struct study *study, struct move move)
{
    int ply = study->stored.ply, fork = study_fork(study);
    if (ply <= fork && ply < study->game.plies && study->game.moves[ply].bits == move.bits) {
        follow(study, &study->game, study->game.plies);
    } else if (ply - fork >= MOST_OWN_PLIES) {
        return say(request, SAY_EXPLORE_TOO_LONG, decimal(request, MOST_OWN_PLIES));
    } else if (ply == study->line.plies || study->line.moves[ply].bits != move.bits) {
        follow(study, &study->line, ply);
        record_play(&study->line, move);
    }
    study->stored.ply++;
    return NULL;
}

static void read_move(struct request *request, const struct study *study, const char *text,
                      struct typed *out)
{
    struct reader reader = reader_of(request, request->person.id);
    struct position pos = study_shown(study).now;
    struct utterance utterance;
    utterance_read(text, reader_dialect(&reader), &utterance);
    utterance_match(&utterance, &pos, out);
}

/* The remark is empty if the move was made. It may point into `typed`. */
static struct study_remark try_move(struct request *request, struct study *study, const char *text,
                                    struct typed *typed)
{
    struct reader reader = reader_of(request, request->person.id);
    struct position pos = study_shown(study).now;
    read_move(request, study, text, typed);
    if (typed->verdict == TYPED_TALK)
        return (struct study_remark){.text = say(request, SAY_NOT_A_MOVE, quoted(request, text))};
    if (ending_of(&pos) != ENDING_NONE)
        return (struct study_remark){.text = say(request, SAY_EXPLORE_NO_FURTHER)};
    if (typed->verdict == TYPED_ILLEGAL) {
        struct explanation why = illegal_move_explain(request->scratch, &reader, &pos,
                                                      quoted(request, text), &typed->said);
        return (struct study_remark){
            why.text,
            .pointers = {.selected = why.selected, .dots = why.dots, .culprits = why.culprits}};
    }
    if (typed->fits.count == 1) /* a wrong guess costs only a step back */
        return (struct study_remark){.text = advance(request, study, typed->fits.moves[0])};
    const char *list = NULL;
    reader.wants_words |= typed->letters_clash;
    for (int i = 0; i < typed->fits.count; i++)
        list = list_add(request->scratch, list,
                        move_label(request->scratch, &reader, &pos, typed->fits.moves[i]),
                        i == typed->fits.count - 1, SAY_LIST_OR);
    return (struct study_remark){say(request, SAY_WHICH_MOVE, list), .offered = &typed->fits};
}

/* One move, which may be several words; else a move a word, up to the first that fails. */
static void try_moves(struct request *request, struct study *study, const char *text)
{
    struct typed typed;
    struct study_remark remark = {0};
    char *rest = scratch_string(request->scratch, text);
    read_move(request, study, text, &typed);
    const char *gaps = typed.verdict == TYPED_MOVE || request->action.verb == DO_MOVE ? "" : " ";
    for (const char *word; !remark.text && (word = strtok_r(rest, gaps, &rest));)
        if (!is_move_number(word))
            remark = try_move(request, study, word, &typed);
    remark.is_fresh = study->stored.revision == 0;
    study_show(request, study, remark);
}

static void pick(struct request *request, struct study *study, const char *picked)
{
    struct match match = {.record = study_shown(study)};
    const struct position *pos = &match.record.now;
    struct reader reader = reader_of(request, request->person.id);
    struct move move;
    if (request->action.stamp.revision != study->stored.revision) {
        refuse(request, say(request, SAY_STALE_BUTTON));
    } else if (uci_read(pos, picked, &move)) {
        if (!refuse_if(request, advance(request, study, move)))
            study_show(request, study, (struct study_remark){0});
    } else if (keypad_choices(request, &match, &reader, picked)) {
        bitboard selected = *picked ? square_bit(square_read(picked)) : 0;
        study_show(
            request, study,
            (struct study_remark){.pointers = {selected, .dots = destinations_from(pos, selected)},
                                  .picked = picked});
    } else {
        refuse(request, say(request, SAY_BAD_BUTTON));
    }
}

bool is_move_number(const char *text)
{
    const char *dots = text + strspn(text, "0123456789");
    return dots > text && (!dots[strspn(dots, ".")] || text_equal(dots, "…"));
}

bool explore_go_to(struct request *request, struct study *study, const char *number)
{
    const struct record *record = study->game.plies ? &study->game : &study->line;
    const char *dots = number + strspn(number, "0123456789");
    long long wanted = dots - number > 6 ? FEN_MAX_COUNTER * 10 : strtoll(number, NULL, 10);
    long long ply = 2 * (wanted - record->start.move_number) + 1 + (strlen(dots) > 1) -
                    (record->start.turn == BLACK);
    if (wanted == 0)
        ply = 0;
    if (ply < 0 || ply > record->plies) {
        refuse(request, say(request, SAY_EXPLORE_NO_SUCH_MOVE, quoted(request, number)));
        return false;
    }
    follow(study, record, record->plies);
    study->stored.ply = (int)ply;
    return true;
}

static bool engine_may_help(struct request *request, const struct study *study)
{
    struct record shown = study_shown(study);
    struct game source;
    if (ending_of(&shown.now) != ENDING_NONE) {
        refuse(request, say(request, SAY_EXPLORE_NO_FURTHER));
        return false;
    }
    if (!fair_play_allows(request, &shown))
        return false;
    if (game_get(request->store, study->stored.source, &source) && !source.result &&
        game_has_player(&source, request->person.id))
        game_mark_helped(request->store, &source);
    return true;
}

static void ask_for_best(struct request *request, const struct study *study)
{
    struct match as_game = {.game = {.id = study->stored.id, .revision = study->stored.revision}};
    struct job job = match_job(request, &as_game, JOB_EXPLORE);
    if (engine_may_help(request, study) && !job_has_twin(request->store, &job))
        job_add(request->store, &job);
}

/* As /play with the position, so that its question about a running game can bring it back. */
static void play_on(struct request *request, struct study *study, const char *typed_options)
{
    struct position pos = study_shown(study).now;
    struct options options;
    /* With a game named, a colour that is not said stays so. */
    request->action = (struct action){DO_PLAY, .game = study->stored.id, .words = typed_options};
    if (!options_read(request, AGAINST_COMPUTER, &options) || !engine_may_help(request, study))
        return;
    const char *colour = options.colour != COLOUR_UNSAID ? ""
                         : pos.turn == WHITE             ? "white "
                                                         : "black ";
    request->action = (struct action){
        DO_PLAY, .words = scratch_join(request->scratch, typed_options, *typed_options ? " " : "",
                                       colour, fen_write(&pos, (char[FEN_SIZE]){0}))};
    request->stamp = (struct stamp){0};
    study->stored.is_in_mind = false;
    exploration_save(request->store, &study->stored);
    command_play(request);
}

static void close_study(struct request *request, const struct study *study)
{
    exploration_remove(request->store, study->stored.id);
    remove_buttons(request, request->chat.id,
                   message_card(request->store, request->chat.id, study->stored.id));
    respond(request, say(request, SAY_EXPLORE_CLOSED));
}

static void step_to(struct request *request, struct study *study, int ply)
{
    if (ply < 0 || ply > study->line.plies || ply == study->stored.ply) {
        refuse(request, say(request, SAY_EXPLORE_NO_FURTHER));
        return;
    }
    study->stored.ply = ply;
    if (ply <= study_fork(study) && ply < study->game.plies) /* the way on is the game's again */
        follow(study, &study->game, study->game.plies);
    study_show(request, study, (struct study_remark){0});
}

static void take_step(struct request *request, struct study *study, enum step step)
{
    struct position pos = study_shown(study).now;
    int ply = study->stored.ply, fork = study_fork(study);
    if (step <= STEP_END) {
        step_to(request, study, (int[]){0, ply - 1, ply + 1, study->line.plies}[step]);
    } else if (step == STEP_RETURN) {
        step_to(request, study, ply < fork ? ply : fork);
    } else if (step == STEP_BEST) {
        ask_for_best(request, study);
    } else if (step == STEP_PLAY) {
        play_on(request, study, "");
    } else if (step == STEP_CLOSE) {
        close_study(request, study);
    } else if (step == STEP_PIECES) {
        respond(request, position_text(request->scratch, &pos));
    } else if (step == STEP_FEN) {
        respond(request, say(request, SAY_FEN, fen_write(&pos, (char[FEN_SIZE]){0})));
    } else {
        study->stored.bottom ^= step == STEP_FLIP;
        study_show(request, study, (struct study_remark){.is_fresh = step == STEP_SHOW});
    }
}

void explore_do(struct request *request, const struct exploration *exploration, const char *words)
{
    struct study study = study_load(exploration);
    enum step step = step_named(words);
    request->stamp.game = exploration->id;
    if (request->action.verb == DO_PICK)
        pick(request, &study, request->action.squares);
    else if (step != NO_STEP)
        take_step(request, &study, step);
    else if (text_starts_with(words, "play "))
        play_on(request, &study, words + strlen("play "));
    else if (!is_move_number(words))
        try_moves(request, &study, words);
    else if (explore_go_to(request, &study, words))
        study_show(request, &study, (struct study_remark){0});
    study_free(&study);
}

static bool load_for(struct store *store, const struct job *job, struct study *out)
{
    struct exploration stored;
    if (!exploration_get(store, job->game, &stored) || stored.revision != job->revision)
        return false;
    *out = study_load(&stored);
    return true;
}

bool explore_plan(struct store *store, const struct job *job, struct scratch *scratch,
                  const char **start_fen, const char **moves)
{
    struct study study;
    if (!load_for(store, job, &study))
        return false;
    struct record shown = study_shown(&study);
    *start_fen = study.stored.start_fen;
    *moves = moves_as_stored(scratch, &shown);
    study_free(&study);
    return true;
}

/* `score` is for the side to move. */
static const char *standing(enum colour turn, int score)
{
    static const struct {
        int least;
        enum phrase for_white;
    } leads[] = {{MATE_SCORE, SAY_CAN_MATE_WHITE},
                 {400, SAY_IS_WINNING_WHITE},
                 {150, SAY_CLEARLY_BETTER_WHITE},
                 {50, SAY_A_LITTLE_BETTER_WHITE}};
    for (size_t i = 0; i < sizeof leads / sizeof *leads; i++)
        if (abs(score) >= leads[i].least)
            return phrase_plain(phrase_for(leads[i].for_white, score > 0 ? turn : opposite(turn)));
    return phrase_plain(SAY_IS_EQUAL);
}

bool explore_found(struct request *request, const struct job *job, const char *uci,
                   const int *score)
{
    struct study study;
    if (!load_for(request->store, job, &study))
        return true;
    struct record shown = study_shown(&study);
    struct reader reader = reader_of(request, request->person.id);
    struct move_list best = {.count = 1};
    bool is_legal = uci_read(&shown.now, uci, best.moves);
    if (is_legal && fair_play_allows(request, &shown))
        study_show(
            request, &study,
            (struct study_remark){
                markup_join(request->scratch,
                            say(request, SAY_EXPLORE_BEST,
                                move_label(request->scratch, &reader, &shown.now, best.moves[0])),
                            " ", score ? standing(shown.now.turn, *score) : NULL),
                .pointers.arrow = best.moves[0], .offered = &best, .is_fresh = reader.wants_words});
    study_free(&study);
    return is_legal;
}
