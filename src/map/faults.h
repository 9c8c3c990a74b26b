/* What is wrong with a map, and where. */
#ifndef SKERRY_MAP_FAULTS_H
#define SKERRY_MAP_FAULTS_H

#include "map/routes.h"

typedef enum {
    FAULT_TOO_LARGE,
    FAULT_NO_HOARD,
    FAULT_EXTRA_HOARD,
    FAULT_NO_DOCK,
    FAULT_HOARD_WALLED_OFF,
    FAULT_DOCK_WALLED_OFF,
    FAULT_EXTRA_DOCK,
    FAULT_INLAND_DOCK,
    FAULT_BROKEN_LANE,
    FAULT_SHORTCUT,
    FAULT_DEAD_END,
    FAULT_STRAY_LANE,
    FAULT_NO_GROUND,
    FAULT_KINDS,
} FaultKind;

typedef struct {
    const char *key; /* in JSON */
    bool fatal;      /* the map cannot be played; the others are warnings */
    bool placed;     /* it has a position */
    const char *text;
} FaultInfo;

extern const FaultInfo fault_info[FAULT_KINDS];

typedef struct {
    FaultKind kind;
    Point at;
} Fault;

enum { FAULTS_OF_A_KIND_MAX = 20 };

typedef struct {
    Fault list[FAULT_KINDS * FAULTS_OF_A_KIND_MAX]; /* the fatal ones first */
    int32_t count;
    int32_t unlisted; /* those past FAULTS_OF_A_KIND_MAX */
    int32_t counts[FAULT_KINDS];
    bool playable;
} Faults;

Faults faults_find(const Map *map, const Routes *routes);

/* In words, with its position: "the dock at 3,4 touches no water". */
Error fault_describe(Fault fault);

/* False, with the reason, if the map cannot be played. One that is too large is refused at once. */
bool map_playable(const Map *map, Error *error);

#endif
