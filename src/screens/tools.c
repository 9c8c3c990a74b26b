#include "screens/tools.h"

#include "battle/query.h"
#include "view/words_build.h"

const char *tool_name(const Order *tool)
{
    static const char *const names[VERB_COUNT] = {[VERB_BEND] = "Bend",
                                                  [VERB_MOUND] = "Mound",
                                                  [VERB_CLEAR] = "Clear",
                                                  [VERB_DARE] = "Dare",
                                                  [VERB_UPGRADE] = "Upgrade"};
    if (tool->verb == VERB_BUILD)
        return tower_info[tool->tower].name;
    return tool->verb == VERB_FIRE ? powder_info[tool->powder].name : names[tool->verb];
}

Order tools_order(const Viewer *viewer)
{
    Order order = viewer->tool;
    if (order.verb == VERB_BUILD)
        order.tower = viewer_chosen_tower(viewer);
    if (verb_has(order.verb, VERB_HAS_TILE))
        order.at = viewer->cursor;
    const Tower *tower = battle_tower_at(viewer_battle(viewer), viewer->cursor);
    /* The cursor may have been moved to a tower that cannot take the grade that was chosen. */
    if (order.verb == VERB_UPGRADE && tower)
        return order_upgrade(tower, grade_follows(tower->kind, tower->grade, order.grade)
                                        ? order.grade
                                        : int_min(tower->grade + 1, GRADE_SPECIAL_A));
    return order;
}

static void describe(Viewer *viewer, Order tool, const char *description)
{
    text_addf(viewer_message(viewer), AS_TITLE "%s" AS_TEXT ": %s", tool_name(&tool), description);
}

static void choose_slot(Viewer *viewer, int32_t slot)
{
    int32_t carried = viewer_battle(viewer)->setup.kit_count;
    if (slot >= carried && slot != KIT_MAX) {
        text_addf(viewer_message(viewer), AS_BAD "You carry only %d kinds of tower.", carried);
        return;
    }
    tools_put_away(viewer);
    viewer->slot = slot;
    describe(viewer, tools_order(viewer), tower_info[viewer_chosen_tower(viewer)].description);
}

static void choose_spade(Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    Verb held = viewer->tool.verb;
    Order next = {.verb = held == VERB_BEND    ? VERB_MOUND
                          : held == VERB_MOUND ? VERB_CLEAR
                                               : VERB_BEND};
    Error error;
    if (battle->phase != PHASE_BUILD || battle->stores.spades == 0) {
        order_check(battle, &next, &error);
        viewer_refuse(viewer, error.text);
        return;
    }
    viewer->tool = next;
    describe(viewer, next, verb_info[next.verb].description);
}

/* Between waves it cannot be fired, but the key still tells what it would do. */
static void choose_powder(Viewer *viewer)
{
    const Battle *battle = viewer_battle(viewer);
    int32_t kinds[POWDER_ORDERS_MAX], count = setup_orders(&battle->setup, kinds), next = 0;
    for (int32_t i = 0; i < count && viewer->tool.verb == VERB_FIRE; i++)
        next = kinds[i] == viewer->tool.powder ? (i + 1) % count : next;
    Order order = {.verb = VERB_FIRE, .powder = kinds[next]};
    if (battle->phase != PHASE_WAVE) {
        text_add(viewer_message(viewer), AS_BAD "In a wave only. " AS_TEXT);
        words_powder(battle, order.powder, &viewer->message);
    } else if (battle->stores.powder == 0) {
        viewer_refuse(viewer, "you have no powder left");
    } else {
        viewer->tool = order;
    }
}

static void choose_dare(Viewer *viewer)
{
    Order dare = {.verb = VERB_DARE};
    Error error;
    if (viewer->tool.verb == VERB_DARE)
        tools_put_away(viewer);
    else if (order_check(viewer_battle(viewer), &dare, &error))
        viewer->tool = dare;
    else
        viewer_refuse(viewer, error.text);
}

bool tools_choose(Viewer *viewer, Action action)
{
    if (action >= ACTION_CHOOSE_1 && action <= ACTION_BARRICADE)
        choose_slot(viewer, (int32_t)(action - ACTION_CHOOSE_1));
    else if (action == ACTION_SPADE)
        choose_spade(viewer);
    else if (action == ACTION_POWDER)
        choose_powder(viewer);
    else if (action == ACTION_DARE)
        choose_dare(viewer);
    else if (action == ACTION_BACK && !tools_build(viewer))
        tools_put_away(viewer);
    else
        return false;
    return true;
}
