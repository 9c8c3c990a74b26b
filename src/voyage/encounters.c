#include "voyage/encounters.h"

/* clang-format off */
const EncounterInfo encounter_info[] = {
    {"raft", "A man on a raft",
     "He has been nine days adrift with a sea chest for a pillow. He will not say whose it was, "
     "and he keeps looking astern. There is a sail back there, and it is gaining.",
     {{"Take him and his chest aboard", GOODS_RARE, .danger = 20},
      {"Sell him to the sail astern", .doubloons = 14, .powder = -1}},
     "Throw him a biscuit"},
    {"hulk", "The powder hulk",
     "A navy hulk rides at anchor with her hatches open and nobody on deck. She is full to the "
     "beams with powder. Somewhere below, something is quietly smoking.",
     {{"Load all that you can carry", .powder = 4, .chests = -1},
      {"Snatch the gunner's box, and row", GOODS_RELIC, "powder", .danger = 12}},
     "Keep well to windward"},
    {"chapel", "The drowned chapel",
     "At dead low water a belfry stands out of the sea. The bell is gone, but a thing lies on the "
     "altar that the fish will not go near. The alms box is empty.",
     {{"Take what is on the altar", GOODS_CURSED, .danger = 5},
      {"Fill the alms box", .doubloons = -8, .danger = -20}},
     "Cross yourself, and sail"},
    {"pedlar", "The bumboat",
     "An old woman rows out, forty miles from any land, with a boat full of other people's luck. "
     "She has had her eye on something of yours since before you came in sight.",
     {{"Swap with her", GOODS_RARE, .surrenders = true},
      {"Sell it to her", .surrenders = true, .doubloons = 26}},
     "Buy only onions"},
    {"armourer", "The marooned armourer",
     "His last captain put him ashore for improving things. He has built a forge out of a turtle "
     "shell, and he has already begun to take your guns apart with his eyes.",
     {{"Pay him", GOODS_REFIT, .doubloons = -6},
      {"Let him test it on your powder", GOODS_REFIT, .powder = -2}},
     "Count the guns, and leave"},
    {"dice", "Dice with the governor",
     "The governor of a rock with four goats on it asks you to dine. He plays for high stakes, and "
     "he loses to anyone who has first let him win something large.",
     {{"Lose a chest to him gracefully", .chests = -1, .doubloons = 22},
      {"Lose two, and his daughter's respect", GOODS_RARE, .chests = -2, .doubloons = 20}},
     "Plead a headache"},
    {"convicts", "The convict gang",
     "Twenty men in irons are building a road from one end of a sandbank to the other. Their "
     "overseer died in March. They would like a change of scene, and they own their shovels.",
     {{"Sign them on", .spades = 5, .gold = -80},
      {"Buy the foreman's secret", GOODS_RELIC, "spadework", .doubloons = -9}},
     "Admire the road"},
    {"spy", "A letter, unsigned",
     "It was in the bread. The writer cooks for the fleet that is waiting for you, and is open to "
     "suggestions. He could spoil their beef, or he could tell them that you are rich and asleep.",
     {{"Pay for bad beef", .doubloons = -7, .danger = -18},
      {"Have him lure in more, for a cut", .doubloons = 18, .danger = 25}},
     "Eat the letter"},
    {"whale", "The dead whale",
     "You smell it a day before you see it. It has swallowed a good deal in its time, and one "
     "corner of that is sticking out. The oil alone is worth stopping for, and the pirates know it.",
     {{"Boil it down", .gold = 220, .danger = 12},
      {"Send in the cabin boy", GOODS_RELIC, "fire", .spades = -1, .doubloons = -4}},
     "Hold your nose"},
    {"lighthouse", "The last lighthouse",
     "The keeper has seen no oil in six years, and has kept the lamp lit with the furniture. From "
     "up there he has learned all that can be known about looking down on things.",
     {{"Give him powder to burn", GOODS_RELIC, "height", .powder = -1},
      {"Pay him to show a false light", .doubloons = -10, .danger = -25}},
     "Dip your flag"},
    {"mutiny", "Muttering forward",
     "The hands have counted the chests and then counted themselves, and have done the division. "
     "They send the cook aft to say, with respect, that they would fight better as shareholders.",
     {{"Share out a chest", GOODS_REFIT, .chests = -1, .gold = 150},
      {"Make an example of the cook", GOODS_RELIC, "fear", .gold = -100}},
     "Promise them everything"},
    {"wreck", "A wreck on the bar",
     "A fat Indiaman is breaking up, and the tide is making. There is time for one trip. Her guns "
     "are on the side that is still dry; her strongroom is on the side that the sharks have.",
     {{"Blast the guns free", GOODS_TOWER, .powder = -1, .gold = 60},
      {"Dig down to the strongroom", .chests = 2, .spades = -2}},
     "Leave her to the sea"},
    {"banker", "The floating bank",
     "A barge with a brass plate on it, and a clerk who does not get seasick. He offers very fair "
     "terms in either direction. He offers the pirates the same, he says, so it is all quite proper.",
     {{"Borrow against the next island", .doubloons = 16, .gold = -120},
      {"Draw cash for the next island", .doubloons = -9, .gold = 260}},
     "Keep it under the bed"},
    {"witch", "The wind seller",
     "She keeps her stock in knotted string. One knot is a fair breeze, two a gale, and the third "
     "she does not discuss. She takes no coin, only things that people will miss.",
     {{"Buy a gale for your enemies", .surrenders = true, .danger = -35},
      {"Untie the third knot", GOODS_CURSED, .chests = -1, .doubloons = 10}},
     "Whistle for your own"},
    {"gunner", "The master gunner",
     "He has one eye, seven fingers and no hearing, and he lost each of them learning something. "
     "He will pass it on, loudly, to anyone who will pay for the powder or the rum.",
     {{"Learn a new order", GOODS_ORDER, .doubloons = -5},
      {"Drill the crews till dawn", GOODS_RELIC, "gunnery", .powder = -2}},
     "Nod, and back away"},
    {"fence", "An honest fence",
     "He has some chests for sale that look very like yours, down to your name on the lid. He is "
     "hurt that you should ask. He also knows a few things about thieves that they wish he did not.",
     {{"Buy your own chests back", .chests = 3, .doubloons = -15},
      {"Leave one with him, for lessons", GOODS_RELIC, "thieves", .chests = -1, .doubloons = 6}},
     "Check your pockets"},
    {"challenge", "A glove on a harpoon",
     "It arrives in the mainmast at breakfast. The note says that you have been lucky so far, and "
     "that the writer would like to bring some friends. A purse is attached, to show good faith.",
     {{"Tell him to bring them all", GOODS_RARE, .doubloons = 10, .danger = 40},
      {"Tell him to bring a few", .doubloons = 12, .danger = 15}},
     "Keep the harpoon"},
    {"calm", "The doldrums",
     "Eleven days without a breath of wind. The hands have painted everything twice. They could be "
     "set to real work, but that takes stores, and the pirates are not becalmed.",
     {{"Overhaul the guns", GOODS_REFIT, .danger = 10},
      {"Beat the spades into shot", .spades = -2, .powder = 3}},
     "Paint it all again"},
    {"mint", "The coiner's cave",
     "He can make three doubloons out of two, and he is so proud of it that he signs them. For a "
     "real chest to melt down, he will part with the best thing that he ever made.",
     {{"Give him one to melt", GOODS_RELIC, "gold", .chests = -1, .doubloons = 8},
      {"Have your own recast", .doubloons = 13, .gold = -90}},
     "Bite a coin, and go"},
    {"ghost", "Your own ship",
     "She comes out of the fog with your figurehead and your patched topsail, and weed to the "
     "tops. The captain, who has your hat, holds something out. He says it did him no good.",
     {{"Take it from him", GOODS_CURSED, .powder = -1},
      {"Give him something for the road", .surrenders = true, .chests = 3, .doubloons = 10}},
     "Do not look back"},
};
/* clang-format on */

