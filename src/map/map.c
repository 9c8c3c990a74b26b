#include "map/map.h"

#include <string.h>

#include "base/hash.h"
#include "base/mem.h"

Map map_new(int32_t width, int32_t height)
{
    Map map = {.width = width, .height = height};
    map.tiles = mem_zeroed(map_area(&map), 1);
    map.marks = memset(mem_resize(NULL, map_area(&map), 1), ' ', map_area(&map));
    return map;
}

Map map_clone(const Map *map)
{
    Map copy = *map;
    copy.tiles = mem_clone(map->tiles, map_area(map), 1);
    copy.marks = mem_clone(map->marks, map_area(map), 1);
    copy.fields = mem_clone(map->fields, (size_t)map->field_count, sizeof *map->fields);
    return copy;
}

void map_free(Map *map)
{
    free(map->tiles);
    free(map->marks);
    free(map->fields);
    *map = (Map){0};
}

bool map_equal(const Map *a, const Map *b)
{
    if (a->width != b->width || a->height != b->height || a->field_count != b->field_count)
        return false;
    for (int32_t i = 0; i < a->field_count; i++) {
        const char *value = map_field(b, a->fields[i].key);
        if (!value || strcmp(value, a->fields[i].value) != 0)
            return false;
    }
    return memcmp(a->tiles, b->tiles, map_area(a)) == 0 &&
           memcmp(a->marks, b->marks, map_area(a)) == 0;
}

static MapField *find_field(const Map *map, const char *key)
{
    for (int32_t i = 0; i < map->field_count; i++)
        if (strcmp(map->fields[i].key, key) == 0)
            return &map->fields[i];
    return NULL;
}

const char *map_field(const Map *map, const char *key)
{
    const MapField *field = find_field(map, key);
    return field ? field->value : NULL;
}

void map_set_field(Map *map, const char *key, const char *value)
{
    MapField line;
    text_escape(line.key, sizeof line.key, key);
    text_escape(line.value, sizeof line.value, value);
    MapField *field = find_field(map, line.key);
    if (!field) {
        map->fields = mem_resize(map->fields, (size_t)map->field_count + 1, sizeof line);
        field = &map->fields[map->field_count++];
    }
    *field = line;
}

const char *map_name(const Map *map)
{
    const char *name = map_field(map, "name");
    return name && *name ? name : "Uncharted Isle";
}

int32_t map_ground_cost(const Map *map)
{
    const char *text = map_field(map, "ground-cost");
    int32_t cost;
    return text && text_to_int(text, 1, GROUND_COST_MAX, &cost) ? cost : GROUND_COST_DEFAULT;
}

uint64_t map_seed(const Map *map)
{
    const char *text = map_field(map, "seed");
    Seed seed;
    if (text && seed_parse(&seed, text, NULL))
        return seed_hash(&seed);
    return hash_bytes(hash_int(HASH_START, map->width), map->tiles, map_area(map));
}

int32_t map_next(const Map *map, Tile tile, int32_t from)
{
    const uint8_t *found = memchr(map->tiles + from, (int)tile, map_area(map) - (size_t)from);
    return found ? (int32_t)(found - map->tiles) : -1;
}

bool map_is_shore(const Map *map, Point at)
{
    for (int32_t side = 0; side < DIRECTIONS_STRAIGHT; side++)
        if (tile_is_water(map_tile(map, point_step(at, (Direction)side))))
            return true;
    return false;
}
