#include "view/pieces.h"

#include <ctype.h>

#include "base/mem.h"
#include "battle/order.h"
#include "battle/query.h"

static void put(const Board *board, Point tile, const char *pair, Ink ink)
{
    board_put(board, tile, pair, look_ink(board->look, ink));
}

static bool is_open_water(const Map *map, Point at)
{
    return map_contains(map, at) && tile_is_water(map_tile(map, at));
}

/* A hull of two tiles at the first mooring that has room, under a sail if that fits too. */
static void draw_boat(const Board *board, Point dock)
{
    static const Point moorings[] = {{1, 0}, {-2, 0}, {0, 1}, {-1, 1}, {0, -1}, {-1, -1}};
    for (int32_t i = 0; i < COUNT_OF(moorings); i++) {
        Point stern = point_add(dock, moorings[i]), bow = point_step(stern, EAST);
        if (!is_open_water(board->map, stern) || !is_open_water(board->map, bow))
            continue;
        /* Where one tile is wide enough for the hull, it takes the one next to the dock. */
        bool wide = board->isometric || board->zoom > 1;
        Point hull = wide && moorings[i].x < 0 ? bow : stern;
        Point sail = point_step(bow, NORTH);
        board_label(board, hull, "\\__/", look_ink(board->look, INK_BOAT));
        if (!wide && is_open_water(board->map, sail))
            board_write(board, sail, "|>");
        return;
    }
}

static void draw_patch(const Board *board, const Patch *patch)
{
    if (patch->kind == PATCH_TAR)
        put(board, patch->at, "::", INK_TAR);
    else if (patch->left > 0)
        put(board, patch->at, "}{", INK_FIRE);
    else
        put(board, patch->at, "..", INK_TAR);
}

/* A keg lies until it is lit. Any other order is about to go off. */
static void draw_charge(const Board *board, const Charge *charge)
{
    if (charge->fuse == 0)
        put(board, charge->at, "O~", INK_KEG);
    else
        put(board, charge->at, charge->kind == POWDER_KEG ? "O*" : "**", INK_BLAST);
}

void pieces_draw_ground(const Board *board, const Battle *battle)
{
    int32_t count;
    const Crew *crews = battle_crews(battle, battle->wave, &count);
    for (int32_t i = 0; i < count && !battle_is_over(battle); i++)
        if (crews[i].route != NONE)
            draw_boat(board, crews[i].from);
    for (PatchKind kind = 0; kind < PATCH_COUNT; kind++)
        for (int32_t i = 0; i < battle->patches.count; i++)
            if (battle->patches.items[i].kind == (int32_t)kind)
                draw_patch(board, &battle->patches.items[i]);
    for (int32_t i = 0; i < battle->undos.count; i++)
        if (battle->undos.items[i].verb == VERB_DIG)
            put(board, battle->undos.items[i].tower.at, "><", INK_TREASURE);
    for (int32_t i = 0; i < battle->charges.count; i++)
        draw_charge(board, &battle->charges.items[i]);
    char chests = battle->hoard > 9 ? '$' : (char)('0' + battle->hoard);
    put(board, battle->routes->hoard, (char[]){'$', chests}, INK_TREASURE);
}

static Ink tower_ink(const Tower *tower, const Sparks *sparks)
{
    if (tower->kind == TOWER_BARRICADE)
        return INK_BARRICADE;
    if (tower->stun > 0)
        return INK_TOWER_STUNNED;
    if (tower->rallied)
        return INK_TOWER_RALLIED;
    return sparks && sparks_flash_at(sparks, tower->at) ? INK_TOWER_FIRING : INK_TOWER;
}

static void draw_tower(const Board *board, const Tower *tower, const Sparks *sparks)
{
    char pair[2] = {tower_info[tower->kind].initial, (char)('0' + grade_level(tower->grade))};
    if (tower->rallied)
        pair[1] = '!';
    put(board, tower->at, pair, tower_ink(tower, sparks));
    int32_t marines = tower_marines(tower);
    if (marines > 0 && !point_equal(tower->post, tower->at))
        put(board, tower->post, marines > 1 ? "@@" : "@ ", INK_MARINE);
}

