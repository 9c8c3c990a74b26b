#include "rules/hooks.h"

static bool effect_hooks(const Effect *effect, int32_t slot)
{
    return slot < FIRST_TRIGGER_SLOT ? effect->modifies[slot] != NULL
                                     : effect->reacts[slot - FIRST_TRIGGER_SLOT] != NULL;
}

static Nature nature_of(const Battle *battle, int32_t kind)
{
    const PirateInfo *info = &pirate_info[kind];
    Nature nature = {info->gait, info->habits};
    nature.habits = (uint32_t)MODIFIED(battle, STAT_HABITS, (int32_t)info->habits, .kind = kind);
    if (info->gait != GAIT_FLY)
        nature.gait = (Gait)MODIFIED(battle, STAT_GAIT, (int32_t)info->gait, .kind = kind);
    return nature;
}

void hooks_derive_natures(Battle *battle)
{
    for (int32_t kind = 0; kind < PIRATE_COUNT; kind++)
        battle->natures[kind] = nature_of(battle, kind);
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
    hooks_derive_natures(battle);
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

int32_t hooks_run_modifiers(Stat stat, const Subject *of, int32_t value)
{
    const HookTable *table = &of->battle->hooks;
    for (int32_t i = table->starts[stat]; i < table->starts[stat + 1]; i++) {
        const ActiveEffect *active = &table->hooked.items[i];
        Held held = held_of(of->battle, active);
        const Self self = {active->effect->figures, held.counter};
        for (int32_t copy = 0; copy < held.copies; copy++)
            value = active->effect->modifies[stat](&self, of, value);
    }
    return value;
}

/* These stats are not asked for each time, but kept in a tower's figures or a kind's nature. */
static bool modifies_what_is_kept(const Effect *effect)
{
    static const Stat kept[] = {STAT_HEIGHT_RANGE, STAT_RELOAD, STAT_MIGHT, STAT_TRAITS,
                                STAT_STURDINESS,   STAT_HABITS, STAT_GAIT};
    for (int32_t i = 0; i < COUNT_OF(kept); i++)
        if (effect->modifies[kept[i]])
            return true;
    return false;
}

/* Copies share a counter. Each sees it as it was, so that two copies do not count a kill twice. */
static void effect_react(const ActiveEffect *active, Trigger trigger, const Incident *on)
{
    Held held = held_of(on->battle, active);
    Self self = {active->effect->figures, held.counter};
    for (int32_t copy = 0; copy < held.copies; copy++) {
        self.counter = held.counter;
        active->effect->reacts[trigger](&self, on);
    }
    if (active->held == NONE || self.counter == held.counter)
        return;
    on->battle->stale |= modifies_what_is_kept(active->effect);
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
