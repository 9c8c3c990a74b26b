/* --check: a map's figures, its faults by position, and its par. */
#include "cli/commands.h"

#include "cli/maps.h"
#include "cli/output.h"
#include "format/file.h"
#include "map/faults.h"
#include "map/figures.h"
#include "voyage/game.h"

typedef struct {
    int32_t maps, unplayable;
    Error first_fault;
    Text out;
} Check;

static void write_title(const Map *map, Text *out)
{
    const char *seed = map_field(map, "seed");
    text_addf(out, "%s, %dx%d", map_name(map), map->width, map->height);
    if (seed)
        text_addf(out, ", seed %s", seed);
    text_add(out, "\n");
}

static void write_figures(const Map *map, const Routes *routes, Text *out)
{
    Figures figures = figures_measure(map, routes);
    for (int32_t figure = 0; figure < FIGURE_COUNT; figure++) {
        text_addf(out, "  %-13s %6d  %s", figure_info[figure].name, figures.values[figure],
                  figure_info[figure].meaning);
        if (figure == FIGURE_BEST_COVERAGE && figures.values[figure] > 0)
            text_addf(out, ", at %d,%d", figures.best_site.x, figures.best_site.y);
        text_add(out, "\n");
    }
}

static void write_faults(const Faults *faults, Text *out)
{
    for (int32_t i = 0; i < faults->count; i++) {
        Error words = fault_describe(faults->list[i]);
        text_addf(out, "%s: %s\n", fault_info[faults->list[i].kind].fatal ? "fault" : "warning",
                  words.text);
    }
    if (faults->unlisted > 0)
        text_addf(out, "and %d more like these\n", faults->unlisted);
}

static void write_par(const Map *map, Text *out)
{
    Game game;
    if (!game_start_skirmish(&game, map, LEVEL_NORMAL, NONE, NULL))
        return;
    game_finish_work(&game);
    text_addf(out, "  %-13s %6d  chests that the greedy bot keeps, in %d turns\n", "par",
              game.par.chests, game.par.turns);
    if (game.par.chests == 0)
        text_add(out, "warning: the bot cannot stop even the weakest waves here\n");
    game_free(&game);
}

static bool check_map(void *context, const Map *map, bool last, Error *error)
{
    Check *check = context;
    Routes routes = routes_find(map);
    Faults faults = faults_find(map, &routes);
    write_title(map, &check->out);
    write_figures(map, &routes, &check->out);
    routes_free(&routes);
    if (faults.playable)
        write_par(map, &check->out);
    write_faults(&faults, &check->out);
    text_add(&check->out, faults.playable ? "playable\n" : "unplayable\n");
    text_add(&check->out, last ? "" : "\n");
    check->maps++;
    if (!faults.playable && check->unplayable++ == 0)
        check->first_fault = fault_describe(faults.list[0]);
    return output_write(&check->out, error) && output_flush(error);
}

Status command_check(const Options *options, Error *error)
{
    Check check = {0};
    Status status = maps_each(options, check_map, &check, error);
    text_free(&check.out);
    if (status != STATUS_OK || check.unplayable == 0)
        return status;
    const char *name = options->map ? file_label(options->map) : "the island";
    if (check.maps == 1)
        error_set(error, "%s cannot be played: %s", name, check.first_fault.text);
    else
        error_set(error, "%d of %d maps cannot be played", check.unplayable, check.maps);
    return STATUS_FAILED;
}