static Ink pirate_ink(const Pirate *pirate)
{
    if (pirate->chests > 0)
        return INK_THIEF;
    if (pirate_is(pirate, STATUS_WARD))
        return INK_WARD;
    if (pirate->kind >= CAPTAIN_FIRST)
        return INK_CAPTAIN;
    if (pirate_is(pirate, STATUS_BURN))
        return INK_FIRE;
    if (pirate_is(pirate, STATUS_PANIC))
        return INK_PIRATE_PANICKED;
    if (pirate->health <= pirate->full_health / 3)
        return INK_PIRATE_DYING;
    return pirate->health < pirate->full_health ? INK_PIRATE_HURT : INK_PIRATE;
}

/* A thief is his chest, and an elite or a boss has a capital. */
static char pirate_glyph(const Pirate *pirate)
{
    char initial = pirate_info[pirate->kind].initial;
    if (pirate->chests > 0)
        return '$';
    bool capital = pirate->elite != ELITE_NONE || pirate_kind_is_boss(pirate->kind);
    return (char)(capital ? toupper(initial) : initial);
}

static Point board_place(const Pirate *pirate)
{
    enum { PER_PART = FINE / BOARD_FINE };
    return (Point){pirate->fine.x / PER_PART, pirate->fine.y / PER_PART};
}

/* A captain is three cells wide, and a flagship has a hull and sails. A ward is a ring round him.
 */
static void draw_boss(const Board *board, const Pirate *boss)
{
    Style style = look_ink(board->look, pirate_ink(boss));
    bool warded = pirate_is(boss, STATUS_WARD), ship = boss->kind >= FLAGSHIP_FIRST;
    Text shape = {0};
    text_addf(&shape,
              ship     ? warded ? "(\\_%c_/)" : "\\_%c_/"
              : warded ? "(%c)"
                       : "<%c>",
              pirate_glyph(boss));
    board_put_word(board, board_place(boss), 0, shape.bytes, style);
    if (ship)
        board_put_word(board, board_place(boss), 1, "/|\\", look_ink(board->look, INK_PIRATE));
    text_free(&shape);
}

static void draw_pirate(const Board *board, const Pirate *pirate)
{
    Ink ink = pirate_ink(pirate);
    Style style = look_ink(board->look, ink);
    if (pirate->elite != ELITE_NONE && ink >= INK_PIRATE && ink <= INK_PIRATE_PANICKED)
        style.bg = look_ink(board->look, INK_ELITE).bg;
    if (board->look.tier == COLORS_NONE && pirate->health < pirate->full_health)
        style.flags |= STYLE_UNDERLINE;
    board_put_cell(board, board_place(pirate), pirate_glyph(pirate), style);
}

/* Thieves and bosses are drawn last, so that no crowd can hide them. Smoke gives a pirate away. */
static void draw_pirates(const Board *board, const Battle *battle, bool notable)
{
    for (int32_t i = 0; i < battle->pirates.count; i++) {
        const Pirate *pirate = &battle->pirates.items[i];
        if (notable != (pirate->chests > 0 || pirate->kind >= CAPTAIN_FIRST))
            continue;
        if (!pirate_is_hidden(battle, pirate))
            (pirate_kind_is_boss(pirate->kind) ? draw_boss : draw_pirate)(board, pirate);
        else if (pirate_is(pirate, STATUS_VEIL))
            put(board, pirate_tile(pirate), "@%", INK_SMOKE);
    }
}

static void draw_shell(const Board *board, const Shell *shell)
{
    Point from = board_middle(shell->from), span = point_sub(board_middle(shell->to), from);
    int32_t flight = int_max(shell->flight, 1), flown = flight - shell->left;
    if (flown > 0)
        board_write_cell(
            board, point_add(from, (Point){span.x * flown / flight, span.y * flown / flight}), 'o');
}

void pieces_draw_standing(const Board *board, const Battle *battle, const Sparks *sparks)
{
    for (int32_t i = 0; i < battle->shells.count; i++)
        draw_shell(board, &battle->shells.items[i]);
    for (int32_t i = 0; i < battle->towers.count; i++)
        draw_tower(board, &battle->towers.items[i], sparks);
    for (int32_t i = 0; i < battle->dropped.count; i++)
        put(board, battle->dropped.items[i], "$ ", INK_TREASURE);
    draw_pirates(board, battle, false);
    draw_pirates(board, battle, true);
}
