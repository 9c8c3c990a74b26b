#include "support/test.h"

#include "base/mem.h"
#include "support/pty.h"

static void resizing_keeps_the_items(void **state)
{
    (void)state;
    const int32_t items[] = {3, 1, 4};
    int32_t *block = mem_resize(mem_clone(items, 3, sizeof *items), 100000, sizeof *items);
    assert_memory_equal(block, items, sizeof items);
    free(block);
}

/* The product overflows to 16 bytes, which an unchecked allocator would grant. */
static int ask_for_too_much(const void *context)
{
    (void)context;
    free(mem_resize(NULL, SIZE_MAX / 16 + 2, 16));
    return EXIT_SUCCESS;
}

static void a_size_that_overflows_ends_the_program(void **state)
{
    (void)state;
    Pty *pty = pty_start_function((Point){80, 24}, ask_for_too_much, NULL);
    pty_expect(pty, "skerry: out of memory");
    assert_int_equal(pty_wait(pty), EXIT_FAILURE);
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resizing_keeps_the_items),
        cmocka_unit_test(a_size_that_overflows_ends_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
