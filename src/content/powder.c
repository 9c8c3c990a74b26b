#include "content/powder.h"

/* clang-format off */
const PowderInfo powder_info[POWDER_COUNT] = {
    [POWDER_BROADSIDE] = {"broadside", "Broadside",
        SAYS1("Rakes a long line of lane for ", 50, "% of everyone's health."), TARGET_LINE, 60},
    [POWDER_CARCASS] = {"carcass", "Carcass",
        SAYS1("Takes ", 50, "% of a crowd's health, and sets it and the lane alight."), TARGET_AREA, 25},
    [POWDER_KEG] = {"keg", "Powder keg",
        SAYS1("Waits on the lane, then blasts off ", 70, "% of health."), TARGET_LANE, 29},
    [POWDER_GRAPPLE] = {"grapple", "Grapple",
        SAYS1("Snatches chests back to the hoard, and ", 35, "% of health."), TARGET_AREA, 29},
    [POWDER_RALLY] = {"rally", "Rally",
        SAYS1("One tower fires ", 2, " times as fast for the rest of the wave."), TARGET_TOWER, 0},
    [POWDER_FLARE] = {"flare", "Flare",
        SAYS2("Roots a crowd for ", 30, " turns, and marks it for ", 100, "."), TARGET_AREA, 36},
};
/* clang-format on */

const char *powder_id(int32_t kind)
{
    return kind == NONE ? "none" : powder_info[kind].id;
}
