/* The choices between islands: the draft, and the course on the sea chart. */
#include "screens/scene.h"
#include "screens/screen.h"
#include "view/almanac.h"
#include "view/sea_chart.h"
#include "view/words.h"

enum { DRAFT_WIDTH = 68, CHART_WIDTH = 40 };

static Choice numbered_order(GameVerb verb, int32_t choice)
{
    return (Choice){.run = choice_order, .order = {.verb = verb, .choice = choice}};
}

static void write_offer(Offer offer, Text *out)
{
    text_addf(out, AS_TITLE "%s " AS_GOLD "(%s)\n%s", offer_name(offer),
              offer.tower != NONE ? "tower" : "relic", offer_description(offer));
    if (offer.tower == NONE)
        return;
    const GradeInfo *first = &tower_info[offer.tower].grades[GRADE_FIRST];
    text_addf(out, "\n" AS_DIM "%dg, ", first->cost);
    almanac_figures(&first->figures, out);
}

static void offer_draft(const Play *play, Dialog *dialog)
{
    const Game *game = play_game(play);
    dialog->menu.width = DRAFT_WIDTH;
    dialog->weighty = true;
    text_add(&dialog->menu.title, "Plunder: take one");
    words_aboard(game, &dialog->menu.intro);
    for (int32_t i = 0; i < game_offer_count(game); i++) {
        Text *label = dialog_add(dialog, numbered_order(GAME_PICK, i));
        write_offer(game->offers[i], label);
        text_add(label, i + 1 < game_offer_count(game) ? "\n " : "");
    }
}

static void draw_draft(Play *play, Canvas *canvas)
{
    dialog_draw(play, canvas, scene_draw_backdrop(play, canvas, NULL));
    dialog_draw_keys(play, canvas, NULL, false);
}

static int32_t chosen_course(const Play *play)
{
    const Game *game = play_game(play);
    int32_t courses[CHART_BREADTH];
    int32_t count = chart_courses(&game->chart, game_position(game), courses);
    return courses[int_clamp(play->stance.choice, 0, count - 1)];
}

static void offer_chart(const Play *play, Dialog *dialog)
{
    const Game *game = play_game(play);
    int32_t courses[CHART_BREADTH];
    dialog->menu.width = CHART_WIDTH;
    dialog->weighty = true;
    text_addf(&dialog->menu.title, "Sea chart: island %d of %d", game->visit_count + 1,
              chart_length(&game->chart));
    for (int32_t i = 0, count = chart_courses(&game->chart, game_position(game), courses);
         i < count; i++) {
        const Island *island = &game->chart.islands[courses[i]];
        text_addf(dialog_add(dialog, numbered_order(GAME_SAIL, i)), AS_TITLE "%s" AS_GOLD ": %s",
                  map_name(&island->map), prize_info[island->prize].name);
    }
}

static void draw_preview(const Play *play, Canvas *canvas, Rect frame, int32_t island)
{
    const Game *game = play_game(play);
    Battle preview = game_island_battle(game, island);
    Text page = {0};
    words_island(&game->chart.islands[island], &preview, &page);
    bool roomy = page_height(page.bytes, frame.width) < frame.height;
    page_draw(canvas, play_look(play, canvas), frame, page.bytes, roomy ? -1 : 0);
    text_free(&page);
    battle_free(&preview);
}

/* A column of the graph, the courses and the chosen one's facts, with its map alongside. */
static void draw_chart(Play *play, Canvas *canvas)
{
    enum { ROOM_FOR_GRAPH = 22, MAP_LEAST = 30 };
    const Game *game = play_game(play);
    Look look = play_look(play, canvas);
    int32_t island = chosen_course(play), bottom = canvas->height - 1;
    int32_t width = canvas->width < CHART_WIDTH + MAP_LEAST ? canvas->width : CHART_WIDTH;
    canvas_fill(canvas, canvas_rect(canvas), ' ', look_ink(look, INK_TEXT));
    dialog_draw(play, canvas, (Rect){0, 0, width, CHART_BREADTH + 2});
    int32_t y = CHART_BREADTH + 2;
    if (canvas->height >= ROOM_FOR_GRAPH) {
        sea_chart_draw(canvas, look, (Rect){2, y, width - 2, SEA_CHART_HEIGHT}, game, island);
        y += SEA_CHART_HEIGHT;
    }
    draw_preview(play, canvas, (Rect){1, y, width - 2, bottom - y}, island);
    if (width < canvas->width)
        sea_chart_draw_map(canvas, look, (Rect){width, 0, canvas->width - width, bottom},
                           &game->chart.islands[island].map);
    dialog_draw_keys(play, canvas, NULL, true);
}

const Screen draft_screen = {draw_draft, offer_draft, NULL};
const Screen chart_screen = {draw_chart, offer_chart, NULL};
