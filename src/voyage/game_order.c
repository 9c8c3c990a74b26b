#include "voyage/game_order.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "voyage/deals.h"
#include "voyage/draft.h"
#include "voyage/stages.h"

#define SEPARATORS " \t,"

enum { REDRAW_DOUBLOONS = 3 }; /* and as many more each time */

const VerbInfo game_verb_info[GAME_VERBS] = {
    [GAME_FIGHT] = {"", "", "", .flags = 0},
    [GAME_LEAVE] = {"leave", "leave", "Leaves an island that has been won, or a port.", .flags = 0},
    [GAME_PICK] = {"pick", "pick N", "Answers an offer or an event.", .flags = VERB_HAS_NUMBER},
    [GAME_PASS] = {"pass", "pass", "Passes an offer up, for doubloons.", .flags = 0},
    [GAME_REDRAW] = {"redraw", "redraw", "Pays doubloons to have an offer drawn again.",
                     .flags = 0},
    [GAME_BUY] = {"buy", "buy N", "Buys one of a port's wares.", .flags = VERB_HAS_NUMBER},
    [GAME_SAIL] = {"sail", "sail N", "Sails to one of the next islands, past any port or event.",
                   .flags = VERB_HAS_NUMBER},
    [GAME_ONWARD] = {"onward", "onward", "Sails on after a victory, until you are sunk.",
                     .flags = 0},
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

/* No list is so long that it needs a third digit. */
static bool take_choice(const char **text, int32_t *choice)
{
    int32_t number = 0;
    for (int32_t digits = 0; digits < 2 && **text >= '0' && **text <= '9'; digits++)
        number = 10 * number + *(*text)++ - '0';
    *choice = number - 1;
    return number > 0;
}

bool game_order_parse(GameOrder *order, const char *text, Error *error)
{
    GameOrder parsed = {.verb = take_verb(&text)};
    if (parsed.verb == GAME_FIGHT) {
        if (!order_parse(&parsed.order, text, error))
            return false;
    } else {
        bool numbered = has_number(parsed.verb);
        if (numbered && !take_choice(&text, &parsed.choice))
            return FAIL(error, "expected %s, with N from 1", game_verb_info[parsed.verb].usage);
        if (text[strspn(text, SEPARATORS)])
            return FAIL(error, "expected just %s", game_verb_info[parsed.verb].usage);
    }
    *order = parsed;
    return true;
}

int32_t game_redraw_price(const Game *game)
{
    return REDRAW_DOUBLOONS * (1 + game->redraws);
}

static bool verb_is_awaited(const Game *game, GameVerb verb)
{
    bool fighting = game->stage <= STAGE_BATTLE && !battle_is_over(&game->battle);
    switch (verb) {
    case GAME_FIGHT:
        return fighting;
    case GAME_LEAVE:
        return (game->stage == STAGE_BATTLE && !fighting) || game->stage == STAGE_PORT;
    case GAME_PICK:
    case GAME_PASS:
        return game_has_draft(game) || game->stage == STAGE_ENCOUNTER;
    case GAME_REDRAW:
        return game_has_draft(game);
    case GAME_BUY:
        return game->stage == STAGE_PORT;
    case GAME_SAIL:
        return game->stage >= STAGE_PORT && game->stage <= STAGE_CHART;
    default:
        return game_can_sail_on(game);
    }
}

static const char *what_is_awaited(const Game *game, GameVerb verb)
{
    if (game_is_over(game))
        return "the game is over";
    if (verb == GAME_ONWARD)
        return "that is for a voyage that has been won";
    if (game->stage == STAGE_DRAFT)
        return "pick one of the offers first";
    if (game->stage == STAGE_PORT)
        return "you are in port: buy, leave or sail";
    if (game->stage == STAGE_ENCOUNTER)
        return "pick an answer to the event, or sail";
    if (game->stage == STAGE_CHART)
        return "sail to the next island first";
    if (battle_is_over(&game->battle))
        return "the island is won: leave it";
    bool answers = verb == GAME_PICK || verb == GAME_PASS || verb == GAME_REDRAW;
    return answers ? "no offer is open" : "the island is not yet won";
}

bool game_order_check(const Game *game, const GameOrder *order, Error *error)
{
    int32_t courses[CHART_BREADTH], choice = order->choice;
    if (!verb_is_awaited(game, order->verb))
        return FAIL(error, "%s", what_is_awaited(game, order->verb));
    if (order->verb == GAME_FIGHT)
        return order_check(&game->battle, &order->order, error);
    if (order->verb == GAME_REDRAW && game_redraw_price(game) > game->battle.stores.doubloons)
        return FAIL(error, "That takes %d doubloons, and you have %d.", game_redraw_price(game),
                    game->battle.stores.doubloons);
    if (order->verb == GAME_SAIL) {
        int32_t count = chart_courses(&game->chart, game_position(game), courses);
        return (choice >= 0 && choice < count) ||
               FAIL(error, "sail to one of islands 1 to %d", count);
    }
    if (!has_number(order->verb))
        return true;
    if (choice < 0 || choice >= game->offer_count)
        return FAIL(error, "%s one of offers 1 to %d", game_verb_info[order->verb].id,
                    game->offer_count);
    return deal_check(game, &game->offers[choice], error);
}

static void pick(Game *game, Offer offer)
{
    deal_make(game, &offer);
    if (game->stage == STAGE_DRAFT)
        game->visits[game->visit_count - 1].taken =
            (Offer){offer.tower, offer.relic, offer.order, .surrendered = NONE};
    tally_add(&game->choices, 1);
    stage_answer(game);
}

static void pass(Game *game)
{
    Offer offer = offer_of_nothing();
    offer.stores.doubloons = game_has_draft(game) ? PASS_DOUBLOONS : 0;
    pick(game, offer);
}

static void redraw(Game *game)
{
    game->battle.stores.doubloons -= game_redraw_price(game);
    game->redraws++;
    draft_open(game);
}

static void buy(Game *game, Offer *ware)
{
    deal_make(game, ware);
    ware->gone = offer_has_goods(ware);
    tally_add(&game->choices, 1);
}

static bool sail(Game *game, int32_t choice, Error *error)
{
    int32_t courses[CHART_BREADTH];
    chart_courses(&game->chart, game_position(game), courses);
    return stage_land(game, courses[choice], error);
}

static void sail_on(Game *game)
{
    chart_grow(&game->chart, &game->seed, game->setup.level, &game->battle.relics);
    game->victories++;
    game->stage = STAGE_BATTLE;
    stage_advance(game);
}

bool game_order(Game *game, const GameOrder *order, Events *events, Error *error)
{
    game_finish_work(game);
    if (order->verb == GAME_FIGHT && verb_is_awaited(game, GAME_FIGHT))
        return order_apply(&game->battle, &order->order, events, error);
    if (!game_order_check(game, order, error))
        return false;
    if (order->verb == GAME_SAIL)
        return sail(game, order->choice, error);
    if (order->verb == GAME_LEAVE)
        stage_advance(game);
    else if (order->verb == GAME_PICK)
        pick(game, game->offers[order->choice]);
    else if (order->verb == GAME_PASS)
        pass(game);
    else if (order->verb == GAME_REDRAW)
        redraw(game);
    else if (order->verb == GAME_BUY)
        buy(game, &game->offers[order->choice]);
    else
        sail_on(game);
    return true;
}
