/* The nearest colour in each tier, against a search of the whole palette. */
#include "support/test.h"

#include "base/arith.h"
#include "view/color.h"

static int32_t squared_distance(Rgb from, Color color)
{
    Rgb to = color_to_rgb(color);
    int32_t red = from.red - to.red, green = from.green - to.green, blue = from.blue - to.blue;
    return red * red + green * green + blue * blue;
}

static void assert_nearest(Rgb rgb, ColorTier tier, Color first, Color last)
{
    int32_t least = INT32_MAX;
    for (Color each = first; each <= last; each++)
        least = int_min(least, squared_distance(rgb, each));
    Color chosen = color_nearest(color_from_rgb(rgb), tier);
    assert_in_range(chosen, first, last);
    assert_int_equal(squared_distance(rgb, chosen), least);
}

static void no_color_of_the_tier_is_nearer(void **state)
{
    (void)state;
    for (int32_t bits = 0; bits < 1 << 24; bits += 251) {
        Rgb rgb = {(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
        assert_nearest(rgb, COLORS_256, 16, 255);
        assert_nearest(rgb, COLORS_8, 0, 7);
    }
}

static void a_color_that_the_tier_has_is_kept(void **state)
{
    (void)state;
    for (Color number = 0; number < 256; number++) {
        Color exact = color_from_rgb(color_to_rgb(number));
        assert_int_equal(color_nearest(exact, COLORS_24_BIT), exact);
        assert_int_equal(color_nearest(number, number < 8 ? COLORS_8 : COLORS_256), number);
        if (number >= 16)
            assert_int_equal(color_nearest(exact, COLORS_256), number);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_color_of_the_tier_is_nearer),
        cmocka_unit_test(a_color_that_the_tier_has_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
