#include "screens/foresight.h"
#include "screens/hud.h"
#include "view/words.h"

static void write_waves(const Play *play, Text *out)
{
    const Battle *battle = play_battle(play);
    words_manifest(battle, battle->wave, out);
    if (foresight_forecast(play)) {
        text_add(out, "Forecast: ");
        words_forecast(&play->forecast, true, out);
        text_add(out, "\n");
    }
    if (battle->wave + 1 < battle->waves.count)
        text_add(out, "\n" AS_GOLD "Later waves and tides\n");
    words_later_waves(battle, out);
}

static void write_log(const Play *play, Text *out)
{
    if (play->log_count > 0)
        text_add(out, "\n" AS_GOLD "Log, newest first\n");
    for (int32_t i = play->log_count - 1; i >= int_max(play->log_count - LOG_LINES, 0); i--)
        text_addf(out, AS_DIM "- \t%s\n", play->log[i % LOG_LINES].bytes);
}

void panel_draw(Play *play, Canvas *canvas, Rect frame)
{
    Text page = {0}, title = {0};
    write_waves(play, &page);
    Text rules = {0};
    words_relics(play_game(play), &rules);
    if (rules.length > 0)
        text_addf(&page, "\n" AS_GOLD "Relics and rules\n%s", rules.bytes);
    text_free(&rules);
    write_log(play, &page);

    Rect inside = page_box_inside(frame);
    int32_t hidden = page_height(page.bytes, inside.width) - inside.height;
    play->stance.scroll = int_clamp(play->stance.scroll, 0, hidden);
    text_add(&title, "Manifest");
    if (hidden > 0 && !play->replaying)
        text_addf(&title, AS_KEY "  %s %s" AS_DIM " more", play_key(play, ACTION_PAGE_UP),
                  play_key(play, ACTION_PAGE_DOWN));
    page_draw_box(canvas, play_look(play, canvas), frame, title.bytes);
    page_draw(canvas, play_look(play, canvas), inside, page.bytes, play->stance.scroll);
    text_free(&page);
    text_free(&title);
}
