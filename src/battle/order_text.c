#include "battle/order_text.h"

#include <stdio.h>

OrderText order_text(const Order *order)
{
    OrderText out;
    const char *verb = verb_id((int32_t)order->verb), *choice = "";
    if (order->verb == VERB_AIM)
        choice = aim_id(order->aim);
    if (order->verb == VERB_UPGRADE && order->grade >= GRADE_SPECIAL_A)
        choice = tower_info[order->tower].grades[order->grade].id;
    if (!verb_has(order->verb, VERB_HAS_TILE))
        snprintf(out.text, sizeof out.text, "%s", verb);
    else if (order->verb == VERB_BUILD || order->verb == VERB_FIRE)
        snprintf(out.text, sizeof out.text, "%s %s %d %d", verb,
                 order->verb == VERB_FIRE ? powder_id(order->powder) : tower_id(order->tower),
                 order->at.x, order->at.y);
    else
        snprintf(out.text, sizeof out.text, "%s %d %d%s%s", verb, order->at.x, order->at.y,
                 *choice ? " " : "", choice);
    return out;
}

typedef struct {
    char text[24];
} Word;

/* The next word in lower case: empty at the end, and cut short if it is too long to mean much. */
static Word word_next(const char **text)
{
    static const char gaps[] = " \t\r\n,";
    Word word = {{0}};
    *text += strspn(*text, gaps);
    size_t length = strcspn(*text, gaps);
    for (size_t i = 0; i < length && i + 1 < sizeof word.text; i++) {
        char letter = (*text)[i];
        word.text[i] = letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
    }
    if (length >= sizeof word.text)
        memcpy(&word.text[sizeof word.text - sizeof "..."], "...", sizeof "...");
    *text += length;
    return word;
}

/* Fails with a list of the choices. */
static bool choice_parse(const char **text, const char *what, IdOf *id_of, int32_t count,
                         int32_t *value, Error *error)
{
    Word word = word_next(text);
    if (id_find(id_of, 0, count - 1, word.text, value))
        return true;
    Text choices = {0};
    for (int32_t i = 0; i < count; i++)
        text_addf(&choices, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", id_of(i));
    if (*word.text)
        error_set(error, "There is no %s \"%s\". Try %s.", what, word.text, choices.bytes);
    else
        error_set(error, "Which %s? Try %s.", what, choices.bytes);
    text_free(&choices);
    return false;
}

/* People type the name that they are shown, as "tar pot", as often as the id. */
static bool name_take(const char **text, const char *name)
{
    const char *rest = *text;
    while (*name)
        if (strcmp(word_next(&name).text, word_next(&rest).text) != 0)
            return false;
    *text = rest;
    return true;
}

static bool tower_parse(const char **text, int32_t *kind, Error *error)
{
    for (*kind = 0; *kind < TOWER_COUNT; ++*kind)
        if (name_take(text, tower_info[*kind].name))
            return true;
    return choice_parse(text, "tower", tower_id, TOWER_COUNT, kind, error);
}

static bool powder_parse(const char **text, int32_t *kind, Error *error)
{
    for (*kind = 0; *kind < POWDER_COUNT; ++*kind)
        if (name_take(text, powder_info[*kind].name))
            return true;
    return choice_parse(text, "powder order", powder_id, POWDER_COUNT, kind, error);
}

static bool usage_fail(const Order *order, Error *error)
{
    return FAIL(error, "That order is written: %s", verb_info[order->verb].usage);
}

static bool point_parse(const char **text, Order *order, Error *error)
{
    Word x = word_next(text);
    Word y = word_next(text);
    return (text_to_int(x.text, 0, MAP_SIDE_MAX, &order->at.x) &&
            text_to_int(y.text, 0, MAP_SIDE_MAX, &order->at.y)) ||
           usage_fail(order, error);
}

static bool speciality_parse(const char **text, Order *order, Error *error)
{
    Word word = word_next(text);
    order->grade = GRADE_SECOND;
    if (!*word.text)
        return true;
    for (order->tower = 0; order->tower < TOWER_BARRICADE; order->tower++)
        for (order->grade = GRADE_SPECIAL_A; order->grade < GRADE_COUNT; order->grade++)
            if (strcmp(speciality_id(order->tower, order->grade), word.text) == 0)
                return true;
    return FAIL(error, "There is no speciality \"%s\".", word.text);
}

static bool arguments_parse(const char **text, Order *order, Error *error)
{
    switch (order->verb) {
    case VERB_BUILD:
        return tower_parse(text, &order->tower, error) && point_parse(text, order, error);
    case VERB_FIRE:
        return powder_parse(text, &order->powder, error) && point_parse(text, order, error);
    case VERB_UPGRADE:
        return point_parse(text, order, error) && speciality_parse(text, order, error);
    case VERB_AIM:
        return point_parse(text, order, error) &&
               choice_parse(text, "aim", aim_id, AIM_COUNT, &order->aim, error);
    default:
        return !verb_has(order->verb, VERB_HAS_TILE) || point_parse(text, order, error);
    }
}

bool order_parse(Order *order, const char *text, Error *error)
{
    int32_t verb;
    if (!choice_parse(&text, "order", verb_id, VERB_COUNT, &verb, error))
        return false;
    Order parsed = {.verb = (Verb)verb};
    if (!arguments_parse(&text, &parsed, error))
        return false;
    Word extra = word_next(&text);
    if (*extra.text)
        return usage_fail(&parsed, error);
    *order = parsed;
    return true;
}
