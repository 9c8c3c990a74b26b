#include "term/input.h"

#include <string.h>
#include <termkey.h>

#include "base/mem.h"
#include "term/filter.h"

enum { BUTTON_LEFT = 1, WHEEL_UP = 4, WHEEL_DOWN = 5 };

struct Input {
    TermKey *decoder;
    Filter filter;
    bool mouse;
    int32_t next, count;
    InputEvent queue[INPUT_FEED_MAX + 1]; /* an Esc may be left from the feed before */
};

/* Given terminfo, libtermkey takes the start of a mouse report for a key. The filter reads it. */
static const char *hide_terminfo(const char *name, const char *value, void *data)
{
    (void)name, (void)value, (void)data;
    return NULL;
}

Input *input_new(bool mouse)
{
    Input *input = mem_zeroed(1, sizeof *input);
    input->mouse = mouse;
    /* termkey_new would abort without a TERM, and would set the terminal's modes. */
    input->decoder = termkey_new_abstract("xterm", TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_NOSTART |
                                                       TERMKEY_FLAG_CONVERTKP);
    if (!input->decoder)
        abort();
    termkey_hook_terminfo_getstr(input->decoder, hide_terminfo, NULL);
    termkey_start(input->decoder);
    return input;
}

void input_learn_keys(Input *input)
{
    key_strings_read(&input->filter.own_keys);
}

void input_free(Input *input)
{
    termkey_destroy(input->decoder);
    free(input);
}

static InputEvent pressed(KeyCode code)
{
    return (InputEvent){code ? INPUT_KEY : INPUT_NOTHING, {.code = code}};
}

static InputEvent from_symbol(TermKeySym symbol)
{
    static const KeyCode codes[TERMKEY_N_SYMS] = {
        [TERMKEY_SYM_BACKSPACE] = PRESS_BACKSPACE,
        [TERMKEY_SYM_DEL] = PRESS_BACKSPACE,
        [TERMKEY_SYM_TAB] = PRESS_TAB,
        [TERMKEY_SYM_ENTER] = PRESS_ENTER,
        [TERMKEY_SYM_KPENTER] = PRESS_ENTER,
        [TERMKEY_SYM_ESCAPE] = PRESS_ESCAPE,
        [TERMKEY_SYM_UP] = PRESS_UP,
        [TERMKEY_SYM_DOWN] = PRESS_DOWN,
        [TERMKEY_SYM_LEFT] = PRESS_LEFT,
        [TERMKEY_SYM_RIGHT] = PRESS_RIGHT,
        [TERMKEY_SYM_HOME] = PRESS_HOME,
        [TERMKEY_SYM_FIND] = PRESS_HOME,
        [TERMKEY_SYM_END] = PRESS_END,
        [TERMKEY_SYM_SELECT] = PRESS_END,
        [TERMKEY_SYM_PAGEUP] = PRESS_PAGE_UP,
        [TERMKEY_SYM_PAGEDOWN] = PRESS_PAGE_DOWN,
    };
    return pressed(symbol >= 0 && symbol < TERMKEY_N_SYMS ? codes[symbol] : PRESS_NONE);
}

static InputEvent from_control(long letter)
{
    switch (letter) {
    case 'c':
        return (InputEvent){.kind = INPUT_INTERRUPT};
    case 'z':
        return (InputEvent){.kind = INPUT_SUSPEND};
    case 'l':
        return (InputEvent){.kind = INPUT_REPAINT};
    case 'h':
        return pressed(PRESS_BACKSPACE);
    case 'j':
        return pressed(PRESS_ENTER);
    default:
        return pressed(PRESS_NONE);
    }
}

static InputEvent from_mouse(TermKey *decoder, const TermKeyKey *key)
{
    TermKeyMouseEvent event;
    int button, line, column;
    termkey_interpret_mouse(decoder, key, &event, &button, &line, &column);
    if (event != TERMKEY_MOUSE_PRESS)
        return pressed(PRESS_NONE);
    if (button == BUTTON_LEFT && line > 0 && column > 0)
        return (InputEvent){INPUT_KEY, {PRESS_CLICK, {column - 1, line - 1}}};
    return pressed(button == WHEEL_UP ? PRESS_UP : button == WHEEL_DOWN ? PRESS_DOWN : PRESS_NONE);
}

static InputEvent from_key(const Input *input, const TermKeyKey *key)
{
    switch (key->type) {
    case TERMKEY_TYPE_UNICODE:
        if (key->modifiers & TERMKEY_KEYMOD_CTRL)
            return from_control(key->code.codepoint);
        return pressed((KeyCode)key->code.codepoint);
    case TERMKEY_TYPE_KEYSYM:
        if (key->code.sym == TERMKEY_SYM_TAB && key->modifiers & TERMKEY_KEYMOD_SHIFT)
            return pressed(PRESS_BACKTAB);
        return from_symbol(key->code.sym);
    case TERMKEY_TYPE_MOUSE:
        return input->mouse ? from_mouse(input->decoder, key) : pressed(PRESS_NONE);
    default:
        return pressed(PRESS_NONE);
    }
}

static InputEvent decode(Input *input, const Token *token)
{
    if (token->key)
        return pressed(token->key);
    if (strcmp(token->bytes, "\033[0n") == 0)
        return (InputEvent){.kind = INPUT_ANSWER};
    termkey_push_bytes(input->decoder, token->bytes, (size_t)token->length);
    TermKeyKey key = {0};
    int32_t count = 0;
    InputEvent event = pressed(PRESS_NONE);
    for (; termkey_getkey_force(input->decoder, &key) == TERMKEY_RES_KEY; count++)
        event = from_key(input, &key);
    /* A sequence that the decoder takes apart is one that it does not know. */
    return count == 1 ? event : pressed(PRESS_NONE);
}

static void enqueue(Input *input, const Token *tokens, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        InputEvent event = decode(input, &tokens[i]);
        if (event.kind != INPUT_NOTHING)
            input->queue[input->count++] = event;
    }
}

bool input_is_empty(const Input *input)
{
    return input->next == input->count;
}

void input_feed(Input *input, const uint8_t *bytes, size_t count, int64_t now)
{
    Token tokens[2];
    input->next = input->count = 0;
    if (count == 0)
        enqueue(input, tokens, filter_wait(&input->filter, now, tokens));
    for (size_t i = 0; i < count; i++)
        enqueue(input, tokens, filter_push(&input->filter, bytes[i], now, tokens));
}

int64_t input_deadline(const Input *input)
{
    return filter_deadline(&input->filter);
}

InputEvent input_next(Input *input)
{
    return input_is_empty(input) ? pressed(PRESS_NONE) : input->queue[input->next++];
}
