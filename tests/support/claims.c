#include "support/claims.h"

#include <stdio.h>

#include "support/test.h"

enum { ROWS_MAX = 512, NUMERALS_MAX = 8 };

/* What the claims for one row have shown. */
typedef struct {
    bool acts, stacks;
    bool read[NUMERALS_MAX];
} Shown;

int32_t was;

static struct {
    ClaimTable table;
    Shown shown[ROWS_MAX];
    Text faults;

    /* Of the claim that is being made. */
    int32_t row, copies;
    int32_t found, first_change;
} claims;

/* NULL past the last. */
static const Effect *row_at(int32_t row)
{
    if (claims.table == CLAIMS_LEVELS)
        return row < level_count() ? &level_info[row] : NULL;
    if (claims.table == CLAIMS_SHIPS)
        return row < ship_count() ? &ship_info[row].rule : NULL;
    if (claims.table == CLAIMS_LAWS)
        return row < law_count() ? &law_info[row].rule : NULL;
    return row < relic_count() ? relic_at(row) : NULL;
}

void claims_begin(ClaimTable table)
{
    text_free(&claims.faults);
    memset(&claims, 0, sizeof claims);
    claims.table = table;
}

static void check_row(int32_t row)
{
    const Effect *effect = row_at(row);
    const Shown *shown = &claims.shown[row];
    if (!shown->acts)
        text_addf(&claims.faults, "%s: no claim shows what it does\n", effect->id);
    else if (effect->sort == SORT_REFIT && !shown->stacks)
        text_addf(&claims.faults, "%s: no claim shows that it stacks\n", effect->id);
    for (int32_t nth = 0; shown->acts && nth < NUMERALS_MAX; nth++)
        if (numeral(effect->description, nth) != NONE && !shown->read[nth])
            text_addf(&claims.faults, "%s: no claim reads said(%d)\n", effect->id, nth);
}

void claims_end(const char *idle)
{
    for (int32_t row = 0; row_at(row); row++)
        if ((row_at(row)->sort == SORT_REFIT) == (claims.table == CLAIMS_REFITS) &&
            !(idle && strcmp(idle, row_at(row)->id) == 0))
            check_row(row);
    if (claims.faults.length == 0)
        return;
    fputs(claims.faults.bytes, stderr);
    fail_msg("some claims do not hold");
}

int32_t said(int32_t nth)
{
    const Effect *effect = row_at(claims.row);
    int32_t figure = numeral(effect->description, nth);
    if (figure == NONE)
        fail_msg("%s has no said(%d): %s", effect->id, nth, effect->description);
    claims.shown[claims.row].read[nth] = true;
    return figure;
}

void claim_stage(const char *id, int32_t copies)
{
    int32_t row = 0;
    while (row_at(row) && strcmp(row_at(row)->id, id) != 0)
        row++;
    if (!row_at(row) || row >= ROWS_MAX)
        fail_msg("there is a claim for %s, but no such row", id);
    claims.row = row;
    claims.copies = copies;
    if (copies == 2) {
        claims.first_change = claims.found - was;
        was = claims.found;
    }
    Setup setup = setup_default();
    if (claims.table == CLAIMS_LEVELS)
        setup.level = copies ? row : int_abs(row - 1);
    if (claims.table == CLAIMS_SHIPS && copies)
        setup.ship = row;
    if (claims.table == CLAIMS_LAWS && copies)
        setup.law = row;
    Held held = {row, .copies = copies};
    drill_begin_as(&setup, &(Relics){&held, claims.table <= CLAIMS_REFITS && copies, 1});
}

void claim_found(int32_t figure)
{
    claims.found = figure;
}

/* A second copy works on a figure that the first has left unrounded. */
static bool is_near(int32_t found, int32_t expected)
{
    return int_abs(found - expected) <= 1 + int_abs(expected) / 100;
}

void claim_check(const char *scene, int32_t expected)
{
    int32_t found = claims.found;
    Shown *shown = &claims.shown[claims.row];
    bool holds = found == expected;
    if (claims.copies == 2)
        holds = is_near(found, expected) || is_near(found, was + claims.first_change);
    if (!holds)
        text_addf(&claims.faults, "%s x%d: %s went from %d to %d, and not to %d\n",
                  row_at(claims.row)->id, claims.copies, scene, was, found, expected);
    *(claims.copies == 2 ? &shown->stacks : &shown->acts) |= found != was;
}
