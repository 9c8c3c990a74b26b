#include "support/gradient.h"

void gradient_paint(Canvas *canvas, Rect rect, int32_t frame)
{
    FOR_EACH_POINT(at, rect) {
        Rgb back = {(uint8_t)at.x, (uint8_t)(1 + 2 * at.y), (uint8_t)(7 * frame)};
        Rgb front = {(uint8_t)~back.red, back.green, (uint8_t)(back.blue + 90)};
        canvas_put(canvas, at, ':', (Style){color_from_rgb(front), color_from_rgb(back), 0});
    }
}
