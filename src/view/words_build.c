#include "view/words_build.h"

#include <ctype.h>
#include <string.h>

#include "voyage/draft.h"

enum { LABEL_COLUMNS = 12, NAME_COLUMNS = 16 };

_Static_assert((int)FAMILY_COUNT == (int)FAMILY_INKS, "each family has an ink");

const char *family_ink(int32_t family)
{
    return family == FAMILY_OF_REFITS ? AS_KEY : page_family_ink(family);
}

const char *sort_ink(int32_t sort)
{
    static const char *const inks[SORT_COUNT] = {[SORT_COMMON] = AS_TEXT,
                                                 [SORT_RARE] = AS_GOLD,
                                                 [SORT_CURSED] = AS_BAD,
                                                 [SORT_REFIT] = AS_KEY};
    return inks[sort];
}

void words_family(int32_t family, int32_t columns, Text *out)
{
    const char *id = family == FAMILY_OF_REFITS ? "refits" : family_id(family);
    text_addf(out, "%s%c%-*s", family_ink(family), toupper(*id), int_max(columns - 1, 0), id + 1);
}

void words_stores(const Game *game, Medium medium, Text *out)
{
    const Stores *stores = &game->battle.stores;
    const char *gap = medium == MEDIUM_PLAIN ? ", " : "\n";
    text_addf(out, AS_GOLD "Doubloons %d%s" AS_TEXT "Powder %d%sSpades %d", stores->doubloons, gap,
              stores->powder, gap, stores->spades);
}

/* Its strength is the first numeral of its description. Only a rally's is not rounded. */
void words_powder(const Battle *battle, int32_t kind, Text *out)
{
    static const char digits[] = "0123456789";
    const PowderInfo *info = &powder_info[kind];
    const char *numeral = info->description + strcspn(info->description, digits);
    int32_t might = battle_stat(battle, STAT_POWDER_MIGHT, 100);
    int32_t tenths = kind == POWDER_RALLY ? percent_of(10 * info->figures[0], might)
                                          : 10 * percent_of(info->figures[0], might);
    text_addf(out, "%.*s%d", (int)(numeral - info->description), info->description, tenths / 10);
    if (tenths % 10 != 0)
        text_addf(out, ".%d", tenths % 10);
    text_add(out, numeral + strspn(numeral, digits));
}

static void write_infamy(const Game *game, Text *out)
{
    for (int32_t level = LEVEL_NORMAL + 1; level <= game->setup.level; level++)
        text_addf(out, AS_BAD "%s\n" AS_DIM "  \t%s\n", level_info[level].name,
                  level_info[level].description);
}

void words_relics(const Game *game, Text *out)
{
    const Relics *relics = &game->battle.relics;
    for (int32_t i = 0; i < relics->count; i++) {
        const Held *held = &relics->items[i];
        text_add(out, AS_TITLE);
        relic_add_name(out, held);
        text_addf(out, "\n" AS_DIM "  \t%s\n", relic_at(held->relic)->description);
    }
    write_infamy(game, out);
}

static void write_label(const char *label, Text *out)
{
    text_addf(out, AS_DIM "%-*s" AS_TEXT "\t", LABEL_COLUMNS, label);
}

/* Relics are held in the order of their families, so each family is one run of the list. */
static bool opens_family(const Relics *relics, int32_t i)
{
    return i == 0 ||
           relic_family(relics->items[i].relic) != relic_family(relics->items[i - 1].relic);
}

static void write_relic_names(const Relics *relics, Text *out)
{
    for (int32_t i = 0; i < relics->count; i++) {
        const Held *held = &relics->items[i];
        if (opens_family(relics, i)) {
            text_add(out, "\n");
            words_family((int32_t)relic_family(held->relic), LABEL_COLUMNS, out);
        }
        text_addf(out, AS_TEXT "%s%s", opens_family(relics, i) ? "\t" : ", ",
                  relic_at(held->relic)->name);
        if (held->copies > 1)
            text_addf(out, " x%d", held->copies);
    }
}

