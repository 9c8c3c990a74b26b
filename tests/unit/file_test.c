/* Reading within a limit, writing safely, and finding the XDG folders. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "format/file.h"
#include "format/json.h"
#include "support/run.h"

static int enter_scratch(void **state)
{
    (void)state;
    return chdir(scratch_folder());
}

static void reads_up_to_the_limit_and_no_further(void **state)
{
    (void)state;
    run_ok("head -c 1024 /dev/zero >fits; head -c 1025 /dev/zero >over");
    Text text;
    Error error;
    assert_true(file_read("fits", KILOBYTE, &text, &error));
    assert_int_equal(text.length, KILOBYTE);
    text_free(&text);
    assert_false(file_read("over", KILOBYTE, &text, &error));
    assert_string_equal(error.text, "over: larger than the limit of 1 KB");
    assert_false(file_read("/dev/zero", MEGABYTE, &text, &error));
    assert_contains(error.text, "limit of 1 MB");
    assert_false(file_read(".", KILOBYTE * 1000, &text, &error));
    assert_contains(error.text, "directory");
}

static void writing_keeps_links_and_modes(void **state)
{
    (void)state;
    run_ok("mkdir far near; echo old >far/real; chmod 640 far/real; ln -s ../far/real near/link;"
           "ln -s ../far/unborn near/dangling");
    assert_true(file_write("near/link", "new\n", 4, NULL));
    assert_true(file_write("near/dangling", "born\n", 5, NULL));
    assert_string_equal(run_ok("test -L near/link && test -L near/dangling && ls -A far &&"
                               "ls -l far/real | cut -c1-10 && cat far/*"),
                        "real\nunborn\n-rw-r-----\nnew\nborn\n");
}

static void a_failed_write_names_its_cause(void **state)
{
    (void)state;
    Error error;
    run_ok("ln -s loop loop");
    assert_false(file_write("loop", "x", 1, &error));
    assert_contains(error.text, "cannot write loop: ");
    assert_false(file_write("no/folder", "x", 1, &error));
    assert_contains(error.text, "No such file");
}

static void sweeping_takes_only_the_files_own_temporaries(void **state)
{
    (void)state;
    run_ok("mkdir litter; cd litter; touch a .a.skerry-123456 .b.skerry-123456 .a.swp");
    file_sweep("litter/a");
    assert_string_equal(run_ok("LC_ALL=C ls -A litter"), ".a.swp\n.b.skerry-123456\na\n");
}

static void an_empty_or_relative_xdg_folder_is_ignored(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"/s", "/s/skerry/x"}, {"", "/h/.local/state/skerry/x"}, {"s", "/h/.local/state/skerry/x"}};
    Path path;
    Error error;
    setenv("HOME", "/h", 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        setenv("XDG_STATE_HOME", cases[i][0], 1);
        assert_true(path_in_state(&path, "x", &error));
        assert_string_equal(path.text, cases[i][1]);
    }
    unsetenv("HOME");
    assert_false(path_in_state(&path, "x", &error));
    assert_string_equal(error.text, "neither XDG_STATE_HOME nor HOME is set");
}

static void a_json_fault_names_the_file_the_place_and_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{\"a\": [{}, {\"b\": 9}]}", "f: a[1].b: 9 is not from 1 to 3"},
        {"{\"a\": [{}, {\"b\": \"2\"}]}", "f: a[1].b: expected a whole number"},
        {"{\"a\": [{\"b\": 2.5}]}", "f: a[0].b: expected a whole number"},
        {"{\"a\": [1, 2, 3]}", "f: a: has 3 items, and the limit is 2"},
        {"\xef\xbb\xbf[]", "f: expected an object, {...}"},
        {"[1,]", "f:1:4: unexpected token near ']' (JSON allows no comma after the last item)"},
        {"{/**/}", "f:1:2: string or '}' expected near '/' (JSON has no comments)"},
        {"{\"a\": 1, \n}",
         "f:2:1: string or '}' expected near '}' (JSON allows no comma after the last item)"},
        {"{} # note", "f:1:4: end of file expected near '#' (JSON has no comments)"},
        {"[\"\\#\"]", "f:1:4: invalid escape near '\"\\#'"},
        {"{\"a\": ]", "f:1:7: unexpected token near ']'"},
        {"{\n\"a\" 1}", "f:2:5: ':' expected near '1'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Document document;
        Error error = {""};
        if (document_parse(&document, "f", cases[i][0], strlen(cases[i][0]), &error)) {
            Node root = document_root(&document), list = node_member(&root, "a");
            Node last = node_item(&list, node_count(list, 2) - 1);
            assert_int_equal(node_int(node_member(&last, "b"), 1, 3, -1), -1);
            assert_false(document_close(&document));
        }
        assert_string_equal(error.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_up_to_the_limit_and_no_further),
        cmocka_unit_test(writing_keeps_links_and_modes),
        cmocka_unit_test(a_failed_write_names_its_cause),
        cmocka_unit_test(sweeping_takes_only_the_files_own_temporaries),
        cmocka_unit_test(an_empty_or_relative_xdg_folder_is_ignored),
        cmocka_unit_test(a_json_fault_names_the_file_the_place_and_the_cause),
    };
    return cmocka_run_group_tests(tests, enter_scratch, NULL);
}
