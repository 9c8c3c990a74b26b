/*
 * Another engine, to be linked with the walker in skerry(6). It reads textures as a line of
 * "WIDTH HEIGHT" and then the pixels, and sends walkers out from every tile. For each tile it
 * prints the index of the one where they all stop, or -1 if any of them goes wrong.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int step(const unsigned char *rgba, int width, int *x, int *y);
int glide(const unsigned char *rgba, int width, double *x, double *y, double distance);

enum { ASTRAY = -1 };

typedef struct {
    unsigned char *rgba;
    int width, height;
} Texture;

static bool is_open(const Texture *texture, double x, double y)
{
    return x >= 0 && y >= 0 && x < texture->width && y < texture->height &&
           texture->rgba[4 * ((int)y * texture->width + (int)x)] > 0;
}

static int walk_on_grid(const Texture *texture, int x, int y)
{
    for (int left = texture->width * texture->height; left > 0; left--) {
        if (!step(texture->rgba, texture->width, &x, &y))
            return y * texture->width + x;
        if (!is_open(texture, x, y))
            break;
    }
    return ASTRAY;
}

/* A walker that moves at most one stride in a frame cannot turn, so it must move at full speed. */
static bool keeps_pace(double dx, double dy, double speed)
{
    double share = (dx * dx + dy * dy) / (speed * speed);
    return share < 1.001 && (share > 0.999 || speed > 0.5);
}

static int walk_freely(const Texture *texture, double x, double y, double speed)
{
    for (int left = (int)(2 * texture->width * texture->height / speed); left > 0; left--) {
        double from_x = x, from_y = y;
        if (!glide(texture->rgba, texture->width, &x, &y, speed))
            return (int)y * texture->width + (int)x;
        if (!is_open(texture, x, y) || !keeps_pace(x - from_x, y - from_y, speed))
            break;
    }
    return ASTRAY;
}

/* From the middle, each corner and one odd spot, at speeds from a crawl to several tiles a frame.
 */
static int walk_all(const Texture *texture, int x, int y)
{
    static const double walkers[][3] = {{0.5, 0.5, 0.25}, {0, 0, 0.11},         {0.999, 0, 0.5},
                                        {0, 0.999, 1},    {0.999, 0.999, 0.37}, {0.3, 0.8, 3.7}};
    int end = walk_on_grid(texture, x, y);
    for (size_t i = 0; i < sizeof walkers / sizeof *walkers; i++)
        if (walk_freely(texture, x + walkers[i][0], y + walkers[i][1], walkers[i][2]) != end)
            return ASTRAY;
    return end;
}

int main(void)
{
    for (char line[32], *rest; fgets(line, sizeof line, stdin);) {
        Texture texture = {.width = (int)strtol(line, &rest, 10)};
        texture.height = (int)strtol(rest, NULL, 10);
        size_t area = (size_t)texture.width * (size_t)texture.height;
        texture.rgba = calloc(area, 4);
        bool whole = texture.rgba && fread(texture.rgba, 4, area, stdin) == area;
        for (int i = 0; whole && i < (int)area; i++)
            printf("%d\n", walk_all(&texture, i % texture.width, i / texture.width));
        free(texture.rgba);
        if (!whole)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
