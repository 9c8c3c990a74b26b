#include "support/heap_flow.h"

#include "base/mem.h"

typedef struct {
    int64_t distance;
    Point at;
} Entry;

typedef struct {
    Entry *entries;
    int32_t count, capacity;
} Heap;

static void heap_push(Heap *heap, Entry entry)
{
    if (heap->count == heap->capacity)
        heap->entries = mem_reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof entry);
    int32_t slot = heap->count++;
    for (; slot > 0 && heap->entries[(slot - 1) / 2].distance > entry.distance;
         slot = (slot - 1) / 2)
        heap->entries[slot] = heap->entries[(slot - 1) / 2];
    heap->entries[slot] = entry;
}

static Entry heap_pop(Heap *heap)
{
    Entry *entries = heap->entries;
    Entry least = entries[0], last = entries[--heap->count];
    int32_t slot = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * slot + 1) {
        if (child + 1 < heap->count && entries[child + 1].distance < entries[child].distance)
            child++;
        if (entries[child].distance >= last.distance)
            break;
        entries[slot] = entries[child];
        slot = child;
    }
    entries[slot] = last;
    return least;
}

static int32_t weight_at(const Map *map, const FlowCosts *costs, int32_t x, int32_t y)
{
    return map_contains(map, (Point){x, y}) ? costs->weights[map->tiles[y * map->width + x]] : 0;
}

void heap_flow(const Map *map, const FlowCosts *costs, const Point *goals, int32_t goal_count,
               int64_t *distances)
{
    for (size_t i = 0; i < map_area(map); i++)
        distances[i] = FLOW_UNREACHED;
    Heap heap = {0};
    for (int32_t i = 0; i < goal_count; i++) {
        if (weight_at(map, costs, goals[i].x, goals[i].y)) {
            distances[map_index(map, goals[i])] = 0;
            heap_push(&heap, (Entry){0, goals[i]});
        }
    }
    while (heap.count > 0) {
        Entry entry = heap_pop(&heap);
        Point at = entry.at;
        if (entry.distance > distances[map_index(map, at)])
            continue;
        int32_t weight = weight_at(map, costs, at.x, at.y);
        for (int32_t side = 0; side < DIRECTIONS; side++) {
            Point next = point_step(at, (Direction)side);
            bool diagonal = side >= DIRECTIONS_STRAIGHT;
            if (!weight_at(map, costs, next.x, next.y) ||
                (diagonal &&
                 !(weight_at(map, costs, next.x, at.y) && weight_at(map, costs, at.x, next.y))))
                continue;
            int64_t distance = entry.distance + weight * (diagonal ? FLOW_DIAGONAL : FLOW_STRAIGHT);
            if (distance < distances[map_index(map, next)]) {
                distances[map_index(map, next)] = distance;
                heap_push(&heap, (Entry){distance, next});
            }
        }
    }
    free(heap.entries);
}
