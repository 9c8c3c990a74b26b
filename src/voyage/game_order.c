#include "voyage/game_order.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "voyage/stages.h"

#define SEPARATORS " \t,"

const VerbInfo game_verb_info[GAME_VERBS] = {
    [GAME_FIGHT] = {"", "", "", .flags = 0},
    [GAME_LEAVE] = {"leave", "leave", "Leaves an island that has been won.", .flags = 0},
    [GAME_PICK] = {"pick", "pick N", "Takes one of the draft's offers.", .flags = VERB_HAS_NUMBER},
    [GAME_SAIL] = {"sail", "sail N", "Sails to one of the next islands.", .flags = VERB_HAS_NUMBER},
};

static bool has_number(GameVerb verb)
{
    return game_verb_info[verb].flags & VERB_HAS_NUMBER;
}

OrderText game_order_text(const GameOrder *order)
{
    if (order->verb == GAME_FIGHT)
        return order_text(&order->order);
    OrderText out;
    const char *verb = game_verb_info[order->verb].id;
    if (!has_number(order->verb))
        snprintf(out.text, sizeof out.text, "%s", verb);
    else
        snprintf(out.text, sizeof out.text, "%s %d", verb, order->choice + 1);
    return out;
}

/* Steps over the verb if it is one of those between islands. */
static GameVerb take_verb(const char **text)
{
    const char *word = *text + strspn(*text, SEPARATORS);
    size_t length = strcspn(word, SEPARATORS);
    for (GameVerb verb = GAME_LEAVE; verb < GAME_VERBS; verb++) {
        const char *id = game_verb_info[verb].id;
        if (length == strlen(id) && strncasecmp(word, id, length) == 0) {
            *text = word + length + strspn(word + length, SEPARATORS);
            return verb;
        }
    }
    return GAME_FIGHT;
}

bool game_order_parse(GameOrder *order, const char *text, Error *error)
{
    GameOrder parsed = {.verb = take_verb(&text)};
    if (parsed.verb == GAME_FIGHT) {
        if (!order_parse(&parsed.order, text, error))
            return false;
    } else {
        bool numbered = has_number(parsed.verb);
        if (numbered && *text >= '1' && *text <= '9')
            parsed.choice = *text++ - '1';
        else if (numbered)
            return FAIL(error, "expected %s, with N from 1", game_verb_info[parsed.verb].usage);
        if (text[strspn(text, SEPARATORS)])
            return FAIL(error, "expected just %s", game_verb_info[parsed.verb].usage);
    }
    *order = parsed;
    return true;
}

static GameVerb awaited_verb(const Game *game)
{
    if (game->stage == STAGE_BATTLE)
        return battle_is_over(&game->battle) ? GAME_LEAVE : GAME_FIGHT;
    return game->stage == STAGE_DRAFT ? GAME_PICK : GAME_SAIL;
}

static bool pick(Game *game, int32_t choice, Error *error)
{
    if (choice < 0 || choice >= game->offer_count)
        return FAIL(error, "pick one of offers 1 to %d", game->offer_count);
    stage_pick(game, game->offers[choice]);
    return true;
}

static bool sail(Game *game, int32_t choice, Error *error)
{
    int32_t courses[CHART_BREADTH];
    int32_t count = chart_courses(&game->chart, game_position(game), courses);
    if (choice < 0 || choice >= count)
        return FAIL(error, "sail to one of islands 1 to %d", count);
    return stage_land(game, courses[choice], error);
}

bool game_order(Game *game, const GameOrder *order, Events *events, Error *error)
{
    static const char *const waiting_for[GAME_VERBS] = {
        [GAME_FIGHT] = "the island is not yet won",
        [GAME_LEAVE] = "the island is won: leave it",
        [GAME_PICK] = "pick one of the offers first",
        [GAME_SAIL] = "sail to the next island first",
    };
    game_finish_work(game);
    if (game_is_over(game))
        return FAIL(error, "the game is over");
    if (order->verb != awaited_verb(game))
        return FAIL(error, "%s", waiting_for[awaited_verb(game)]);
    if (order->verb == GAME_FIGHT)
        return order_apply(&game->battle, &order->order, events, error);
    if (order->verb == GAME_LEAVE) {
        stage_leave(game);
        return true;
    }
    return (order->verb == GAME_PICK ? pick : sail)(game, order->choice, error);
}
