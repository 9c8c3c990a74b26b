#include "screens/panel.h"

#include "view/board.h"
#include "view/words.h"
#include "view/words_island.h"

enum { COLUMNS_LEAST = 28, COLUMNS_MOST = 48 };

static int32_t room_beside_map(const Viewer *viewer)
{
    int32_t spare = board_spare_columns(&viewer_battle(viewer)->map, board_area(viewer->area));
    return spare >= COLUMNS_LEAST ? int_min(spare, COLUMNS_MOST) : 0;
}

int32_t panel_columns(const Viewer *viewer)
{
    return viewer->options.panel_toggled ? 0 : room_beside_map(viewer);
}

bool panel_covers_map(const Viewer *viewer)
{
    return viewer->options.panel_toggled && room_beside_map(viewer) == 0;
}

bool panel_is_shown(const Viewer *viewer)
{
    return panel_columns(viewer) > 0 || panel_covers_map(viewer);
}

static void write_forecast(const Viewer *viewer, Text *out)
{
    const Forecast *forecast = match_forecast(viewer->match);
    if (!forecast)
        return;
    text_add(out, "Forecast: ");
    words_verdict(forecast, BREVITY_FULL, false, out);
    if (forecast->tally.reached > 0)
        text_addf(out, AS_TEXT ". At the hoard: %s", forecast_culprits(forecast).text);
    text_add(out, AS_TEXT ". ");
    if (forecast_has_margin(forecast, viewer_battle(viewer)))
        words_margin(&forecast->margin, out);
    text_add(out, "\n");
}

/* Appends the body under its heading, unless it is empty, and then frees it. */
static void write_section(const char *heading, Text *body, Text *out)
{
    if (body->length > 0)
        text_addf(out, "\n" AS_GOLD "%s\n%s", heading, body->bytes);
    text_free(body);
}

static void write_log(const EventLog *log, Text *out)
{
    for (int32_t i = log->count - 1; i >= int_max(log->count - LOG_LINES, 0); i--)
        text_addf(out, AS_DIM "- \t%s\n", log->lines[i % LOG_LINES].bytes);
}

static void write_page(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    Text body = {0};
    words_manifest(battle, battle->wave, out);
    write_forecast(viewer, out);
    words_island_terms(battle, &body);
    write_section(map_name(&battle->map), &body, out);
    words_later_waves(battle, &body);
    write_section("Later waves and tides", &body, out);
    if (battle->phase == PHASE_BUILD)
        words_towers_work(battle, &body);
    write_section("Damage in the last wave", &body, out);
    text_add(out, "\n");
    words_stores(viewer_game(viewer), MEDIUM_PLAIN, out);
    text_add(out, "\n");
    words_build_names(viewer_game(viewer), out);
    words_relics(viewer_game(viewer), &body);
    write_section("Relics and rules", &body, out);
    write_log(&viewer->log, &body);
    write_section("Log, newest first", &body, out);
}

void panel_draw(Viewer *viewer, Canvas *canvas, Rect frame)
{
    Text page = {0}, title = {0};
    write_page(viewer, &page);
    Rect inside = page_box_inside(frame);
    int32_t hidden = page_height(page.bytes, inside.width) - inside.height;
    viewer->options.panel_scroll = int_clamp(viewer->options.panel_scroll, 0, hidden);
    text_add(&title, "Manifest");
    /* In a recording the paging keys skip waves. */
    if (hidden > 0 && viewer->match->driver != DRIVER_RECORDING)
        text_addf(&title, AS_KEY "  %s %s" AS_DIM " more", viewer_key(viewer, ACTION_PAGE_UP),
                  viewer_key(viewer, ACTION_PAGE_DOWN));
    page_draw_box(canvas, viewer_look(viewer, canvas), frame, title.bytes);
    page_draw(canvas, viewer_look(viewer, canvas), inside, page.bytes,
              viewer->options.panel_scroll);
    text_free(&page);
    text_free(&title);
}
