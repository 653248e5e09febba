#include "store/questions.h"

#include "store/sql.h"

static void read_question(struct row *row, void *out)
{
    struct question *question = out;
    question->id = row_int(row);
    question->chat = row_int(row);
    question->person = row_int(row);
    question->thread = row_text(row);
    question->game = row_int(row);
    question->is_distinct = row_int(row);
    question->answers = row_text(row);
    question->overhear_until = row_int(row);
    question->lapses_at = row_int(row);
}

int64_t question_save(struct store *store, const struct question *question)
{
    return sql_insert(store, "REPLACE INTO question VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                      ARGS(INT(question->chat), INT(question->person), TEXT(question->thread),
                           INT(question->game), INT(question->is_distinct), TEXT(question->answers),
                           INT(question->overhear_until), INT(question->lapses_at)));
}

struct question_list questions_open(struct store *store, int64_t chat, int64_t person, int64_t now)
{
    struct question_list list;
    list.questions = sql_list(
        store,
        "SELECT id, chat, person, thread, game, is_distinct, answers, overhear_until, lapses_at"
        " FROM question WHERE chat = ? AND person = ? AND lapses_at > ? ORDER BY id DESC",
        ARGS(INT(chat), INT(person), INT(now)), read_question, sizeof *list.questions, &list.count);
    return list;
}

void question_stop_overhearing(struct store *store, int64_t id)
{
    sql_run(store, "UPDATE question SET overhear_until = 0 WHERE id = ?", ARGS(INT(id)));
}

void question_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM question WHERE id = ?", ARGS(INT(id)));
}
