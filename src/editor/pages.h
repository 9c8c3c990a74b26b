/* What there is to read in the editor: its help, and the map's figures and faults. */
#ifndef SKERRY_EDITOR_PAGES_H
#define SKERRY_EDITOR_PAGES_H

#include "editor/state.h"

void pages_write_help(const Editor *editor, Text *out);
void pages_write_report(Editor *editor, Text *out);

/* Appends a fault in words, coloured by whether it is fatal. */
void pages_write_fault(Fault fault, Text *out);

/* Takes a key in MODE_HELP or MODE_REPORT. */
void pages_act(Editor *editor, EditAction action);

#endif
