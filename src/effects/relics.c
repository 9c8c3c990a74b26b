#include "effects/relics.h"

#include "effects/relics/table.h"

extern const RelicTable fire_relics, fear_relics, height_relics, gold_relics, thief_relics,
    spadework_relics, powder_relics, gunnery_relics, refits;

/* Relics are numbered through these tables, in this order. */
static const struct {
    const char *id;
    const RelicTable *table;
} families[FAMILY_COUNT + 1] = {
    [FAMILY_FIRE] = {"fire", &fire_relics},
    [FAMILY_FEAR] = {"fear", &fear_relics},
    [FAMILY_HEIGHT] = {"height", &height_relics},
    [FAMILY_GOLD] = {"gold", &gold_relics},
    [FAMILY_THIEVES] = {"thieves", &thief_relics},
    [FAMILY_SPADEWORK] = {"spadework", &spadework_relics},
    [FAMILY_POWDER] = {"powder", &powder_relics},
    [FAMILY_GUNNERY] = {"gunnery", &gunnery_relics},
    [FAMILY_OF_REFITS] = {"refit", &refits},
};

const char *family_id(int32_t family)
{
    return families[family].id;
}

const char *sort_id(int32_t sort)
{
    static const char *const ids[SORT_COUNT] = {"common", "rare", "cursed", "refit"};
    return ids[sort];
}

int32_t relic_count(void)
{
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(families); i++)
        count += families[i].table->count;
    return count;
}

/* Leaves `relic` as its row in that family's table. */
static Family family_find(int32_t *relic)
{
    Family family = 0;
    for (; *relic >= families[family].table->count; family++)
        *relic -= families[family].table->count;
    return family;
}

const Effect *relic_at(int32_t relic)
{
    Family family = family_find(&relic);
    return &families[family].table->rows[relic];
}

Family relic_family(int32_t relic)
{
    return family_find(&relic);
}

const char *relic_id(int32_t relic)
{
    return relic == NONE ? "none" : relic < relic_count() ? relic_at(relic)->id : NULL;
}

void relic_add_name(Text *text, const Held *held)
{
    const Effect *relic = relic_at(held->relic);
    text_add(text, relic->name);
    if (held->copies > 1)
        text_addf(text, " x%d", held->copies);
    if (relic->counts)
        text_addf(text, " (%s: %d)", relic->counts, held->counter);
}

const Held *relics_find(const Relics *relics, int32_t relic)
{
    for (int32_t i = 0; i < relics->count; i++)
        if (relics->items[i].relic == relic)
            return &relics->items[i];
    return NULL;
}

Relics relics_clone(const Relics *relics)
{
    Relics clone = {0};
    for (int32_t i = 0; i < relics->count; i++)
        relics_add(&clone, relics->items[i]);
    return clone;
}

void relics_add(Relics *relics, Held held)
{
    int32_t place = 0;
    while (place < relics->count && relics->items[place].relic < held.relic)
        place++;
    if (place == relics->count || relics->items[place].relic != held.relic)
        LIST_INSERT(*relics, place, ((Held){.relic = held.relic}));
    Held *own = &relics->items[place];
    own->copies = int_min(own->copies + held.copies, COPIES_MAX);
    own->counter = int_max(own->counter, held.counter);
}

void relics_remove(Relics *relics, int32_t relic)
{
    const Held *held = relics_find(relics, relic);
    if (held)
        LIST_REMOVE(*relics, (int32_t)(held - relics->items));
}

int32_t relics_of_family(const Relics *relics, Family family)
{
    int32_t count = 0;
    for (int32_t i = 0; i < relics->count; i++)
        count += relic_family(relics->items[i].relic) == family;
    return count;
}
