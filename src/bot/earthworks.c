/* A few places for each kind of work are picked by the fire near them, dug on a copy, and
 * appraised. */
#include "bot/earthworks.h"

#include "battle/query.h"
#include "rules/defence.h"

enum { CLEARING_TILES = 2, TILE_WORTH = 200 /* of a path tile that no gun reaches yet */ };

typedef struct {
    Order order;
    int64_t promise;
} Prospect;

typedef struct {
    Prospect items[EARTHWORKS_PER_VERB]; /* best first; one with no promise is empty */
} Prospects;

typedef struct {
    const Battle *battle, *vision;
    const Buyer *buyer;
    Prospects bends, mounds, clearings;
} Survey;

static void prospects_add(const Survey *survey, Prospects *prospects, Prospect prospect)
{
    Prospect *items = prospects->items;
    int32_t place = EARTHWORKS_PER_VERB - 1;
    if (prospect.promise <= items[place].promise ||
        !order_check(survey->vision, &prospect.order, NULL) ||
        !order_check(survey->battle, &prospect.order, NULL))
        return;
    for (; place > 0 && items[place - 1].promise < prospect.promise; place--)
        items[place] = items[place - 1];
    items[place] = prospect;
}

static int64_t worth_around(const Survey *survey, Point centre)
{
    const Threats *threats = &survey->buyer->threats;
    const Map *map = &survey->vision->map;
    Rect near = range_bounds(centre, CLEARING_TILES * RANGE_UNIT, map->width, map->height);
    int64_t worth = 0;
    FOR_EACH_POINT(at, near) {
        int32_t number = threats->tile_numbers[map_index(map, at)];
        if (number)
            worth += TILE_WORTH + path_tile_fire(&threats->tiles.items[number - 1]);
    }
    return worth;
}

static void survey_ways(Survey *survey)
{
    const Threats *threats = &survey->buyer->threats;
    for (int32_t i = 0; i < threats->tiles.count; i++) {
        const PathTile *tile = &threats->tiles.items[i];
        int64_t fire = path_tile_fire(tile);
        for (Direction side = 0; fire > 0 && side < (Direction)DIRECTIONS_STRAIGHT; side++) {
            Point at = point_step(tile->at, side);
            Tile beside = map_tile(&survey->vision->map, at);
            if (!tile_is_lane(beside))
                prospects_add(survey, &survey->bends, (Prospect){{VERB_BEND, .at = at}, fire});
            if (tile_is_obstacle(beside))
                prospects_add(survey, &survey->clearings,
                              (Prospect){{VERB_CLEAR, .at = at}, worth_around(survey, at)});
        }
    }
}

static void survey_towers(Survey *survey)
{
    const Buyer *buyer = survey->buyer;
    for (int32_t i = 0; i < survey->vision->towers.count; i++) {
        const Tower *tower = &survey->vision->towers.items[i];
        const GradeRatings *rated = &buyer->ratings.grades[tower->kind][tower->grade];
        int64_t fire = 0;
        for (int32_t threat = 0; threat < buyer->threats.count; threat++)
            fire += (int64_t)buyer->threats.items[threat].share *
                    rated->against[buyer->threats.items[threat].crew.kind].fire;
        prospects_add(survey, &survey->mounds,
                      (Prospect){{VERB_MOUND, .at = tower->at}, fire * tower->figures.range});
    }
}

/* Moves the dearest tower that is yet to be bought to the site that the work has made. */
static bool build_on(Battle *dug, const Battle *battle, const Buyer *buyer, Point site)
{
    const Tower *dearest = NULL;
    for (int32_t i = 0; i < dug->towers.count; i++) {
        const Tower *tower = &dug->towers.items[i];
        if (!battle_tower_at(battle, tower->at) && (!dearest || tower->paid > dearest->paid))
            dearest = tower;
    }
    if (!dearest || !rect_contains(strategy_area(buyer->strategy, dug), site) ||
        !site_check(dug, dearest->kind, site, NULL))
        return false;
    Tower moved = *dearest;
    moved.at = site;
    defence_remove(dug, dearest);
    defence_insert(dug, dug->towers.count, moved);
    return true;
}

static int64_t risk_after(Earthworks *works, Buyer *buyer, const Battle *battle, const Order *order)
{
    Battle *dug = &works->scratch;
    battle_copy(dug, &works->vision);
    order_apply(dug, order, NULL, NULL);
    if (order->verb == VERB_BEND)
        threats_retrace(&buyer->threats, dug);
    int64_t risk = buyer_risk(buyer, dug);
    if (!build_on(dug, battle, buyer, dug->scars.items[dug->scars.count - 1].at))
        return risk;
    int64_t built_on = buyer_risk(buyer, dug);
    return built_on < risk ? built_on : risk;
}

bool earthworks_choose(Earthworks *works, Buyer *buyer, const Battle *battle, Order *order)
{
    threats_retrace(&buyer->threats, &works->vision);
    int64_t before = buyer_risk(buyer, &works->vision), least = before;
    Survey survey = {battle, &works->vision, .buyer = buyer};
    survey_ways(&survey);
    survey_towers(&survey);
    /* Bends come last, since only they leave the ways traced anew. */
    const Prospects *lists[EARTHWORK_VERBS] = {&survey.mounds, &survey.clearings, &survey.bends};
    for (int32_t i = 0; i < EARTHWORK_VERBS * EARTHWORKS_PER_VERB; i++) {
        const Prospect *prospect = &lists[i / EARTHWORKS_PER_VERB]->items[i % EARTHWORKS_PER_VERB];
        int64_t risk =
            prospect->promise ? risk_after(works, buyer, battle, &prospect->order) : before;
        if (risk < least) {
            least = risk;
            *order = prospect->order;
        }
    }
    return least < before && order_apply(&works->vision, order, NULL, NULL);
}

void earthworks_free(Earthworks *works)
{
    battle_free(&works->vision);
    battle_free(&works->scratch);
}
