/* From config.json to the keys that act. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "format/config.h"
#include "screens/keys.h"
#include "support/run.h"

static bool configure(const char *json, Keymap *keymap, Error *error)
{
    Config config;
    *keymap = keymap_default(&game_keys);
    return config_parse(&config, "config.json", json, strlen(json), error) &&
           keymap_configure(keymap, &config.keys, config.path, error);
}

static void assert_keys(const char *json, Action action, const char *expected)
{
    Keymap keymap;
    Text keys = {0};
    assert_true(configure(json, &keymap, NULL));
    for (int32_t i = 0; keymap_key(&keymap, (int32_t)action, i) != PRESS_NONE; i++)
        text_addf(&keys, i ? " %s" : "%s", key_label(keymap_key(&keymap, (int32_t)action, i)).text);
    assert_string_equal(text_string(&keys), expected);
    text_free(&keys);
}

static void assert_fault(const char *json, const char *cause)
{
    Keymap keymap;
    Error error;
    assert_false(configure(json, &keymap, &error));
    assert_contains(error.text, "config.json:");
    assert_contains(error.text, cause);
}

static void every_action_has_a_key_that_any_terminal_can_send(void **state)
{
    (void)state;
    Keymap keymap = keymap_default(&game_keys);
    for (int32_t action = 1; action < ACTION_COUNT; action++) {
        bool plain = false;
        KeyCode key;
        for (int32_t i = 0; (key = keymap_key(&keymap, action, i)); i++) {
            assert_int_equal(keymap_action(&keymap, key), action);
            assert_int_equal(key_named(key_label(key).text), key);
            assert_true(key > PRESS_BACKSPACE || !strchr("[]OABCD", (int)key));
            plain |= key <= PRESS_BACKSPACE;
        }
        assert_true(plain);
    }
}

static void settings_are_read(void **state)
{
    (void)state;
    Config config;
    const char *json = "\xef\xbb\xbf{\"theme\": \"night\",\r\n\"mouse\": true, \"low_bandwidth\": "
                       "true, \"auto_pause\": false, \"editor_keys\": {\"fill\": \"F\"}}\r\n";
    assert_true(config_parse(&config, "", json, strlen(json), NULL));
    assert_string_equal(config.theme, "night");
    assert_true(config.mouse && config.low_bandwidth && config.never_pauses);
    assert_true(config.keys.count == 0 && config.editor_keys.count == 1);
    assert_true(config_parse(&config, "", "\n", 1, NULL));
    assert_false(config.mouse || config.never_pauses);
}

static void listed_keys_replace_an_actions_own_and_leave_others(void **state)
{
    (void)state;
    const char *json = "{\"keys\": {\"launch\": [\"l\", \"space\", \"l\"], \"pause\": \"n\","
                       "\"undo\": [], \"barricade\": 7, \"help\": null}}";
    assert_keys(json, ACTION_LAUNCH, "l Space");
    assert_keys(json, ACTION_PAUSE, "n");
    assert_keys(json, ACTION_RIGHT, "Right");
    assert_keys(json, ACTION_UNDO, "");
    assert_keys(json, ACTION_BARRICADE, "7");
    assert_keys(json, ACTION_HELP, "?");
}

static void an_action_added_since_1_0_0_moves_to_a_key_that_is_free(void **state)
{
    (void)state;
    assert_keys("{\"keys\": {\"down\": \"s\"}}", ACTION_SPADE, "e");
    assert_keys("{\"keys\": {\"undo\": \"u\"}}", ACTION_UPGRADE, "U");
    assert_keys("{\"keys\": {\"down\": \"s\", \"up\": \"e\"}}", ACTION_SPADE, "a");
    assert_keys("{\"keys\": {\"down\": \"s\", \"spade\": []}}", ACTION_SPADE, "");
    Keymap keymap;
    assert_true(
        configure("{\"keys\": {\"up\": [\"w\", \"a\", \"s\", \"d\", \"f\", \"o\", \"x\", \"r\","
                  "\"e\", \"g\", \"c\", \"u\", \"X\", \"R\", \"y\"]}}",
                  &keymap, NULL));
    for (int32_t action = 1; action < ACTION_COUNT; action++)
        assert_int_equal(keymap_action(&keymap, key_named(keymap_hint(&keymap, action))), action);
}

static void each_fault_names_its_cause(void **state)
{
    (void)state;
    assert_fault("{\n\"mouse\": true,\n}", ":3:1:");
    assert_fault("[]", "object");
    assert_fault("{\"mose\": true}", "mose: no such setting");
    assert_fault("{\"mouse\": \"yes\"}", "mouse:");
    assert_fault("{\"keys\": {\"fly\\u001b\": \"f\"}}", "no action is called \"fly\\x1b\"");
    assert_fault("{\"keys\": {\"undo\": \"Ctrl-Z\"}}", "no key is called \"Ctrl-Z\"");
    assert_fault("{\"keys\": {\"undo\": [\"u\", true]}}", "keys.undo[1]:");
    assert_fault("{\"keys\": {\"undo\": \"u\", \"up\": \"u\"}}", "both undo and up");
    assert_fault("{\"keys\": {\"undo\": \"q\"}}", "from quit, which then has no key");
    assert_fault("{\"keys\": {\"confirm\": \"A\"}}", "arrow key");
}

static void limits_hold_to_the_byte(void **state)
{
    (void)state;
    Config config;
    Error error;
    setenv("XDG_CONFIG_HOME", scratch_folder(), true);
    assert_true(config_load(&config, NULL));
    run_ok("mkdir skerry && printf '%%%ds' '{\"mouse\": true}' >skerry/config.json",
           CONFIG_MAX_BYTES);
    assert_true(config_load(&config, NULL) && config.mouse);
    run_ok("echo >>skerry/config.json");
    assert_false(config_load(&config, &error));
    assert_contains(error.text, "skerry/config.json");
    assert_contains(error.text, "64");

    Text json = {0};
    text_add(&json, "{\"keys\": {\"undo\": [\"u\"");
    for (int32_t i = 1; i < CONFIG_MAX_BINDINGS; i++)
        text_add(&json, ", \"u\"");
    text_add(&json, "]}}");
    assert_keys(json.bytes, ACTION_UNDO, "u");
    text_truncate(&json, json.length - 2);
    text_add(&json, ", \"up\": \"w\"}}");
    assert_fault(json.bytes, "at most 256");
    text_free(&json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_key_that_any_terminal_can_send),
        cmocka_unit_test(settings_are_read),
        cmocka_unit_test(listed_keys_replace_an_actions_own_and_leave_others),
        cmocka_unit_test(an_action_added_since_1_0_0_moves_to_a_key_that_is_free),
        cmocka_unit_test(each_fault_names_its_cause),
        cmocka_unit_test(limits_hold_to_the_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
