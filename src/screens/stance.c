#include "screens/stance.h"

#include "base/mem.h"
#include "battle/query.h"
#include "view/almanac.h"
#include "view/menu.h"

static const struct {
    const char *name;
    size_t offset;
    int32_t most;
} fields[] = {
    {"x", offsetof(Stance, cursor.x), MAP_PLAY_SIDE_MAX},
    {"y", offsetof(Stance, cursor.y), MAP_PLAY_SIDE_MAX},
    {"slot", offsetof(Stance, slot), KIT_MAX},
    {"speed", offsetof(Stance, speed), SPEED_INSTANT},
    {"overlay", offsetof(Stance, overlay), OVERLAY_COVERAGE},
    {"isometric", offsetof(Stance, isometric), 1},
    {"panel", offsetof(Stance, panel), 1},
    {"card", offsetof(Stance, card), 1},
    {"help", offsetof(Stance, help), 1},
    {"choice", offsetof(Stance, choice), MENU_ITEMS_MAX - 1},
    {"chapter", offsetof(Stance, chapter), CHAPTER_COUNT},
    {"scroll", offsetof(Stance, scroll), INT16_MAX},
};

static int32_t *field_of(Stance *stance, int32_t field)
{
    return (int32_t *)((char *)stance + fields[field].offset);
}

void stance_store(const Stance *stance, Notes *notes)
{
    Stance copy = *stance;
    for (int32_t i = 0; i < COUNT_OF(fields); i++)
        notes_set(notes, fields[i].name, *field_of(&copy, i));
}

void stance_load(Stance *stance, const Notes *notes, const Battle *battle)
{
    Point cursor = stance->cursor;
    for (int32_t i = 0; i < COUNT_OF(fields); i++) {
        int32_t *field = field_of(stance, i);
        *field = notes_get(notes, fields[i].name, 0, fields[i].most, *field);
    }
    if (!map_contains(&battle->map, stance->cursor))
        stance->cursor = cursor;
    if (!battle_tower_at(battle, stance->cursor))
        stance->card = false;
}
