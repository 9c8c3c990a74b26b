#include "view/drawings.h"

#include <string.h>

#include "base/mem.h"

typedef const char *const Scene[SCENE_HEIGHT];
typedef const char *const Emblem[EMBLEM_HEIGHT];

/* The rows of a scene from this one down are timber, and those above are sail or wall. */
enum { HULL_ROW = 5 };

/* clang-format off */
static const struct {
    const char *id;
    Scene scene;
} ships[] = {
    {"sloop", {
        "             |>",
        "            /|\\",
        "          /  | \\",
        "        /    |  \\",
        "      /______|___\\__",
        "     \\__o___o___o__/",
        "~~ ~~~\\___________/~~~~ ~~ ~~"}},
    {"fireship", {
        "         *  (    )   *",
        "        ( * |)  (| * )",
        "         )_)|_) )|_)(",
        "        )___|__)_|___)",
        "     _*_/\\__|_/\\_|__/\\_*_",
        "     \\_[x]_[x]_[x]_[x]__/",
        "~~ ~~~\\________________/~~ ~~"}},
    {"dredger", {
        "          |>       _.-o",
        "          |    _.-'   |",
        "     __   |_.-'       |",
        "    |[]|  |/         \\_/",
        "   _|__|__|____.:::._ :",
        "   \\_=_=_=_=_=_=_=__/ .",
        "~~~~\\______________/~~~~~ ~~~"}},
    {"merchantman", {
        "        |>    |>    |>",
        "       (_)   (__)  (_)",
        "      (___) (____)(___)",
        "  ___(_____(______)____)",
        " |ooo|__|_$$_$|_$$__|____--",
        "  \\__o___o___o___o___o__/",
        "~~~\\___________________/~~ ~~"}},
    {"whaler", {
        "           |>",
        "      |   [_]",
        "     )_)  )|_)         \\ /",
        "    )___))_|__) o--->   V",
        "   ___|____|___/|       |\\",
        "   \\_U___U___U__/      /  )",
        "~~~~\\__________/~~~ ~~(___)~~"}},
    {"ghost", {
        "   .      |-    .  |-",
        "         /:|\\     /|:\\    .",
        "        /: | :\\  /:| .\\",
        "  .    /,/\\|/\\,\\/,\\|/\\,\\",
        "     .--_ _|__ ____|_ __.--",
        "      \\_ x __ x _ x __ /",
        "~ ~  ~ '. . .  . . . .'  ~  ~"}},
};

static Scene wreck = {
    "                  v",
    "         v",
    "             /\\",
    "            / /'-.",
    "      _    / /_.-'",
    "     \\ '-./ /       _",
    "~~ ~~~\\_o__'-.~~~~~[$]~~ ~~~~"};

static Scene port = {
    "  -*-              v",
    "  |_|     ___          v",
    "  | |  /\\/___\\ /\\      |>",
    "  |_| /__\\_[]_/__\\    /|\\",
    "  | | |[]| [] |[]|   /_|_\\",
    " =#=#=#=#=#=#=#=#=#  \\___/",
    "~~|~~~|~~~|~~~|~~~|~~~~~~~ ~~"};

static Emblem family_emblems[FAMILY_COUNT + 1] = {
    [FAMILY_FIRE] =
    {"    ) (",
     "  (  )  )",
     "   \\(_)/"},
    [FAMILY_FEAR] =
    {"   .---.",
     "  ( o o )",
     "   |\"\"\"|"},
    [FAMILY_HEIGHT] =
    {"    /\\",
     "   /  \\/\\",
     "  /   /  \\"},
    [FAMILY_GOLD] =
    {"   _____",
     "  /$$$$$\\",
     "  |__o__|"},
    [FAMILY_THIEVES] =
    {"    \\_/",
     "   / $ \\",
     "  (_____)"},
    [FAMILY_SPADEWORK] =
    {"    -+-",
     "    _|_",
     " ..:\\_/:.."},
    [FAMILY_POWDER] =
    {"    _.-*",
     "  (=====)",
     "  (=====)"},
    [FAMILY_GUNNERY] =
    {"   _____",
     " o(_____] *",
     "   (+)"},
    [FAMILY_OF_REFITS] =
    {" <=======]",
     "    ) (",
     "  _/___\\_"},
};

static Emblem tower_emblem =
    {"  |_|_|_|",
     "   | n |",
     "  _|___|_"};

static Emblem order_emblem =
    {"   \\ | /",
     "  -- * --",
     "   / | \\"};
/* clang-format on */

/* Water and treasure have their own inks, wherever they are. */
static void draw_row(Canvas *canvas, Look look, Point at, const char *row, Ink ink)
{
    for (; *row; row++, at.x++) {
        Ink own = *row == '~' ? INK_KEY : *row == '*' || *row == '$' ? INK_GOLD : ink;
        if (*row != ' ')
            canvas_put(canvas, at, *row, look_ink(look, own));
    }
}

static void draw_scene(Canvas *canvas, Look look, Point at, Scene scene, Ink upper, Ink lower)
{
    for (int32_t y = 0; y < SCENE_HEIGHT; y++)
        draw_row(canvas, look, (Point){at.x, at.y + y}, scene[y], y >= HULL_ROW ? lower : upper);
}

static Ink ink_of_family(Family family)
{
    return family == FAMILY_OF_REFITS ? INK_KEY : (Ink)(INK_FAMILY + (int32_t)family);
}

/* A ship with no drawing of her own is drawn as the first. */
void drawing_of_ship(Canvas *canvas, Look look, Point at, int32_t ship)
{
    int32_t index = COUNT_OF(ships) - 1;
    while (index > 0 && strcmp(ships[index].id, ship_id(ship)) != 0)
        index--;
    draw_scene(canvas, look, at, ships[index].scene, INK_TITLE,
               ink_of_family(ship_info[ship].family));
}

void drawing_of_wreck(Canvas *canvas, Look look, Point at)
{
    draw_scene(canvas, look, at, wreck, INK_DIM, INK_DIM);
}

void drawing_of_port(Canvas *canvas, Look look, Point at)
{
    draw_scene(canvas, look, at, port, INK_TEXT, ink_of_family(FAMILY_SPADEWORK));
}

void drawing_of_offer(Canvas *canvas, Look look, Point at, const Offer *offer)
{
    const char *const *emblem = offer->tower != NONE ? tower_emblem : order_emblem;
    Ink ink = INK_GOOD;
    if (offer->relic != NONE) {
        emblem = family_emblems[relic_family(offer->relic)];
        ink = ink_of_family(relic_family(offer->relic));
    }
    for (int32_t y = 0; y < EMBLEM_HEIGHT; y++)
        draw_row(canvas, look, (Point){at.x, at.y + y}, emblem[y], ink);
}
