/* A battle's routes as JSON: each is its tiles, so that no route finder is needed to read it. */
#ifndef SKERRY_FORMAT_ROUTE_JSON_H
#define SKERRY_FORMAT_ROUTE_JSON_H

#include "format/json.h"
#include "map/routes.h"

json_t *routes_encode(const Routes *routes);

/* The caller frees the result, even if the document has a fault. */
Routes routes_decode(Node list, const Map *map);

#endif
