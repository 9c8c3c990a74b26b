#include "rules/hooks.h"

static bool effect_hooks(const Effect *effect, int32_t slot)
{
    return slot < FIRST_TRIGGER_SLOT ? effect->modifies[slot] != NULL
                                     : effect->reacts[slot - FIRST_TRIGGER_SLOT] != NULL;
}

void hooks_bind(Battle *battle, const ActiveEffect *effects, int32_t count)
{
    HookTable *table = &battle->hooks;
    table->hooked.count = 0;
    for (int32_t slot = 0; slot < HOOK_SLOTS; slot++) {
        for (int32_t i = 0; i < count; i++)
            if (effect_hooks(effects[i].effect, slot))
                LIST_ADD(table->hooked, effects[i]);
        table->starts[slot + 1] = table->hooked.count;
    }
}

void hook_table_copy(HookTable *to, const HookTable *from)
{
    to->hooked.count = 0;
    for (int32_t i = 0; i < from->hooked.count; i++)
        LIST_ADD(to->hooked, from->hooked.items[i]);
    memcpy(to->starts, from->starts, sizeof to->starts);
}

static Held held_of(const Battle *battle, const ActiveEffect *active)
{
    return active->held == NONE ? (Held){.copies = 1} : battle->relics.items[active->held];
}

static bool is_for_another_tower(const Effect *effect, int32_t kind)
{
    return effect->sort == SORT_REFIT && !effect->wide && (int32_t)effect->tower != kind;
}

int32_t hooks_run_modifiers(Stat stat, const Subject *of, int32_t value)
{
    const HookTable *table = &of->battle->hooks;
    int32_t kind = of->tower ? of->tower->kind : stat_is_of_a_grade(stat) ? of->kind : NONE;
    for (int32_t i = table->starts[stat]; i < table->starts[stat + 1]; i++) {
        const ActiveEffect *active = &table->hooked.items[i];
        if (is_for_another_tower(active->effect, kind))
            continue;
        Held held = held_of(of->battle, active);
        const Self self = {active->effect->figures, held.counter};
        for (int32_t copy = 0; copy < held.copies; copy++)
            value = active->effect->modifies[stat](&self, of, value);
    }
    return value;
}

static bool modifies_figures(const Effect *effect)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (stat_is_a_figure(stat) && effect->modifies[stat])
            return true;
    return false;
}

/* Copies share a counter. Each sees it as it was, so that two copies do not count a kill twice. */
static void effect_react(const ActiveEffect *active, Trigger trigger, const Incident *on)
{
    if (is_for_another_tower(active->effect, on->tower ? on->tower->kind : NONE))
        return;
    Held held = held_of(on->battle, active);
    Self self = {active->effect->figures, held.counter};
    for (int32_t copy = 0; copy < held.copies; copy++) {
        self.counter = held.counter;
        active->effect->reacts[trigger](&self, on);
    }
    if (active->held == NONE || self.counter == held.counter)
        return;
    on->battle->stale |= modifies_figures(active->effect);
    /* The change is added, since a reaction that this one set off may have counted too. */
    int32_t *counter = &on->battle->relics.items[active->held].counter;
    int64_t sum = (int64_t)*counter + self.counter - held.counter;
    *counter = sum < 0 ? 0 : sum > TALLY_MAX ? TALLY_MAX : (int32_t)sum;
}

void hooks_run_reactions(Trigger trigger, const Incident *on)
{
    const HookTable *table = &on->battle->hooks;
    Arena *arena = on->battle->arena;
    if (arena->chain == CHAIN_MAX)
        return;
    arena->chain++;
    int32_t slot = trigger_slot(trigger);
    for (int32_t i = table->starts[slot]; i < table->starts[slot + 1]; i++)
        effect_react(&table->hooked.items[i], trigger, on);
    arena->chain--;
}
