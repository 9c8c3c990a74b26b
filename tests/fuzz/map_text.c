/* Whatever loads as map text must dump as text that loads the same, and must draw and play. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "battle/order.h"
#include "format/map_json.h"
#include "format/map_text.h"
#include "view/picture.h"

/* A `size` line makes a huge map of a tiny input, and time spent on its sea finds nothing. */
enum { AREA_MAX = 48 * 48, TURNS = 150, SITES_TRIED = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_round_trip(const Map *map)
{
    Text first = {0}, second = {0};
    Map loaded;
    map_text_write(map, &first);
    if (!map_text_parse(&loaded, first.bytes, NULL))
        abort();
    map_text_write(&loaded, &second);
    if (strcmp(first.bytes, second.bytes) != 0 || map_seed(map) != map_seed(&loaded))
        abort();
    text_free(&first);
    text_free(&second);
    map_free(&loaded);
}

/* map_text_update checks its own result, so this looks only for crashes. */
static void update(const uint8_t *bytes, size_t size, const Map *map)
{
    Text old = {0}, updated = {0};
    Map changed = map_clone(map);
    text_add_bytes(&old, (const char *)bytes, size);
    map_set_tile(&changed, (Point){0, 0}, (Tile)(size % TILE_COUNT));
    map_set_field(&changed, "name", "Changed");
    map_text_update(&old, &changed, &updated);
    map_free(&changed);
    text_free(&old);
    text_free(&updated);
}

static void check_json(const Map *map)
{
    char *line;
    size_t length;
    FILE *file = open_memstream(&line, &length);
    map_json_print(map, true, file);
    fclose(file);
    json_t *parsed = json_loadb(line, length, 0, NULL);
    if (!parsed)
        abort();
    json_decref(parsed);
    free(line);
}

static bool check_lines(void *context, const Text *lines)
{
    (void)context;
    if (strchr(text_string(lines), '\033'))
        abort();
    return true;
}

static void play(const Map *map)
{
    Setup setup = setup_default();
    Battle battle;
    if (!battle_start(&battle, map, &setup, NULL))
        return;
    for (int32_t index = 0; index < int_min(SITES_TRIED, (int32_t)map_area(map)); index++) {
        Order build = order_build(setup.kit[index % setup.kit_count], map_point(map, index));
        order_apply(&battle, &build, NULL, NULL);
    }
    for (int32_t turn = 0; turn < TURNS; turn++) {
        order_apply(&battle, &(Order){.verb = VERB_LAUNCH}, NULL, NULL);
        battle_step(&battle, NULL);
    }
    battle_free(&battle);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Lines lines = {.file = fmemopen((void *)bytes, size, "r"), .name = "input"};
    Map map;
    Error error;
    while (lines.file && !lines.ended && map_text_read(&map, &lines, &error)) {
        if (map_area(&map) <= AREA_MAX) {
            check_round_trip(&map);
            update(bytes, size, &map);
            check_json(&map);
            picture_print(&map, (PictureView)(size % 4), (Look){0}, check_lines, NULL);
            play(&map);
        }
        map_free(&map);
    }
    if (lines.file)
        fclose(lines.file);
    lines_free(&lines);
    return 0;
}
