#include "store/sql.h"
#include "tests/unit/temporary_store.h"

#include <stdio.h>
#include <unistd.h>

TEST(there_is_room_for_any_number_of_statements)
{
    enum { COUNT = 2000, PATIENCE_S = 60 };
    static char queries[COUNT][24];
    struct temporary_store temporary = temporary_store_open();
    for (int i = 0; i < COUNT; i++)
        snprintf(queries[i], sizeof queries[i], "SELECT %d", i);
    alarm(PATIENCE_S); /* the search for a free place could go on for ever */
    for (int i = 0; i < 2 * COUNT; i++)
        assert_int_equal(sql_int(temporary.store, queries[i % COUNT], NO_ARGS), i % COUNT);
    alarm(0);
    temporary_store_remove(&temporary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_room_for_any_number_of_statements),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
