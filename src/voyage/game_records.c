#include "voyage/game_records.h"

#include "base/hash.h"
#include "base/mem.h"
#include "battle/restore.h"
#include "map/faults.h"
#include "voyage/encounters.h"

enum { SCORE_MAX = 10000000 };

const char *game_kind_id(int32_t kind)
{
    return kind == GAME_VOYAGE ? "voyage" : "skirmish";
}

const char *stage_id(int32_t stage)
{
    static const char *const ids[STAGE_COUNT] = {"sizing", "battle", "draft", "port",
                                                 "event",  "chart",  "won",   "lost"};
    return ids[stage];
}

static const char *prize_id(int32_t prize)
{
    return prize_info[prize].id;
}

static const Field game_table[] = {
    FIELD_ID(Game, "kind", kind, 0, GAME_KINDS, game_kind_id),
    FIELD_ID(Game, "stage", stage, 0, STAGE_COUNT, stage_id),
    FIELD_NUMBER(Game, "par_chests", par.chests, 0, CHESTS_MAX),
    FIELD_NUMBER(Game, "par_turns", par.turns, 0, INT32_MAX),
    FIELD_NUMBER(Game, "par_strength", par.strength, 0, INT32_MAX),
    FIELD_NUMBER(Game, "drafts_due", drafts_due, 0, WAVES_MAX),
    FIELD_NUMBER(Game, "redraws", redraws, 0, DOUBLOONS_MAX),
    FIELD_NUMBER(Game, "draws", draws, 0, TALLY_MAX),
    FIELD_ID(Game, "event", encounter, NONE, OPEN_END, encounter_id),
    FIELD_NUMBER(Game, "gold_ahead", gold_ahead, -AHEAD_MAX, AHEAD_MAX),
    FIELD_NUMBER(Game, "danger_ahead", danger_ahead, DANGER_AHEAD_LEAST, AHEAD_MAX),
    FIELD_NUMBER(Game, "choices", choices, 0, TALLY_MAX),
    FIELD_NUMBER(Game, "victories", victories, 0, TALLY_MAX),
};

static const Field island_table[] = {
    FIELD_NUMBER(Island, "depth", depth, 0, DEPTH_MAX),
    FIELD_NUMBER(Island, "berth", column, 0, CHART_BREADTH - 1),
    FIELD_ID(Island, "captain", captain, NONE, GUARDIAN_FIRST, pirate_id),
    FIELD_ID(Island, "prize", prize, 0, PRIZE_COUNT, prize_id),
    FIELD_ID(Island, "relic", relic, NONE, OPEN_END, relic_id),
    FIELD_ID(Island, "fleet", fleet, NONE, OPEN_END, fleet_id),
    FIELD_ID(Island, "law", law, NONE, OPEN_END, law_id),
    FIELD_NUMBER(Island, "waves", waves, 0, WAVE_COUNT),
    FIELD_NUMBER(Island, "danger", danger, 1, SCALE_MAX),
};

static const Field visit_table[] = {
    FIELD_NUMBER(Visit, "island", island, 0, CHART_MAX - 1),
    FIELD_NUMBER(Visit, "waves", waves, 0, WAVES_MAX),
    FIELD_NUMBER(Visit, "turns", turns, 0, INT32_MAX),
    FIELD_NUMBER(Visit, "kills", kills, 0, INT32_MAX),
    FIELD_NUMBER(Visit, "lost", lost, 0, INT32_MAX),
    FIELD_NUMBER(Visit, "chests", chests, 0, CHESTS_MAX),
    FIELD_NUMBER(Visit, "par", par, 0, CHESTS_MAX),
    FIELD_NUMBER(Visit, "score", score, 0, SCORE_MAX),
    FIELD_ID(Visit, "tower", taken.tower, NONE, TOWER_BARRICADE, tower_id),
    FIELD_ID(Visit, "relic", taken.relic, NONE, OPEN_END, relic_id),
    FIELD_ID(Visit, "order", taken.order, NONE, POWDER_COUNT, powder_id),
    FIELD_NUMBER(Visit, "spent", spent, 0, TALLY_MAX),
    FIELD_NUMBER(Visit, "damage", damage, 0, TALLY_MAX),
    FIELD_ID(Visit, "best_tower", best.kind, NONE, TOWER_COUNT, tower_id),
    FIELD_ID(Visit, "best_grade", best.code, 0, GRADE_CODES, grade_code_id),
    FIELD_NUMBER(Visit, "best_damage", best.damage, 0, TALLY_MAX),
    FIELD_NUMBER(Visit, "best_kills", best.kills, 0, TALLY_MAX),
};

