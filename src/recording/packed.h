/* A JSON value packed into a JSON string: compressed by zlib, and then spelled in base64. */
#ifndef SKERRY_RECORDING_PACKED_H
#define SKERRY_RECORDING_PACKED_H

#include "format/file.h"
#include "format/json.h"

enum { UNPACKED_BYTES_MAX = 8 * MEGABYTE };

/* Frees `value`. NULL if it is too large to be unpacked again. */
json_t *packed_encode(json_t *value);
/* The same for a value that is JSON text already. */
json_t *packed_encode_text(Text plain);

/* As document_parse. Errors start with `name`. */
bool packed_open(Document *document, const json_t *packed, const char *name, Error *error);

#endif
