/* Fills in what the options leave to the seed. */
#include "gen/brief.h"

#include "base/rng.h"

/* At the default size, and in proportion to the side at others. */
enum { LENGTH_LEAST = 60, LENGTH_MOST = 90 };
enum { SPLIT_ODDS = 55, SECOND_DOCK_ODDS = 34, BOTH_TWISTS_ODDS = 25, THIRD_DOCK_ODDS = 20 };

/* Percentages: of the room that a default lane fills, and of the least room that a lane needs. */
enum { ROOM_FILLED = 55, ROOM_AT_EASE = 150, ROOM_AT_A_PINCH = 125 };
enum { SPACINGS_IN_A_LANE_MIN = 12 };

static int32_t given_or(int32_t given, int32_t otherwise)
{
    return given == NOT_GIVEN ? otherwise : given;
}

/* About how many tiles a lane has to wander over. */
static int32_t room_of(const Land *land)
{
    return (land->width - 2) * (land->height - 2) * 7 / 10;
}

static int32_t draw_length(Rng *rng, const Brief *brief, const Land *land)
{
    int32_t side = land_side(land->width, land->height);
    int32_t most = LENGTH_MOST * side / LAND_SIDE_DEFAULT;
    /* A lane can run on down a long thin map, but a fort cannot. */
    if (brief->style != LANES_ROOMS)
        most = int_clamp(int_max(land->width, land->height), most, 3 * most);
    most = int_min(most, room_of(land) * ROOM_FILLED / 100 / (brief->lane_width + 2));
    int32_t length = rng_between(rng, most * LENGTH_LEAST / LENGTH_MOST,
                                 most * biome_info[land->biome].length_max / LENGTH_MOST);
    return int_max(length, brief_length_min(brief));
}

/* A short lane is drawn small, and so is one that must be packed in. */
static int32_t spacing_for(const Brief *brief, const Land *land)
{
    int32_t usual =
        biome_info[land->biome].spacing * land_side(land->width, land->height) / LAND_SIDE_DEFAULT;
    int32_t packed = int_scale(room_of(land), 100, brief->length); /* in hundredths */
    int32_t least = brief->lane_width + 2;
    if (packed < least * ROOM_AT_A_PINCH)
        return least - 1;
    return int_max(least, int_min(int_min(usual, brief->length / SPACINGS_IN_A_LANE_MIN),
                                  packed / ROOM_AT_EASE));
}

static Point land_nearest_middle(const Land *land, Rect bounds)
{
    Point middle = {land->width / 2, land->height / 2}, best = middle;
    int64_t nearest = INT64_MAX;
    int32_t furthest = int_max(land->width, land->height) / 2;
    for (int32_t ring = 0; ring <= furthest && (int64_t)ring * ring < nearest; ring++) {
        int32_t rows = int_min(ring, land->height / 2);
        for (int32_t y = -rows; y <= rows; y++) {
            for (int32_t x = -ring; x <= ring; x += int_abs(y) == ring ? 1 : 2 * ring) {
                Point at = point_add(middle, (Point){x, y});
                if (rect_contains(bounds, at) && land_level(land, at) >= LEVEL_SHORE &&
                    point_distance_squared(at, middle) < nearest) {
                    nearest = point_distance_squared(at, middle);
                    best = at;
                }
            }
        }
    }
    return best;
}

static void draw_wishes(Rng *rng, Brief *brief, const IslandOptions *options)
{
    int32_t branches = rng_percent(rng, SPLIT_ODDS) ? BRANCH_SPLIT : BRANCH_NONE;
    branches |= rng_percent(rng, biome_info[options->biome].ford_odds) ? BRANCH_FORD : BRANCH_NONE;
    int32_t docks = 1;
    if (rng_percent(rng, SECOND_DOCK_ODDS))
        docks = rng_percent(rng, THIRD_DOCK_ODDS) ? 3 : 2;
    brief->docks = given_or(options->docks, docks);
    /* One twist makes an island memorable, and three make it a tangle. A marsh keeps its ford. */
    if (brief->docks > 1 && !rng_percent(rng, BOTH_TWISTS_ODDS))
        branches &= options->biome == BIOME_MARSH ? BRANCH_FORD : BRANCH_NONE;
    brief->branches = (Branches)given_or(options->branches, branches);
    brief->needs_branches = options->branches != NOT_GIVEN;
    brief->needs_docks = options->docks != NOT_GIVEN;
}

Brief brief_draw(const IslandOptions *options, const Land *land)
{
    Brief brief = {.seed = hash_int(seed_hash(&options->seed), given_or(options->reroll, 0)),
                   .style = (LaneStyle)options->lanes,
                   .lane_width = given_or(options->lane_width, 1),
                   .chunk = options->chunk,
                   .hoard_at = options->hoard_at};
    Rng rng = rng_stream(brief.seed, "brief");
    brief.length = given_or(options->length, draw_length(&rng, &brief, land));
    brief.spacing = spacing_for(&brief, land);
    /* A short lane may not reach the middle, and a spiral leaves little room for loops. */
    bool centre = rng_percent(&rng, biome_info[land->biome].centre_odds) &&
                  brief.length > int_min(land->width, land->height) &&
                  options->branches != BRANCH_BOTH;
    brief.hoard = (HoardPlace)given_or(options->hoard, centre ? HOARD_CENTRE : HOARD_FAR);
    brief.needs_hoard = options->hoard != NOT_GIVEN;
    if (brief.hoard == HOARD_CENTRE)
        brief.hoard_at = land_nearest_middle(land, brief_bounds(&brief, land));
    draw_wishes(&rng, &brief, options);
    return brief;
}

Brief brief_without_wishes(const Brief *brief)
{
    Brief bare = *brief;
    bare.docks = brief->needs_docks ? brief->docks : 1;
    bare.branches = brief->needs_branches ? brief->branches : BRANCH_NONE;
    bare.hoard = brief->needs_hoard ? brief->hoard : HOARD_FAR;
    return bare;
}

int32_t brief_length_min(const Brief *brief)
{
    return 8 + 2 * brief->lane_width;
}

int32_t brief_length_max(const Brief *brief, const Land *land)
{
    int32_t packed = land->width * land->height / (brief->lane_width + 1);
    return int_min(packed, 10 * (land->width + land->height));
}

Rect brief_bounds(const Brief *brief, const Land *land)
{
    int32_t margin = 2 + brief->lane_width / 2;
    return (Rect){margin, margin, land->width - 2 * margin, land->height - 2 * margin};
}
