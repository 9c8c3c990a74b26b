#include "support/test.h"

#include "support/pty.h"

static void a_level_is_drawn_from_nothing_saved_and_played(void **state)
{
    (void)state;
    Pty *pty = pty_start("skerry --edit drawn.txt");
    pty_expect(pty, "drawn.txt*");
    pty_press(pty, "X2");
    assert_true(pty_shows(pty, "no hoard"));
    pty_press(pty, "HHHK3xLLLLLLJJ\r");
    pty_press(pty, "1HHHHHHkk=nLLLLL\rkkk\rHHHH\rkkk\rLLLL$NSnake Cay\r");
    assert_true(pty_shows(pty, "No faults"));
    assert_int_equal(pty_number_after(pty, "Length"), 72);

    pty_press(pty, "p");
    pty_expect(pty, "Wave 1/");
    pty_press(pty, "q");
    pty_expect(pty, "drawn.txt*");
    pty_press(pty, "s");
    assert_true(pty_shows(pty, "Saved drawn.txt"));
    pty_finish(pty, "q");
    assert_string_equal(run_ok("find . -name '*.json' -o -name 'drawn.txt-*'"), "");

    pty = pty_start("skerry --map drawn.txt");
    pty_expect(pty, "Snake Cay");
    pty_press(pty, "1\t\r\t\r\t\r+++n");
    pty_expect(pty, "Wave 2/");
    pty_finish(pty, "q");
}

static void a_hangup_loses_no_work(void **state)
{
    (void)state;
    run_ok("skerry --dump --seed 1 > cut.txt && cp cut.txt before.txt");
    Pty *pty = pty_start("skerry --edit cut.txt");
    pty_expect(pty, "No faults");
    pty_press(pty, "X3c LL");
    pty_hang_up(pty);
    pty_wait(pty);
    pty_free(pty);
    run_ok("cmp cut.txt before.txt");

    pty = pty_start("skerry --edit cut.txt");
    pty_expect(pty, "unsaved draft");
    pty_finish(pty, "sq");
    run_ok("grep -q '><><><><><><><><><><><' cut.txt");
}

static void pictures_and_files_of_many_maps_are_left_whole(void **state)
{
    (void)state;
    run_ok("skerry --dump --seed 1 --format png > one.png && "
           "skerry --dump --seed 1 --count 2 > two.txt && cksum one.png two.txt > sums");
    Pty *pty = pty_start("skerry --edit one.png --ground-cost 9");
    pty_expect(pty, "one.png*");
    pty_finish(pty, "sq");
    pty = pty_start("skerry --edit two.txt");
    pty_expect(pty, "two.txt");
    pty_finish(pty, "sq");
    run_ok("cksum one.png two.txt | cmp - sums && grep -q 'ground-cost: 9' one.txt && "
           "skerry --dump --seed 1 | cmp - two-2.txt");
}

static void what_cannot_be_edited_is_refused(void **state)
{
    (void)state;
    run_ok("printf 'size: 513x1\\n' > wide.txt && printf 'size: 512x512\\n' > fits.txt");
    assert_refused("skerry --edit wide.txt", 1, "up to 512x512");
    assert_refused("skerry --edit new.txt --size 513x20", 2, "up to 512x512");
    assert_refused("skerry --edit fits.txt --biome atoll", 2, "--biome applies only to a new file");
    assert_refused("skerry --edit fits.txt", 1, "needs a terminal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_drawn_from_nothing_saved_and_played),
        cmocka_unit_test(a_hangup_loses_no_work),
        cmocka_unit_test(pictures_and_files_of_many_maps_are_left_whole),
        cmocka_unit_test(what_cannot_be_edited_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
