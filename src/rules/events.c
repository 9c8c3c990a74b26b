#include "rules/events.h"

void events_add(Events *events, Event event)
{
    if (events)
        LIST_ADD(*events, event);
}

void events_free(Events *events)
{
    free(events->items);
    *events = (Events){0};
}

/* @ is the pirate, & his plural, * the tower, # the amount, and $ that many chests. */
static const char *const sentences[EVENT_KINDS] = {
    [EVENT_GRENADE] = "@ stuns your *.",
    [EVENT_BREACH] = "A barricade is broken through.",
    [EVENT_PANIC] = "@ falls, and the flock panics.",
    [EVENT_THEFT] = "@ seizes $!",
    [EVENT_GNAW] = "@ gnaws # gold.",
    [EVENT_DROP] = "@ drops $.",
    [EVENT_LOSS] = "@ gets away with $!",
    [EVENT_STRANDED] = "@ is walled in, and surrenders.",
    [EVENT_INCOME] = "Your * pays # gold.",
    [EVENT_WAVE_START] = "Wave # begins.",
    [EVENT_WAVE_END] = "Wave # is over.",
    [EVENT_VICTORY] = "The island is held.",
    [EVENT_DEFEAT] = "The last chest is gone.",
};

static const char *event_sentence(const Event *event)
{
    bool notable = event->pirate >= CAPTAIN_FIRST;
    switch (event->kind) {
    case EVENT_BOAT:
        if (event->pirate >= GUARDIAN_FIRST)
            return "@ wakes.";
        return event->amount == 1 ? "@ lands." : "# & land.";
    case EVENT_DEATH:
        if (event->pirate >= FLAGSHIP_FIRST && event->pirate < GUARDIAN_FIRST)
            return "@ is sunk!";
        return notable ? "@ is slain." : NULL;
    case EVENT_RISE:
        return notable ? "@ rises again." : NULL;
    default:
        return sentences[event->kind];
    }
}

static void text_add_lowered(Text *text, const char *name)
{
    text_addf(text, "%c%s", name[0] - 'A' + 'a', name + 1);
}

static void text_add_pirate(Text *text, int32_t kind)
{
    const char *name = pirate_info[kind].name;
    if (pirate_kind_is_boss(kind)) {
        text_add(text, name);
        return;
    }
    text_add(text, kind >= GUARDIAN_FIRST ? "The " : "A ");
    text_add_lowered(text, name);
}

static void prize_describe(const Event *event, Text *text)
{
    text_addf(text, "The cache holds %d gold", event->amount);
    if (event->doubloons > 0)
        text_addf(text, "%s %d doubloon%s", event->chests > 0 ? "," : " and", event->doubloons,
                  event->doubloons == 1 ? "" : "s");
    text_add(text, event->chests > 0 ? " and a chest." : ".");
}

/* Those that take their words from a table, or that have too many parts for a pattern. */
static bool event_describe_freely(const Event *event, Text *text)
{
    if (event->kind == EVENT_PRIZE)
        prize_describe(event, text);
    else if (event->kind == EVENT_WARNING)
        text_addf(text, "%s %s!", pirate_info[event->pirate].name,
                  ploy_info[event->amount].warning);
    else if (event->kind == EVENT_PLOY)
        text_addf(text, "%s strikes: %s.", pirate_info[event->pirate].name,
                  ploy_info[event->amount].name);
    else if (event->kind == EVENT_POWDER)
        text_addf(text, "%s!", powder_info[event->amount].name);
    else
        return false;
    return true;
}

bool event_describe(const Event *event, Text *text)
{
    if (event_describe_freely(event, text))
        return true;
    const char *sentence = event_sentence(event);
    for (const char *at = sentence; at && *at; at++) {
        if (*at == '@')
            text_add_pirate(text, event->pirate);
        else if (*at == '&')
            text_add(text, pirate_info[event->pirate].plural);
        else if (*at == '*')
            text_add_lowered(text, tower_info[event->tower].name);
        else if (*at == '$' && event->amount == 1)
            text_add(text, "a chest");
        else if (*at == '$' || *at == '#')
            text_addf(text, "%d%s", event->amount, *at == '$' ? " chests" : "");
        else
            *text_extend(text, 1) = *at;
    }
    return sentence != NULL;
}
