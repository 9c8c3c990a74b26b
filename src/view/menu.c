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

int32_t menu_height(const Menu *menu, int32_t width)
{
    return line_of(menu, menu->count, width);
}

Rect menu_place(const Menu *menu, Rect frame, int32_t item)
{
    Rect inside = page_box_inside(frame);
    int32_t skipped = lines_skipped(menu, inside);
    int32_t top = line_of(menu, item, inside.width) - skipped;
    int32_t bottom = int_min(line_of(menu, item + 1, inside.width) - skipped, inside.height);
    return (Rect){inside.x, inside.y + top, inside.width, top < 0 ? 0 : bottom - top};
}

Rect menu_frame(const Menu *menu, Rect room)
{
    int32_t width = int_min(menu->width, page_box_inside(room).width);
    int32_t height = int_min(menu_height(menu, width), page_box_inside(room).height);
    Rect frame = page_box_around((Rect){0, 0, width, height});
    frame.x = room.x + (room.width - frame.width) / 2;
    frame.y = room.y + (room.height - frame.height) / 2;
    return frame;
}

static void draw_scroll_cues(const Menu *menu, Canvas *canvas, Look look, Rect frame)
{
    Rect inside = page_box_inside(frame);
    int32_t skipped = lines_skipped(menu, inside), x = frame.x + frame.width - 2;
    if (skipped > 0)
        page_draw_line(canvas, look, (Point){x, frame.y}, AS_KEY "^");
    if (skipped + inside.height < menu_height(menu, inside.width))
        page_draw_line(canvas, look, (Point){x - 7, frame.y + frame.height - 1}, AS_KEY " more v");
}

void menu_draw_item(const Menu *menu, int32_t item, Canvas *canvas, Look look, Rect rows)
{
    if (rows.height <= 0)
        return;
    bool chosen = item == menu->chosen;
    char digit = item < MENU_DIGITS ? (char)('1' + item) : ' ';
    page_draw_line(canvas, look, (Point){rows.x, rows.y},
                   (char[]){*(chosen ? AS_CHOSEN : AS_KEY), chosen ? '>' : ' ', digit, ' ', 0});
    if (chosen)
        canvas->cursor = (Point){rows.x, rows.y};
    page_draw(
        canvas, look,
        (Rect){rows.x + MENU_NUMBER_WIDTH, rows.y, rows.width - MENU_NUMBER_WIDTH, rows.height},
        text_string(&menu->items[item]), 0);
}

void menu_draw(const Menu *menu, Canvas *canvas, Look look, Rect frame)
{
    Rect inside = page_draw_box(canvas, look, frame, text_string(&menu->title));
    page_draw(canvas, look, inside, text_string(&menu->intro), lines_skipped(menu, inside));
    draw_scroll_cues(menu, canvas, look, frame);
    for (int32_t i = 0; i < menu->count; i++)
        menu_draw_item(menu, i, canvas, look, menu_place(menu, frame, i));
}

int32_t menu_pick(const Menu *menu, Rect frame, Point cell)
{
    for (int32_t i = 0; i < menu->count; i++)
        if (rect_contains(menu_place(menu, frame, i), cell))
            return i;
    return -1;
}
