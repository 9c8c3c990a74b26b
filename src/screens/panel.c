#include "screens/panel.h"

#include "view/board.h"
#include "view/words.h"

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

static void write_waves(const Viewer *viewer, Text *out)
{
    const Battle *battle = viewer_battle(viewer);
    words_manifest(battle, battle->wave, out);
    if (match_forecast(viewer->match)) {
        words_forecast(match_forecast(viewer->match), out);
        text_add(out, "\n");
    }
    if (battle->wave + 1 < battle->waves.count)
        text_add(out, "\n" AS_GOLD "Later waves and tides\n");
    words_later_waves(battle, out);
}

static void write_log(const EventLog *log, Text *out)
{
    if (log->count > 0)
        text_add(out, "\n" AS_GOLD "Log, newest first\n");
    for (int32_t i = log->count - 1; i >= int_max(log->count - LOG_LINES, 0); i--)
        text_addf(out, AS_DIM "- \t%s\n", log->lines[i % LOG_LINES].bytes);
}

void panel_draw(Viewer *viewer, Canvas *canvas, Rect frame)
{
    Text page = {0}, title = {0};
    write_waves(viewer, &page);
    Text rules = {0};
    words_relics(viewer_game(viewer), &rules);
    if (rules.length > 0)
        text_addf(&page, "\n" AS_GOLD "Relics and rules\n%s", rules.bytes);
    text_free(&rules);
    write_log(&viewer->log, &page);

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
