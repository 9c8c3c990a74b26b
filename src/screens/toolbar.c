#include "screens/toolbar.h"

#include <ctype.h>

#include "battle/query.h"
#include "screens/tools.h"

/* From the longest form of the row to the shortest. The chosen tower always has name and price. */
typedef enum { FORM_FULL, FORM_BRIEF, FORM_TIGHT, FORM_UNPRICED, FORM_KEYS } Form;

/* The id with a capital, cut short if it is long: "Swivel", "Guard". */
static void write_brief_name(const TowerInfo *info, Text *out)
{
    enum { WHOLE_MAX = 7, CUT_LENGTH = 5 };
    int length = strlen(info->id) > WHOLE_MAX ? CUT_LENGTH : WHOLE_MAX;
    text_addf(out, "%c%.*s", toupper((unsigned char)*info->id), length - 1, info->id + 1);
}

/* Begins a tool's entry with its key, and leaves the ink set for its name. */
static void write_key(const char *key, bool chosen, bool usable, Form form, Text *out)
{
    if (out->length > 0)
        text_add(out, form < FORM_TIGHT ? AS_TEXT "  " : AS_TEXT " ");
    text_addf(out, "%s%s%s", chosen ? AS_CHOSEN : AS_KEY, key,
              chosen   ? ""
              : usable ? AS_TITLE
                       : AS_DIM);
}

static void write_slot(const Viewer *viewer, int32_t slot, Form form, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    int32_t kind = slot == KIT_MAX ? TOWER_BARRICADE : battle->setup.kit[slot];
    int32_t price = battle_price(battle, kind);
    bool chosen = kind == viewer_chosen_tower(viewer);
    write_key(viewer_key(viewer, ACTION_CHOOSE_1 + (uint32_t)slot), chosen, price <= battle->gold,
              form, out);
    if (form == FORM_KEYS && !chosen)
        return;
    text_add(out, " ");
    if (form == FORM_FULL || slot == KIT_MAX)
        text_add(out, tower_info[kind].name);
    else
        write_brief_name(&tower_info[kind], out);
    if (form < FORM_UNPRICED || chosen)
        text_addf(out, " %s%d", chosen || price > battle->gold ? "" : AS_GOLD, price);
}

/* The tools besides the kit that this phase has. */
static void write_others(const Viewer *viewer, Form form, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    bool building = battle->phase == PHASE_BUILD;
    const char *key = viewer_key(viewer, building ? ACTION_SPADE : ACTION_POWDER);
    if (building)
        write_slot(viewer, KIT_MAX, form, out);
    if (!*key)
        return;
    write_key(key, false, (building ? battle->stores.spades : battle->stores.powder) > 0, form,
              out);
    text_add(out, building ? " Spade" : " Powder");
}

/* Names and prices matter most, so the other tools leave the row first. True if they are in it. */
static bool write_kit(const Viewer *viewer, int32_t width, Text *out)
{
    static const struct {
        Form form;
        bool others;
    } tries[] = {{FORM_FULL, true},      {FORM_BRIEF, true},  {FORM_TIGHT, true},
                 {FORM_FULL, false},     {FORM_BRIEF, false}, {FORM_TIGHT, false},
                 {FORM_UNPRICED, false}, {FORM_KEYS, true},   {FORM_KEYS, false}};
    for (int32_t i = 0; i < COUNT_OF(tries); i++) {
        text_truncate(out, 0);
        for (int32_t slot = 0; slot < viewer_battle(viewer)->setup.kit_count; slot++)
            write_slot(viewer, slot, tries[i].form, out);
        if (tries[i].others)
            write_others(viewer, tries[i].form, out);
        if (page_width(text_string(out)) < width)
            return tries[i].others;
    }
    return false;
}

static bool shows_kit(const Viewer *viewer)
{
    return !viewer_is_spectator(viewer) && !battle_is_over(viewer_battle(viewer)) &&
           tools_build(viewer);
}

void toolbar_write_overflow(const Viewer *viewer, int32_t width, Text *out)
{
    Text row = {0};
    if (shows_kit(viewer) && !write_kit(viewer, width, &row))
        write_others(viewer, FORM_BRIEF, out);
    text_free(&row);
}

