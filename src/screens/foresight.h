/* The forecast on screen, and beside it a preview of what Enter would change it to. */
#ifndef SKERRY_SCREENS_FORESIGHT_H
#define SKERRY_SCREENS_FORESIGHT_H

#include "screens/state.h"

/* Does one slice of whichever is out of date. False once there is no more to do. */
bool foresight_work(Play *play, bool *redraw);

/* Whether this game shows a forecast at all. */
bool foresight_is_on(const Play *play);

/* NULL unless it is ready. */
const Forecast *foresight_forecast(const Play *play);
/* Works until it is ready. NULL if this game shows none. */
const Forecast *foresight_await(Play *play);

/* Appends the verdict, and the preview's if that differs. */
void foresight_write(const Play *play, Text *out);

#endif
