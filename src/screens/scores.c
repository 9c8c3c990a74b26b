/* The best games so far, as the title screen has read them. */
#include "screens/reader.h"
#include "screens/screen.h"

static void draw(Play *play, Canvas *canvas)
{
    Text keys = {0};
    play_hint(play, ACTION_BACK, "back", &keys);
    reader_draw(play, canvas, AS_CHOSEN " Scores ", text_string(&play->harbour.scores), &keys);
}

static bool act(Play *play, Action action)
{
    if (action != ACTION_BACK && action != ACTION_CONFIRM)
        return reader_scroll(play, action);
    play->lobby = SCREEN_TITLE;
    return true;
}

const Screen scores_screen = {draw, NULL, act};
