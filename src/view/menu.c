#include "view/menu.h"

Text *menu_add(Menu *menu)
{
    return &menu->items[menu->count++];
}

void menu_free(Menu *menu)
{
    text_free(&menu->title);
    text_free(&menu->intro);
    for (int32_t i = 0; i < menu->count; i++)
        text_free(&menu->items[i]);
}

/* The line that an item starts on; for `count`, the height of the whole text. */
static int32_t line_of(const Menu *menu, int32_t item, int32_t width)
{
    int32_t line = page_height(text_string(&menu->intro), width);
    for (int32_t i = 0; i < item; i++)
        line += page_height(text_string(&menu->items[i]), width - MENU_NUMBER_WIDTH);
    return line;
}

static int32_t lines_skipped(const Menu *menu, Rect inside)
{
    int32_t overflow = line_of(menu, menu->chosen + 1, inside.width) - inside.height;
    return int_clamp(overflow, 0, line_of(menu, menu->chosen, inside.width));
}

/* The rows of the box that show an item, which are none if it has scrolled out. */
static Rect item_rect(const Menu *menu, int32_t item, Rect inside)
{
    int32_t skipped = lines_skipped(menu, inside);
    int32_t top = line_of(menu, item, inside.width) - skipped;
    int32_t bottom = int_min(line_of(menu, item + 1, inside.width) - skipped, inside.height);
    return (Rect){inside.x, inside.y + top, inside.width, top < 0 ? 0 : bottom - top};
}

Rect menu_frame(const Menu *menu, Rect room)
{
    int32_t width = int_min(menu->width, page_box_inside(room).width);
    int32_t height = int_min(line_of(menu, menu->count, width), page_box_inside(room).height);
    Rect frame = page_box_around((Rect){0, 0, width, height});
    frame.x = room.x + (room.width - frame.width) / 2;
    frame.y = room.y + (room.height - frame.height) / 2;
    return frame;
}

void menu_draw(const Menu *menu, Canvas *canvas, Look look, Rect frame)
{
    Rect inside = page_draw_box(canvas, look, frame, text_string(&menu->title));
    page_draw(canvas, look, inside, text_string(&menu->intro), lines_skipped(menu, inside));
    for (int32_t i = 0; i < menu->count; i++) {
        Rect rows = item_rect(menu, i, inside);
        if (rows.height <= 0)
            continue;
        bool chosen = i == menu->chosen;
        char number[] = {*(chosen ? AS_CHOSEN : AS_KEY), chosen ? '>' : ' ', (char)('1' + i), ' ',
                         0};
        page_draw_line(canvas, look, (Point){rows.x, rows.y}, number);
        if (chosen)
            canvas->cursor = (Point){rows.x, rows.y};
        page_draw(
            canvas, look,
            (Rect){rows.x + MENU_NUMBER_WIDTH, rows.y, rows.width - MENU_NUMBER_WIDTH, rows.height},
            text_string(&menu->items[i]), 0);
    }
}

int32_t menu_pick(const Menu *menu, Rect frame, Point cell)
{
    for (int32_t i = 0; i < menu->count; i++)
        if (rect_contains(item_rect(menu, i, page_box_inside(frame)), cell))
            return i;
    return -1;
}
