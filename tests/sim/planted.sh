#!/bin/sh
# Shows that the simulation's checks can fail. Each bug is edited into a temporary copy of one file,
# which is linked in the original's place, and must be caught by the check that is meant for it.
# "make soak-planted" sets BUILD, COMPILE, LINK, OBJECTS and LIBRARIES. ONLY picks bugs by name.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0

# Sets $verdict. A seed in which another check fails first is passed over, since any change to the
# product deals the seeds anew.
try() {
    verdict=$("$work/simulate" "$@" 2>&1 | grep -E '^(FAILED|passed)' || true)
    seed=$(echo "$verdict" | sed -n "/: \[$check\] /d; s/^FAILED $1 \([0-9][0-9]*\) .*/\1/p")
    if [ -n "$seed" ] && [ "$seed" -lt "$3" ]; then try "$1" $((seed + 1)) "$3"; fi
}

# plant NAME CHECK FILE SED-SCRIPT ARGUMENTS...
plant() {
    name=$1 check=$2 file=$3
    case $name in *"${ONLY:-}"*) ;; *) return ;; esac
    sed -E "$4" "$file" >"$work/planted.c"
    shift 4
    if cmp -s "$file" "$work/planted.c"; then
        echo "NOT PLANTED: $name, because $file has changed"
        status=1
        return
    fi
    linked=$(echo "$OBJECTS" | sed "s|$BUILD/${file%.c}.o|$work/planted.o|")
    eval "$COMPILE -w -O0 -g0 -c -o $work/planted.o $work/planted.c"
    eval "$LINK -Wl,--strip-debug -o $work/simulate $linked $LIBRARIES"
    try "$@"
    case $verdict in
    *": [$check] "*) echo "caught by [$check] in $(echo "$verdict" | sed 's/^FAILED //; s/:.*//'): $name" ;;
    *) echo "NOT CAUGHT by [$check]: $name. $verdict" && status=1 ;;
    esac
}

plant 'commits are not synced' cursor store/store.c \
    's/synchronous = FULL/synchronous = NORMAL/' sweep telegram power-cut-after-commit
plant 'a vote is counted twice' votes store/ballots.c \
    's/uci, count\(\*\) FROM vote/uci, count(*) + 1 FROM vote/' sweep vote kill-before-commit