static void write_variant(const Viewer *viewer, Order variant, Text *out)
{
    bool chosen = variant.verb == viewer->tool.verb && variant.powder == viewer->tool.powder;
    text_addf(out, "%s %s " AS_TEXT, chosen ? AS_CHOSEN : AS_TITLE, tool_name(&variant));
}

static void write_tool_keys(const Viewer *viewer, Text *out)
{
    static const struct {
        const char *jump, *confirm;
    } labels[VERB_COUNT] = {
        [VERB_UPGRADE] = {"next best", "buy"}, [VERB_BEND] = {"best place", "dig"},
        [VERB_MOUND] = {"best place", "dig"},  [VERB_CLEAR] = {"best place", "dig"},
        [VERB_DARE] = {NULL, "accept"},        [VERB_FIRE] = {"target", "fire"},
    };
    viewer_hint(viewer, ACTION_BACK, "back", out);
    if (labels[viewer->tool.verb].jump)
        viewer_hint(viewer, ACTION_NEXT_SITE, labels[viewer->tool.verb].jump, out);
    viewer_hint(viewer, ACTION_CONFIRM, labels[viewer->tool.verb].confirm, out);
}

/* A tool other than a tower has the row to itself, with what its key cycles through. */
static void write_tool(const Viewer *viewer, Text *left, Text *right)
{
    const Battle *battle = viewer_battle(viewer);
    Verb verb = viewer->tool.verb;
    if (verb == VERB_DARE || verb == VERB_UPGRADE) {
        write_variant(viewer, viewer->tool, left);
    } else if (verb == VERB_FIRE) {
        int32_t kinds[POWDER_ORDERS_MAX], count = setup_orders(&battle->setup, kinds);
        text_addf(left, AS_KEY "%s ", viewer_key(viewer, ACTION_POWDER));
        for (int32_t i = 0; i < count; i++)
            write_variant(viewer, (Order){.verb = VERB_FIRE, .powder = kinds[i]}, left);
        text_addf(left, "\n" AS_DIM "%d left", battle->stores.powder);
    } else {
        text_addf(left, AS_KEY "%s ", viewer_key(viewer, ACTION_SPADE));
        for (Verb each = VERB_BEND; each <= VERB_CLEAR; each++)
            write_variant(viewer, (Order){.verb = each}, left);
        text_addf(left, "\n" AS_DIM "%d left", battle->stores.spades);
    }
    write_tool_keys(viewer, right);
}

static void write_spectator_keys(const Viewer *viewer, Text *out)
{
    const Match *match = viewer->match;
    const char *what = match->driver == DRIVER_BOT ? "The planner"
                       : match->playback.of_par    ? "Par"
                                                   : "Replay";
    text_addf(out, AS_CHOSEN " %s%s \n", what, match->played_out ? ": the end" : "");
    if (viewer->is_inner)
        viewer_hint(viewer, ACTION_BACK, "back", out);
    viewer_hint(viewer, ACTION_PAUSE, "pause", out);
    if (match->driver == DRIVER_RECORDING)
        viewer_hint_pair(viewer, ACTION_PAGE_UP, ACTION_PAGE_DOWN, "wave", out);
    viewer_hint_pair(viewer, ACTION_SLOWER, ACTION_FASTER, "speed", out);
    viewer_hint(viewer, ACTION_STEP, "step", out);
}

void toolbar_draw(const Viewer *viewer, Canvas *canvas)
{
    Text left = {0}, right = {0};
    if (viewer_is_spectator(viewer)) {
        write_spectator_keys(viewer, &left);
        viewer_hint(viewer, ACTION_QUIT, "quit", &right);
        viewer_hint(viewer, ACTION_HELP, "help", &right);
    } else if (battle_is_over(viewer_battle(viewer))) {
        viewer_hint(viewer, ACTION_CONFIRM, "go on", &right);
        viewer_hint(viewer, ACTION_HELP, "help", &right);
    } else if (tools_build(viewer)) {
        write_kit(viewer, canvas->width, &left);
    } else {
        write_tool(viewer, &left, &right);
    }
    page_draw_row(canvas, viewer_look(viewer, canvas), canvas->height - 1, &left, &right);
}
