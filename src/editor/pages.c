#include "editor/pages.h"

#include "base/mem.h"
#include "term/key_help.h"

void pages_write_help(const Editor *editor, Text *out)
{
    static const KeyRun runs[] = {
        {EDIT_UP, EDIT_LEFT, "move"},
        {EDIT_FAR_UP, EDIT_FAR_LEFT, "move five tiles"},
        {EDIT_TILE, EDIT_TILE + 5, "lane; beach to peak"},
        {EDIT_TILE + 6, EDIT_TILE + 7, "jungle, rock"},
        {EDIT_TILE + 8, EDIT_TILE + 9, "shallows, sea"},
        {EDIT_TILE + 10, EDIT_TILE + 11, "ford, cache"},
    };
    key_help_write(&editor->keys, runs, COUNT_OF(runs), out);
}

void pages_write_fault(Fault fault, Text *out)
{
    Error words = fault_describe(fault);
    text_addf(out, "%s%s", fault_info[fault.kind].fatal ? AS_BAD : AS_GOLD, words.text);
}

void pages_write_report(Editor *editor, Text *out)
{
    const Analysis *analysis = editor_analysis(editor);
    const Faults *faults = &analysis->faults;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        text_addf(out, AS_DIM "%-15s" AS_TEXT "%d\n", figure_info[figure].name,
                  analysis->figures.values[figure]);
    text_add(out, faults->count ? "\n" : "\n" AS_GOOD "No faults\n");
    for (int32_t i = 0; i < faults->count; i++) {
        text_add(out, fault_info[faults->list[i].kind].fatal ? "! \t" : "? \t");
        pages_write_fault(faults->list[i], out);
        text_add(out, "\n");
    }
    if (faults->unlisted)
        text_addf(out, "and %d more\n", faults->unlisted);
}

void pages_act(Editor *editor, EditAction action)
{
    static const int32_t lines[EDIT_COUNT] = {
        [EDIT_UP] = -1, [EDIT_DOWN] = 1, [EDIT_FAR_UP] = -5, [EDIT_FAR_DOWN] = 5, [EDIT_PEN] = 5};
    editor->scroll = int_clamp(editor->scroll + lines[action], 0, INT16_MAX);
    if (action != EDIT_NONE && !lines[action])
        editor->mode = MODE_PAINT;
}