plant 'the cursor is kept in memory' cursor bot/telegram/updates.c \
    's/^struct decoder \{/#include <stdio.h>\nstatic char kept[24]; &/
     s/account_get\(telegram->platform.account, "cursor", ""\)/*kept ? kept : &/
     s/account_set\(account, "cursor"/sprintf(kept, "%" PRId64, last + 1), &/' \
    sweep telegram disk-full
plant 'the log hides the cause of a failure' log store/transaction.c \
    's/return store->error;/return "something went wrong";/' sweep matrix write-error
plant 'a repeated event is taken in again' once store/inbox.c \
    's/INSERT OR IGNORE INTO seen/REPLACE INTO seen/' seeds 1 200
plant 'a Matrix transaction id is not stored' once bot/matrix/sending.c \
    's/json_text\(progress, "txn"\)/transaction_id(matrix)/' sweep matrix kill-after-send
plant 'a board that may have arrived is folded into the next' once bot/service/courier.c \
    's/ && !line->may_have_arrived//' seeds 1 1000
plant 'a reply is dropped when its send fails' delivery bot/service/delivery_record.c \
    's/outcome != DELIVERY_RETRY && outcome != DELIVERY_CHAT_MOVED/true/' seeds 1 200
plant 'an update counts as a repeat by its id alone' delivery bot/telegram/updates.c \
    's/"%" PRId64 " %d %s %" PRId64/"%" PRId64/' sweep reused-ids kill-before-send
plant 'presses on one message count as repeats when ids start again' delivery bot/telegram/updates.c \
    's/if \(json_text\(content, "id"\)\)/if (0)/' sweep reused-ids kill-before-send
plant 'an inline photo keeps its old picture' games bot/telegram/inline_edit.c \
    's/^    edit->state.file_id = NULL;$//; s/state->file_id = upload_find/if (!state->file_id) &/' seeds 1 200
plant 'a conditional line is kept once it is played' games bot/chat/game/conditionals.c \
    's/if \(had_lines\[side\]\)/if (0)/' sweep if kill-before-send 1000
plant 'time runs on during a vacation' time bot/chat/people/vacation.c \
    's/vacation_hold_timer\(request->store, game->id\);/;/' sweep vacation kill-before-send 1000
plant 'an annulled game stays rated' ratings bot/chat/game/match.c \
    's/return unrate_game\(request, &match->game\);/return NULL;/' sweep admin kill-before-send 1000
plant 'the newest reply leaves first' order store/outbox.c \
    's/ORDER BY is_behind, id LIMIT 1/ORDER BY id DESC LIMIT 1/' seeds 1 200
plant 'the last move of a game is not stored' games bot/chat/game/match.c \
    's/^ *game_finish\(request->store/if (cause == (enum cause)ENDING_CHECKMATE) game_take_back(request->store, \&match->game, 1); &/' \
    seeds 1 200
plant 'a game is rated twice' ratings bot/chat/game/rating.c \
    's/glicko_update\(before\[side\], &result, 1\)/glicko_update(&, \&result, 1)/' seeds 1 200
plant 'a finished game keeps its timer' queues bot/chat/game/turn_timer.c \
    's/^ *timer_clear\(request->store, game->id\);/;/' seeds 1 200
plant 'players are charged while the bot is frozen' time bot/base/listening_time.c \
    's/ && gap <= LONGEST_POLL_MS//' seeds 1 200
plant 'players are charged while the bot is cut off' time bot/base/listening_time.c \
    's/listening->heard_at = 0;/listening_time_heard(listening, false);/' seeds 1 500
plant 'a flag falls without waiting for the next poll' time store/timers.c \
    's/AND NOT \(is_last AND/AND NOT (0 AND/' seeds 1 2000
plant 'a clock runs while the bot is cut off' clock bot/base/listening_time.c \
    's/listening->heard_at = 0;/listening_time_heard(listening, false);/' clocks 1 200
plant 'a clock runs until the move is read' clock bot/chat/game/game_clock.c \
    's/request->now - request->sent_at/0/' clocks 1 200
plant 'a clock starts before its board has arrived' clock bot/service/delivery_record.c \
    's/outcome == DELIVERY_SENT && delivery->text/true/' clocks 1 200
plant 'a flag waits for a long poll' flag bot/service/service.c \
    's/platform->time_to_flag = time_to_flag;//' sweep clock kill-before-send 1000
plant 'no reminder comes' reminder bot/chat/game/turn_timer.c \
    's/\.left_ms = span_before_reminder\(terms_of_turn/true, game->terms.move_ms + span_before_reminder(terms_of_turn/' \
    seeds 1 200
plant 'a round is announced whenever a game ends' rounds bot/chat/club/tournament/rounds.c \
    's/^        pair_or_finish\(request, &tournament\);/& else bulletin_post(request, \&tournament, bulletin_round(request, \&tournament, decimal(request, request->now)));/' \
    tournaments 1 20
plant 'the clock decides the seeding of a tournament' table store/tournaments.c \
    's/DESC, id\)"/DESC, (id * (SELECT started_at FROM tournament)) % 7)"/' sweep tournament kill-before-commit
plant 'no flag falls' reminder bot/chat/play/timeout.c \
    's/end_game\(request, &match\);/;/' seeds 1 200
plant 'a reply to an encrypted room goes in the clear' secrecy bot/matrix/sending.c \
    's/^    if \(room->is_encrypted\) \{/if (0) {/' sweep encrypted kill-before-send 1000
plant 'a picture for an encrypted room is uploaded in the clear' secrecy bot/matrix/sending.c \
    's/attempt, room.is_encrypted\)/attempt, false)/' sweep encrypted kill-before-send 1000
plant 'an encrypted room key is not sent again after a crash' secrecy bot/matrix/crypto/megolm_out.c \
    's/if \(json_object\(record, "pending"\)\)/json_set(record, "pending", NULL); &/' \
    sweep encrypted kill-before-send
plant 'an encrypted room uses a message index twice' secrecy bot/matrix/crypto/megolm_out.c \
    's/json_set_text\(record, "pickle", pickle\);//' sweep encrypted kill-before-send 1000
plant 'an encrypted message does not wait for its key' secrecy bot/matrix/arrivals.c \
    's/\|\| !message_in_read\(matrix, message\)\)/|| (!message_in_read(matrix, message) \&\& (late_keys_keep(matrix, message), 0)))/' \
    sweep encrypted kill-before-send 1000
plant 'an encrypted message stays unread when its key is overdue' delivery bot/matrix/late_keys.c \
    's/has_new_keys && read_again\(matrix, record\)/has_new_keys/' sweep overdue-key kill-before-send 1000
plant 'the coach gives a hint twice' coach bot/chat/coach/hint.c \
    's/^    show_hint\(request, match, move, hint.times_asked\);/& &/' sweep coach-matrix kill-before-send 1000
plant 'the coach takes back one move too many' coach bot/chat/coach/undo.c \
    's/^    game_mark_helped/match_take_back(request, match, plies); &/' sweep coach kill-before-send 1000
plant 'the coach never sends a review' coach bot/chat/coach/review.c \
    's/^        send_review\(request, match\);//' sweep coach kill-before-send 1000
plant 'the coach rates a puzzle at each wrong move' coach bot/chat/play/puzzle_attempt.c \
    's/attempt_spoil\(request->store, attempt.game\);//' sweep coach-matrix kill-before-send 1000
plant 'the coach counts a puzzle twice' coach bot/chat/play/puzzle_attempt.c \
    's/own.puzzles\+\+;/own.puzzles += 2;/' sweep coach kill-before-send 1000

exit $status
