#include "bot/appraisal.h"

#include "battle/query.h"

enum {
    /* Every threat is taken to meet this much, so that an unanswered one has a finite risk. */
    FIREPOWER_FLOOR = 6000,
    REPEAT_PERCENT = 25, /* of its aid is left where a tower of its kind gives as much already */
    TYPICAL_FIRE = 300,  /* of the others on a tile, by which aid is weighed before they stand */
    RISK_SHIFT = 32,
    REACH_SIDE = 2 * (RANGE_MAX / RANGE_UNIT) + 1,
};

/* A tower on its site: the path tiles that it reaches, and its rating against each threat. */
typedef struct {
    PathTile *tiles[REACH_SIDE * REACH_SIDE];
    int32_t tile_count;
    Rating ratings[THREATS_MAX];
    int32_t kind, total_aid;
} Reach;

static void reach_find(Reach *reach, const Threats *threats, const Ratings *ratings,
                       const Battle *battle, const Tower *tower)
{
    Rect box = range_bounds(tower->at, tower->figures.range, battle->map.width, battle->map.height);
    reach->tile_count = 0;
    for (Point to = {0, box.y}; to.y < box.y + box.height; to.y++)
        for (to.x = box.x; to.x < box.x + box.width; to.x++) {
            int32_t number = threats->tile_numbers[map_index(&battle->map, to)];
            if (number && battle_reaches(battle, &tower->figures, tower->at, to))
                reach->tiles[reach->tile_count++] = &threats->tiles.items[number - 1];
        }
    const GradeRatings *rated = &ratings->grades[tower->kind][tower->grade];
    int32_t percent = figures_strength(&tower->figures, &rated->figures);
    reach->kind = tower->kind;
    reach->total_aid = 0;
    for (int32_t i = 0; i < threats->count; i++) {
        Rating rating = rated->against[threats->items[i].crew.kind];
        reach->ratings[i] = (Rating){percent_of(rating.fire, percent), rating.aid};
        reach->total_aid += rating.aid;
    }
}

/* The percent of its aid that counts on a tile. A pirate who is slowed twice is no slower. */
static int32_t aid_counted(const Reach *reach, const PathTile *tile)
{
    int32_t repeated = int_min(tile->kinds_aid[reach->kind], reach->total_aid);
    return repeated > 0 ? 100 - (100 - REPEAT_PERCENT) * repeated / reach->total_aid : 100;
}

/* On each tile the others' aid raises its fire, and its aid raises theirs. */
static void reach_add_worth(const Reach *reach, const Threats *threats, Firepower *firepower)
{
    int64_t worth[THREATS_MAX] = {0};
    for (int32_t i = 0; i < reach->tile_count; i++) {
        const PathTile *tile = reach->tiles[i];
        int32_t counted = aid_counted(reach, tile);
        for (uint32_t passing = tile->passing; passing;) {
            int32_t threat = threats_take(&passing);
            Rating own = reach->ratings[threat], others = tile->defence[threat];
            worth[threat] += (int64_t)own.fire * (100 + others.aid) +
                             (int64_t)others.fire * (own.aid * counted / 100);
        }
    }
    for (int32_t i = 0; i < threats->count; i++)
        firepower->against[i] += worth[i] / 100;
}

static void reach_note_on_tiles(const Reach *reach)
{
    for (int32_t i = 0; i < reach->tile_count; i++) {
        PathTile *tile = reach->tiles[i];
        int32_t counted = aid_counted(reach, tile);
        for (uint32_t passing = tile->passing; passing;) {
            int32_t threat = threats_take(&passing);
            tally_add(&tile->defence[threat].fire, reach->ratings[threat].fire);
            tile->defence[threat].aid += reach->ratings[threat].aid * counted / 100;
        }
        tile->kinds_aid[reach->kind] = int_max(tile->kinds_aid[reach->kind], reach->total_aid);
    }
}

Firepower appraise_tower(const Threats *threats, const Ratings *ratings, const Battle *battle,
                         const Tower *tower)
{
    Firepower firepower = {0};
    Reach reach;
    reach_find(&reach, threats, ratings, battle, tower);
    reach_add_worth(&reach, threats, &firepower);
    return firepower;
}

/* Each tower is added to those before it, so that every pair of them is counted once. */
Firepower appraise_defence(Threats *threats, const Ratings *ratings, const Battle *battle)
{
    for (int32_t i = 0; i < threats->tiles.count; i++) {
        PathTile *tile = &threats->tiles.items[i];
        memset(tile->defence, 0, (size_t)threats->count * sizeof *tile->defence);
        memset(tile->kinds_aid, 0, sizeof tile->kinds_aid);
    }
    Firepower firepower = {0};
    for (int32_t i = 0; i < battle->towers.count; i++) {
        Reach reach;
        reach_find(&reach, threats, ratings, battle, &battle->towers.items[i]);
        reach_add_worth(&reach, threats, &firepower);
        reach_note_on_tiles(&reach);
    }
    return firepower;
}

static int64_t threat_risk(const Threats *threats, const Firepower *firepower, int32_t threat)
{
    int64_t share = threats->items[threat].share;
    return (share << RISK_SHIFT) / (FIREPOWER_FLOOR + firepower->against[threat]);
}

int64_t appraise_risk(const Threats *threats, const Firepower *firepower)
{
    int64_t risk = 0;
    for (int32_t i = 0; i < threats->count; i++)
        risk += threat_risk(threats, firepower, i);
    return risk;
}

void appraise_needs(const Threats *threats, const Firepower *firepower, const GradeRatings *rated,
                    int64_t needs[THREATS_MAX])
{
    for (int32_t i = 0; i < threats->count; i++) {
        Rating rating = rated->against[threats->items[i].crew.kind];
        int64_t use = 1 + rating.fire + percent_of(TYPICAL_FIRE, rating.aid);
        needs[i] =
            use * threat_risk(threats, firepower, i) / (FIREPOWER_FLOOR + firepower->against[i]);
    }
}