void words_build_names(const Game *game, Text *out)
{
    const Setup *setup = &game->setup;
    text_addf(out, AS_TITLE "%-*s " AS_TEXT "\t", LABEL_COLUMNS - 1,
              ship_info[setup->ship].rule.name);
    for (int32_t slot = 0; slot < setup->kit_count; slot++)
        text_addf(out, "%s%s", slot > 0 ? ", " : "", tower_info[setup->kit[slot]].name);
    text_add(out, "\n");
    write_label("Orders", out);
    int32_t orders[POWDER_ORDERS_MAX];
    for (int32_t i = 0, count = setup_orders(setup, orders); i < count; i++)
        text_addf(out, "%s%s", i > 0 ? ", " : "", powder_info[orders[i]].name);
    write_relic_names(&game->battle.relics, out);
    text_add(out, "\n");
}

/* Takes one line of words_build_names, and leaves out the spaces that pad its label. */
static void write_unpadded(const char *line, Text *out)
{
    for (; *line != '\n'; line++) {
        if (*line == '\t')
            text_add(out, ": ");
        else if (*line != ' ' || isgraph((unsigned char)line[1]))
            text_add_bytes(out, line, 1);
    }
}

void words_build_packed(const Game *game, int32_t width, Text *out)
{
    enum { GAP = 3 };
    Text lines = {0}, group = {0};
    words_build_names(game, &lines);
    int32_t used = 0;
    for (const char *line = lines.bytes; *line; line = strchr(line, '\n') + 1) {
        text_truncate(&group, 0);
        write_unpadded(line, &group);
        int32_t columns = page_width(group.bytes);
        bool joins = used > 0 && used + GAP + columns <= width;
        text_addf(out, "%*s%s", joins ? GAP : 0, joins || used == 0 ? "" : "\n", group.bytes);
        used = joins ? used + GAP + columns : columns;
    }
    text_add(out, "\n");
    text_free(&lines);
    text_free(&group);
}

static void write_entry(const char *ink, const char *name, const char *description, Text *out)
{
    text_addf(out, "  %s%-*s " AS_TEXT "\t%s\n", ink, NAME_COLUMNS, name, description);
}

static void write_order(const Battle *battle, int32_t kind, Text *out)
{
    Text about = {0};
    words_powder(battle, kind, &about);
    write_entry(AS_TITLE, powder_info[kind].name, about.bytes, out);
    text_free(&about);
}

static void write_held(const Held *held, Text *out)
{
    const Effect *relic = relic_at(held->relic);
    Text about = {0};
    text_add(&about, relic->description);
    if (held->copies > 1)
        text_addf(&about, AS_GOOD " Held %d times.", held->copies);
    if (relic->counts)
        text_addf(&about, AS_GOOD " (%s: %d)", relic->counts, held->counter);
    bool plain = relic->sort == SORT_COMMON || relic->sort == SORT_REFIT;
    write_entry(plain ? AS_TITLE : sort_ink((int32_t)relic->sort), relic->name, about.bytes, out);
    text_free(&about);
}

static void write_leaning(const Game *game, Text *out)
{
    const char *gap = AS_DIM "Offers lean toward ";
    for (int32_t family = 0; family < FAMILY_COUNT; family++) {
        if (draft_families(game) >> family & 1) {
            text_addf(out, "%s%s%s", gap, family_ink(family), family_id(family));
            gap = AS_DIM ", ";
        }
    }
    text_add(out, AS_DIM ", and what you hold.\n");
}

void words_build(const Game *game, Text *out)
{
    const Setup *setup = &game->setup;
    const Effect *ship = &ship_info[setup->ship].rule;
    text_add(out, AS_GOLD "Ship\n");
    write_entry(AS_TITLE, ship->name, ship->description, out);
    text_add(out, AS_GOLD "Towers\n");
    for (const int32_t *kind = setup->kit; kind < setup->kit + setup->kit_count; kind++)
        write_entry(AS_TITLE, tower_info[*kind].name, tower_info[*kind].description, out);
    text_add(out, AS_GOLD "Powder orders\n");
    int32_t orders[POWDER_ORDERS_MAX];
    for (int32_t i = 0, count = setup_orders(setup, orders); i < count; i++)
        write_order(&game->battle, orders[i], out);
    const Relics *relics = &game->battle.relics;
    for (int32_t i = 0; i < relics->count; i++) {
        if (opens_family(relics, i)) {
            words_family((int32_t)relic_family(relics->items[i].relic), 0, out);
            text_add(out, "\n");
        }
        write_held(&relics->items[i], out);
    }
    write_infamy(game, out);
    write_leaning(game, out);
}
