/* The tables of a game's stored facts, their hash, and the checks on facts that were loaded. */
#include "voyage/game_records.h"

#include "base/hash.h"
#include "base/mem.h"
#include "map/faults.h"

enum { SCORE_MAX = 10000000 };

const char *game_kind_id(int32_t kind)
{
    return kind == GAME_VOYAGE ? "voyage" : "skirmish";
}

static const char *stage_id(int32_t stage)
{
    static const char *const ids[STAGE_COUNT] = {"sizing", "battle", "draft",
                                                 "chart",  "won",    "lost"};
    return ids[stage];
}

static const char *prize_id(int32_t prize)
{
    return prize_info[prize].id;
}

#define FIELD(Type, key, member, ...)                                                              \
    {                                                                                              \
        .name = key, .offset = offsetof(Type, member), __VA_ARGS__                                 \
    }
#define RANGE(from, to) .least = (from), .most = (to)

static const Field game_table[] = {
    FIELD(Game, "kind", kind, RANGE(0, GAME_KINDS - 1), .id_of = game_kind_id),
    FIELD(Game, "stage", stage, RANGE(0, STAGE_COUNT - 1), .id_of = stage_id),
    FIELD(Game, "island_count", chart.count, RANGE(1, CHART_MAX)),
    FIELD(Game, "visit_count", visit_count, RANGE(1, VOYAGE_LENGTH)),
    FIELD(Game, "par_chests", par.chests, RANGE(0, CHESTS_MAX)),
    FIELD(Game, "par_turns", par.turns, RANGE(0, INT32_MAX)),
    FIELD(Game, "par_strength", par.strength, RANGE(0, INT32_MAX)),
};

static const Field island_table[] = {
    FIELD(Island, "depth", depth, RANGE(0, VOYAGE_LENGTH - 1)),
    FIELD(Island, "berth", berth, RANGE(0, CHART_BREADTH - 1)),
    FIELD(Island, "captain", captain, RANGE(NONE, GUARDIAN_FIRST - 1), .id_of = pirate_id),
    FIELD(Island, "prize", prize, RANGE(0, PRIZE_COUNT - 1), .id_of = prize_id),
    FIELD(Island, "relic", relic, RANGE(NONE, RELIC_COUNT - 1), .id_of = relic_id),
};

static const Field visit_table[] = {
    FIELD(Visit, "island", island, RANGE(0, CHART_MAX - 1)),
    FIELD(Visit, "waves", waves, RANGE(0, WAVE_COUNT)),
    FIELD(Visit, "turns", turns, RANGE(0, INT32_MAX)),
    FIELD(Visit, "kills", kills, RANGE(0, INT32_MAX)),
    FIELD(Visit, "lost", lost, RANGE(0, INT32_MAX)),
    FIELD(Visit, "chests", chests, RANGE(0, CHESTS_MAX)),
    FIELD(Visit, "par", par, RANGE(0, CHESTS_MAX)),
    FIELD(Visit, "score", score, RANGE(0, SCORE_MAX)),
    FIELD(Visit, "tower", taken.tower, RANGE(NONE, TOWER_BARRICADE - 1), .id_of = tower_id),
    FIELD(Visit, "relic", taken.relic, RANGE(NONE, RELIC_COUNT - 1), .id_of = relic_id),
};

static const Field offer_table[] = {
    FIELD(Offer, "tower", tower, RANGE(NONE, TOWER_BARRICADE - 1), .id_of = tower_id),
    FIELD(Offer, "relic", relic, RANGE(NONE, RELIC_COUNT - 1), .id_of = relic_id),
};

const Fields game_fields = {game_table, COUNT_OF(game_table)};
const Fields island_fields = {island_table, COUNT_OF(island_table)};
const Fields visit_fields = {visit_table, COUNT_OF(visit_table)};
const Fields offer_fields = {offer_table, COUNT_OF(offer_table)};