int32_t encounter_count(void)
{
    return COUNT_OF(encounter_info);
}

const char *encounter_id(int32_t encounter)
{
    if (encounter == NONE)
        return "none";
    return encounter < encounter_count() ? encounter_info[encounter].id : NULL;
}

static int32_t draw_held_relic(const Relics *held, Rng *rng)
{
    int32_t count = held->count - relics_of_family(held, FAMILY_OF_REFITS);
    return count > 0 ? held->items[rng_below(rng, count)].relic : NONE;
}

/* If the family has nothing that the build can use, any relic will do. */
static Offer choice_offer(const Game *game, Rng *rng, const EncounterChoice *choice, int32_t held)
{
    int32_t family = NONE;
    if (choice->family)
        id_find(family_id, 0, FAMILY_COUNT - 1, choice->family, &family);
    Offer offer = draft_goods(game, rng, choice->goods, family);
    if (choice->goods != GOODS_NONE && !offer_has_goods(&offer))
        offer = draft_goods(game, rng, GOODS_RELIC, NONE);
    offer.surrendered = choice->surrenders ? held : NONE;
    offer.stores =
        (Stores){choice->doubloons, offer.stores.powder + choice->powder, choice->spades};
    offer.chests = choice->chests;
    offer.gold = choice->gold;
    offer.danger = choice->danger;
    offer.gone = (choice->surrenders && held == NONE) ||
                 (choice->goods != GOODS_NONE && !offer_has_goods(&offer));
    return offer;
}

/* The seed shuffles them once, and each leg of the voyage takes the next. */
static int32_t encounter_of_leg(const Game *game)
{
    int32_t deck[COUNT_OF(encounter_info)];
    for (int32_t i = 0; i < encounter_count(); i++)
        deck[i] = i;
    Rng rng = rng_stream(seed_hash(&game->seed), "encounters");
    rng_shuffle(&rng, deck, encounter_count());
    return deck[(game->visit_count - 1) % encounter_count()];
}

void encounter_open(Game *game)
{
    Rng rng = draft_begin(game);
    game->encounter = encounter_of_leg(game);
    int32_t held = draw_held_relic(&game->battle.relics, &rng);
    for (int32_t i = 0; i < ENCOUNTER_CHOICES; i++) {
        Offer offer = choice_offer(game, &rng, &encounter_info[game->encounter].choices[i], held);
        game->offers[game->offer_count++] = offer;
    }
    game->offers[game->offer_count++] = offer_of_nothing();
}

const char *encounter_label(const Game *game, int32_t offer)
{
    const EncounterInfo *info = &encounter_info[game->encounter];
    return offer < ENCOUNTER_CHOICES ? info->choices[offer].label : info->refusal;
}