static const Field offer_table[] = {
    FIELD_ID(Offer, "tower", tower, NONE, TOWER_BARRICADE, tower_id),
    FIELD_ID(Offer, "relic", relic, NONE, OPEN_END, relic_id),
    FIELD_ID(Offer, "order", order, NONE, POWDER_COUNT, powder_id),
    FIELD_ID(Offer, "surrendered", surrendered, NONE, OPEN_END, relic_id),
    FIELD_NUMBER(Offer, "doubloons", stores.doubloons, -AHEAD_MAX, AHEAD_MAX),
    FIELD_NUMBER(Offer, "powder", stores.powder, -AHEAD_MAX, AHEAD_MAX),
    FIELD_NUMBER(Offer, "spades", stores.spades, -AHEAD_MAX, AHEAD_MAX),
    FIELD_NUMBER(Offer, "chests", chests, -CHESTS_MAX, CHESTS_MAX),
    FIELD_NUMBER(Offer, "gold", gold, -AHEAD_MAX, AHEAD_MAX),
    FIELD_NUMBER(Offer, "danger", danger, -AHEAD_MAX, AHEAD_MAX),
    FIELD_NUMBER(Offer, "gone", gone, 0, 1),
};

const Fields game_fields = FIELDS(game_table);
const Fields island_fields = FIELDS(island_table);
const Fields visit_fields = FIELDS(visit_table);
const Fields offer_fields = FIELDS(offer_table);

uint64_t game_hash(const Game *game)
{
    uint64_t hash = hash_text(battle_hash(&game->battle), game->seed.text);
    hash = fields_hash(hash, &game_fields, game);
    hash = fields_hash(hash, &setup_fields, &game->first_setup);
    hash = fields_hash(hash, &setup_fields, &game->setup);
    for (int32_t i = 0; i < game->chart.count; i++) {
        const Island *island = &game->chart.islands[i];
        hash = fields_hash(hash, &island_fields, island);
        hash = hash_bytes(hash, island->map.tiles, map_area(&island->map));
    }
    for (int32_t i = 0; i < game->visit_count; i++)
        hash = fields_hash(hash, &visit_fields, &game->visits[i]);
    for (int32_t i = 0; i < game->offer_count; i++)
        hash = fields_hash(hash, &offer_fields, &game->offers[i]);
    return hash;
}

static bool check_island(const Game *game, int32_t index, Error *error)
{
    const Island *island = &game->chart.islands[index];
    if (!fields_check(&island_fields, island, "island", error))
        return false;
    if (island->captain != NONE && island->captain < CAPTAIN_FIRST)
        return FAIL(error, "the captain of island %d is not a captain", index + 1);
    if (island->prize == PRIZE_RELIC && island->relic == NONE)
        return FAIL(error, "island %d has no relic for its prize", index + 1);
    if (index > 0 && island->depth < island[-1].depth)
        return FAIL(error, "island %d is out of the order of the rows", index + 1);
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
    if (visit->best.kind != NONE && grade_of_code(visit->best.kind, visit->best.code) == NONE)
        return FAIL(error, "the best tower of visit %d has another's speciality", index + 1);
    bool in_turn =
        game->kind == GAME_VOYAGE ? game->chart.islands[visit->island].depth == index : index == 0;
    return in_turn || FAIL(error, "visit %d is out of its turn", index + 1);
}

static bool stage_fits_battle(const Game *game)
{
    bool last = game_is_at_last_island(game);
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

static bool check_counts(const Game *game, Error *error)
{
    if (game->chart.count == 0 || game->visit_count == 0)
        return FAIL(error, "there must be an island, and a visit to it");
    if (game->kind == GAME_SKIRMISH && game->chart.count > 1)
        return FAIL(error, "a skirmish has one island");
    if ((game->stage == STAGE_ENCOUNTER) != (game->encounter != NONE))
        return FAIL(error, "there must be an event at that stage, and only then");
    bool dealing = game->stage >= STAGE_DRAFT && game->stage <= STAGE_ENCOUNTER;
    return game->stage == STAGE_BATTLE || dealing == (game->offer_count > 0) ||
           FAIL(error, "the offers do not fit the stage '%s'", stage_id(game->stage));
}

bool game_check(const Game *game, Error *error)
{
    bool good = fields_check(&game_fields, game, "game", error) && check_counts(game, error) &&
                setup_check(&game->first_setup, error) && setup_check(&game->setup, error);
    for (int32_t i = 0; good && i < game->chart.count; i++)
        good = check_island(game, i, error);
    for (int32_t i = 0; good && i < game->visit_count; i++)
        good = check_visit(game, i, error);
    for (int32_t i = 0; good && i < game->offer_count; i++)
        good = fields_check(&offer_fields, &game->offers[i], "offer", error);
    return good;
}

bool game_restore(Game *game, Routes routes, Error *error)
{
    return battle_restore(&game->battle, &game_island(game)->map, routes, error) &&
           (stage_fits_battle(game) ||
            FAIL(error, "the stage '%s' does not fit the battle", stage_id(game->stage)));
}
