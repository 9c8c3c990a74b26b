#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "support/pty.h"

static void a_level_is_drawn_from_nothing_saved_and_played(void **state)
{
    (void)state;
    Pty *pty = pty_start("skerry --edit drawn.txt --seed 1");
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
    pty_expect(pty, "Wave 1/");
    pty_press(pty, "1\t\r2\t\r3\t\r+++n");
    pty_expect(pty, "Wave 2/");
    pty_finish(pty, "q");
    assert_contains(run_ok("skerry --plain --continue"), "Snake Cay");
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

#define NOTED_HEAD                                                                                 \
    "# For the contest\n```\nskerry map 1\nDrawn in spring\ntag: easy\nTag: small\nspawn rate: "   \
    "3\nauthor: Ann\n"
#define NOTED_FOOT "```\n\nNotes\n=====\nTodo: a second dock.\n"

static void write_noted(const char *name)
{
    const char *text = NOTED_HEAD ", , ,\n==##$$\n, , ,\n" NOTED_FOOT;
    scratch_write(name, text, strlen(text));
}

static Pty *edit(const char *environment, const char *name, const char *keys)
{
    Pty *pty = pty_start("%s skerry --edit %s", environment, name);
    pty_expect(pty, name);
    pty_press(pty, keys);
    return pty;
}

static void a_save_keeps_all_that_the_author_wrote(void **state)
{
    (void)state;
    write_noted("noted.md");
    pty_finish(edit("", "noted.md", "k8\r"), "sq");
    assert_string_equal(run_ok("cat noted.md"),
                        NOTED_HEAD "size: 3x3\n, (),\n==##$$\n, , ,\n" NOTED_FOOT);
    pty_finish(edit("", "noted.md", "X3"), "sq");
    assert_string_equal(run_ok("cat noted.md"),
                        NOTED_HEAD "size: 3x3\n, , ,\n, , ,\n, , ,\n" NOTED_FOOT);
}

/* Only root can set another owner for the file, and only a save by root could then change it. */
static void a_save_keeps_the_files_owner_and_links(void **state)
{
    (void)state;
    const char *owner = "ls -ln owned.txt | awk '{print $1, $2, $3, $4}'";
    for (int32_t linked = 0; linked < 2; linked++) {
        write_noted("owned.txt");
        run_ok("[ $(id -u) != 0 ] || chown 1234:5678 owned.txt; %s",
               linked ? "ln owned.txt twin" : "");
        char *before = strdup(run_ok("%s", owner));
        pty_finish(edit("", "owned.txt", "k8\r"), "sq");
        assert_string_equal(run_ok("%s", owner), before);
        free(before);
    }
    assert_string_equal(run_ok("cmp owned.txt twin && grep -c '()' twin && ls -A | grep owned"),
                        "1\nowned.txt\n");
}

static void a_draft_spares_a_file_that_has_changed_since(void **state)
{
    (void)state;
    write_noted("moved.txt");
    pty_finish(edit("", "moved.txt", "k8\r"), "\003");
    run_ok("sed -i 's/^==##/==++/' moved.txt && cp moved.txt changed");
    for (int32_t visit = 0; visit < 2; visit++) {
        Pty *pty = edit("", "moved.txt", "");
        assert_true(pty_shows(pty, "saves beside it"));
        pty_finish(pty, visit == 0 ? "\003" : "sq");
    }
    run_ok("cmp moved.txt changed && grep -q '()' moved-2.txt && grep -q Todo moved-2.txt");
}

static void a_draft_of_the_first_release_opens(void **state)
{
    (void)state;
    write_noted("old.txt");
    pty_finish(edit("", "old.txt", "j7\r"), "\003");
    run_ok("cp \"$SOURCE/tests/saves/format-1/draft.txt\" .local/state/skerry/drafts/old.txt-*");
    pty_finish(edit("", "old.txt", ""), "sq");
    assert_contains(run_ok("cat old-2.txt"), "name: Old\nsize: 3x3\n, (),\n==##$$\n, , ,\n");
}

static void two_editors_of_one_file_each_keep_a_draft(void **state)
{
    (void)state;
    for (int32_t locks = 0; locks < 2; locks++) {
        const char *environment = locks ? "" : shim_environment("no_locks");
        run_ok("rm -f both*");
        write_noted("both.txt");
        Pty *one = edit(environment, "both.txt", "k8\r");
        Pty *other = edit(environment, "both.txt", "j7\r");
        pty_finish(one, "\003");
        pty_finish(other, "\003");
        one = edit(environment, "both.txt", "");
        assert_true(pty_shows(one, "An older draft"));
        pty_finish(one, "sq");
        pty_finish(edit(environment, "both.txt", ""), "sq");
        run_ok("cat both* | grep -q '()' && cat both* | grep -q '&&'");
    }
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
        cmocka_unit_test(a_save_keeps_all_that_the_author_wrote),
        cmocka_unit_test(a_save_keeps_the_files_owner_and_links),
        cmocka_unit_test(a_draft_spares_a_file_that_has_changed_since),
        cmocka_unit_test(a_draft_of_the_first_release_opens),
        cmocka_unit_test(two_editors_of_one_file_each_keep_a_draft),
        cmocka_unit_test(pictures_and_files_of_many_maps_are_left_whole),
        cmocka_unit_test(what_cannot_be_edited_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
