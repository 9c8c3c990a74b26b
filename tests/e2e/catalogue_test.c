/* A seed's island changes only on purpose. `make catalogue` records such a change. */
#include "support/test.h"

#include "support/run.h"

static void seeds_give_the_islands_that_they_gave(void **state)
{
    (void)state;
    run_ok("cd \"$SOURCE\" && tests/scripts/catalogue | diff tests/e2e/catalogue.txt - ||"
           "{ echo 'If the change is meant, run make catalogue.' >&2; false; }");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_the_islands_that_they_gave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