uint64_t game_hash(const Game *game)
{
    uint64_t hash = hash_text(battle_hash(&game->battle), game->seed.text);
    hash = fields_hash(hash, &game_fields, game);
    hash = fields_hash(hash, &setup_fields, &game->outfit);
    hash = fields_hash(hash, &setup_fields, &game->ship);
    for (int32_t i = 0; i < game->chart.count; i++) {
        const Island *island = &game->chart.islands[i];
        hash = fields_hash(hash, &island_fields, island);
        hash = hash_bytes(hash, island->map.tiles, map_area(&island->map));
    }
    for (int32_t i = 0; i < game->visit_count; i++)
        hash = fields_hash(hash, &visit_fields, &game->visits[i]);
    for (int32_t i = 0; i < DRAFT_OFFERS && game->stage == STAGE_DRAFT; i++)
        hash = fields_hash(hash, &offer_fields, &game->offers[i]);
    return hash;
}

static bool check_island(const Game *game, int32_t index, Error *error)
{
    const Island *island = &game->chart.islands[index];
    int32_t courses[CHART_BREADTH];
    if (!fields_check(&island_fields, island, "island", error))
        return false;
    if (island->captain != NONE && island->captain < CAPTAIN_FIRST)
        return FAIL(error, "island %d has a captain who is none", index + 1);
    if (island->prize == PRIZE_RELIC && island->relic == NONE)
        return FAIL(error, "island %d has no relic for its prize", index + 1);
    bool last = game->kind == GAME_SKIRMISH || island->depth == VOYAGE_LENGTH - 1;
    if (!last && !chart_courses(&game->chart, index, courses))
        return FAIL(error, "island %d leads nowhere", index + 1);
    return map_playable(&island->map, error) ||
           FAIL(error, "island %d: %s", index + 1, error ? error->text : "");
}

static bool check_visit(const Game *game, int32_t index, Error *error)
{
    const Visit *visit = &game->visits[index];
    if (!fields_check(&visit_fields, visit, "visit", error))
        return false;
    if (visit->island >= game->chart.count)
        return FAIL(error, "visit %d is to an island that is not on the chart", index + 1);
    bool in_turn =
        game->kind == GAME_VOYAGE ? game->chart.islands[visit->island].depth == index : index == 0;
    return in_turn || FAIL(error, "visit %d is out of its turn", index + 1);
}

static bool check_offer(const Game *game, const Offer *offer, Error *error)
{
    if (!fields_check(&offer_fields, offer, "offer", error))
        return false;
    if ((offer->tower == NONE) == (offer->relic == NONE))
        return FAIL(error, "an offer must be one tower or one relic");
    if (offer->tower != NONE &&
        (game->ship.kit_count == KIT_MAX || setup_carries(&game->ship, offer->tower)))
        return FAIL(error, "an offer is of a tower that the kit cannot take");
    return true;
}

static bool stage_fits_battle(const Game *game)
{
    bool last = game->kind == GAME_SKIRMISH || game->visit_count == VOYAGE_LENGTH;
    const Battle *battle = &game->battle;
    if (battle->phase == PHASE_LOST)
        return game->stage == STAGE_LOST;
    if (battle->phase == PHASE_WON && last)
        return game->stage == STAGE_WON;
    if (battle->phase == PHASE_WON)
        return game->stage >= STAGE_BATTLE && game->stage <= STAGE_CHART && battle->chests > 0;
    bool untouched = battle->phase == PHASE_BUILD && battle->wave == 0;
    return game->stage == STAGE_BATTLE || (game->stage == STAGE_SIZING && untouched);
}

bool game_restore(Game *game, Error *error)
{
    bool good = fields_check(&game_fields, game, "game", error) &&
                setup_check(&game->outfit, error) && setup_check(&game->ship, error);
    for (int32_t i = 0; good && i < game->chart.count; i++)
        good = check_island(game, i, error);
    for (int32_t i = 0; good && i < game->visit_count; i++)
        good = check_visit(game, i, error);
    for (int32_t i = 0; good && i < DRAFT_OFFERS && game->stage == STAGE_DRAFT; i++)
        good = check_offer(game, &game->offers[i], error);
    if (!good || !battle_restore(&game->battle, &game_island(game)->map, error))
        return false;
    return stage_fits_battle(game) ||
           FAIL(error, "the stage '%s' does not fit the battle", stage_id(game->stage));
}
