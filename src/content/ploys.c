#include "content/ploys.h"

/* clang-format off */
const PloyInfo ploy_info[PLOY_COUNT] = {
    [PLOY_NONE] = {"none", "None", "waits", SAYS("Nothing.")},
    [PLOY_WARD] = {"ward", "Ward", "raises a ward that only powder breaks",
        SAYS1("Shrugs off most damage for ", 70, " turns, or until powder hits.")},
    [PLOY_SALVO] = {"salvo", "Salvo", "aims a salvo at the towers near",
        SAYS1("Stuns the towers near for ", 40, " turns."), .tiles = 3},
    [PLOY_PILFER] = {"pilfer", "Cut purse", "eyes your purse: spend it",
        SAYS1("Takes ", 100, "% of your unspent gold.")},
    [PLOY_DASH] = {"dash", "Dash", "gathers the crew for a dash",
        SAYS1("Hastens everyone near for ", 70, " turns."), .tiles = 5},
    [PLOY_RAISE] = {"raise", "The drowned", "calls up the drowned",
        SAYS1("Raises ", 6, " zombies, and more on later islands.")},
    [PLOY_BOARDERS] = {"boarders", "Boarders", "calls away the boarders",
        SAYS1("Lets out ", 8, " deckhands, and more on later islands.")},
    [PLOY_SMOKE] = {"smoke", "Smoke", "lights a smoke pot",
        SAYS1("Hides everyone near for ", 30, " turns, unless they are spotted."), .tiles = 4},
    [PLOY_LEAP] = {"leap", "Leap", "crouches to leap",
        SAYS1("Leaps ", 10, " tiles along the lane.")},
    [PLOY_THICKET] = {"thicket", "Thicket", "calls the jungle in",
        SAYS("Jungle covers the free ground near, and blocks the guns."), .tiles = 4},
    [PLOY_MEND] = {"mend", "Second wind", "passes round the rum",
        SAYS1("Heals everyone near by ", 35, "%."), .tiles = 4},
    [PLOY_QUAKE] = {"quake", "Landslide", "undermines the high ground",
        SAYS1("Levels the ground near, and stuns its towers for ", 15, " turns."), .tiles = 4},
};
/* clang-format on */
