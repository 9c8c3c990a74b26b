#include "bot/gunner.h"

#include "battle/query.h"

enum {
    CENTRES_MOST = 8, /* pirates who are tried as the middle of a blast */
    ESCAPE_TILES = 7, /* from his boat, which leaves time for a fuse */
    QUARRY_TIMES = 6,
    CHEST_WEIGHT = 4,  /* against 1 for one who is going home without any */
    WARD_WEIGHT = 1000 /* since only powder breaks one */
};

static bool is_nearly_home(const Battle *battle, const Pirate *pirate)
{
    if (pirate->chests == 0 || pirate_is(pirate, STATUS_PANIC))
        return false;
    WayTile here = way_of_pirate(battle, pirate, false)[map_index(&battle->map, pirate->anchor)];
    return way_distance(here) <= ESCAPE_TILES * STRIDE_STRAIGHT;
}

static bool is_centre(const Battle *battle, const Shot *shot, const Pirate *pirate)
{
    if (shot->cue == CUE_BOSS)
        return pirate_kind_is_boss(pirate->kind);
    if (shot->cue == CUE_ESCAPE)
        return is_nearly_home(battle, pirate);
    return shot->cue == CUE_CROWD || pirate->chests > 0;
}

static int64_t pirate_weight(const Shot *shot, const Pirate *pirate)
{
    bool boss = pirate_kind_is_boss(pirate->kind);
    if (shot->cue == CUE_BOSS)
        return boss && pirate_is(pirate, STATUS_WARD) ? WARD_WEIGHT : 1;
    if (shot->cue != CUE_CROWD)
        return CHEST_WEIGHT * pirate->chests + ((pirate->state & STATE_HOMEWARD) != 0);
    int64_t times = shot->quarry >> pirate->kind & 1 ? QUARRY_TIMES : 1;
    return boss ? 1 : times * pirate->health;
}

/* A blow under the guns is followed up, and one far from them may not be. */
static int32_t guns_in_range(const Battle *battle, Point at)
{
    int32_t guns = 0;
    for (int32_t i = 0; i < battle->towers.count; i++)
        guns += in_range(battle->towers.items[i].at, at, battle->towers.items[i].figures.range);
    return guns;
}

static int64_t blast_worth(const Battle *battle, const Shot *shot, Point at)
{
    const PowderInfo *info = &powder_info[shot->kind];
    Rect bounds = charge_bounds(battle, shot->kind, at);
    int64_t worth = 0;
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        Point tile = pirate_tile(pirate);
        if (rect_contains(bounds, tile) &&
            (info->target == TARGET_LINE || in_range(at, tile, info->range)))
            worth += pirate_weight(shot, pirate);
    }
    bool followed_up = shot->cue == CUE_CROWD || shot->cue == CUE_BOSS;
    return followed_up ? worth * (2 + guns_in_range(battle, at)) : worth;
}

static int64_t aim_at_pirates(const Battle *battle, const Shot *shot, Order *order)
{
    int32_t stride = shot->cue == CUE_CROWD ? 1 + battle->pirates.count / CENTRES_MOST : 1;
    int64_t best = 0;
    for (int32_t i = 0, tried = 0; i < battle->pirates.count && tried < CENTRES_MOST; i += stride) {
        const Pirate *pirate = &battle->pirates.items[i];
        if (!is_centre(battle, shot, pirate) ||
            !charge_check(battle, shot->kind, pirate->anchor, NULL))
            continue;
        tried++;
        int64_t worth = blast_worth(battle, shot, pirate->anchor);
        if (worth > best) {
            best = worth;
            *order = order_fire(shot->kind, pirate->anchor);
        }
    }
    return best;
}

/*
 * Such an order lasts, so it is best given at once. For a crowd it goes to the tower that has done
 * most, and otherwise to the one that cost most, which may be new.
 */
static int64_t aim_at_tower(const Battle *battle, const Shot *shot, Order *order)
{
    int32_t best = -1;
    for (int32_t i = 0; i < battle->towers.count; i++) {
        const Tower *tower = &battle->towers.items[i];
        int32_t worth = shot->cue == CUE_CROWD ? tower->damage : tower->paid;
        if (worth > best && charge_check(battle, shot->kind, tower->at, NULL)) {
            best = worth;
            *order = order_fire(shot->kind, tower->at);
        }
    }
    return best >= 0 && (shot->cue == CUE_CROWD || shot->cue == CUE_ESCAPE);
}

int64_t gunner_aim(const Battle *battle, const Shot *shot, Order *order)
{
    return powder_info[shot->kind].target == TARGET_TOWER ? aim_at_tower(battle, shot, order)
                                                          : aim_at_pirates(battle, shot, order);
}
