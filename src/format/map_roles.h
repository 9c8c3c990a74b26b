/*
 * Finds the header and the picture among a map's lines. The picture is one block of rows: all above
 * and below it is text, and a line that could be either is an error.
 */
#ifndef SKERRY_FORMAT_MAP_ROLES_H
#define SKERRY_FORMAT_MAP_ROLES_H

#include "format/map_section.h"

/* Gives each line its role, and fills in the header, size, margin and top. Every row is checked. */
bool section_assign_roles(Section *section, Error *error);

/* A line without its margin. */
const char *section_content(const Section *section, int32_t index);

#endif
