#include "view/almanac_rules.h"

#include <strings.h>

#include "base/mem.h"

typedef struct {
    const char *name, *description;
} Rule;

static const Rule rules[] = {
    {"Chests",
     "Pirates land at a dock, take a chest each and run. Kill a thief and his chest lies on the "
     "lane until the wave ends, unless another snatches it. One that reaches a dock is lost for "
     "good, and with none left the game is over."},
    {"Time",
     "A wave waits until you launch it, and you can give orders while paused. Before a wave, any "
     "order can be undone. During one you can only build, upgrade and spend powder, for good. A "
     "beat is four turns."},
    {"Forecast",
     "Nothing is left to dice, so it says exactly what the wave will do if you do nothing, and "
     "what it would do after the order under the cursor. A pirate who reaches the hoard may still "
     "fall on the way back."},
    {"Margin",
     "How much tougher the wave could be before it cost a chest. Below zero, it is how much "
     "weaker it would have to be to cost none."},
    {"Gold",
     "Kills pay, and so does the end of a wave. Each copy of a tower or of an upgrade costs more "
     "than the last, and selling returns half. Gold and towers stay on the island; chests, "
     "relics, doubloons, powder and spades sail on."},
    {"Harrying",
     "A pirate takes half as much again for each other kind of tower that has hurt him, up to "
     "three kinds. For a boss it is twice that. So mix your towers."},
    {"Bonuses",
     "Relics' bonuses to a hit add up. What takes a share of health gains none of them, and takes "
     "far less of a boss's."},
    {"Aims",
     "A tower picks its targets well by itself. You may give it another aim, but after the first "
     "wave that takes one wave to learn."},
    {"Offers",
     "Twice on an island, and once after it, you take one of three. An offer waits, and never "
     "holds up a wave. Pass it up for doubloons, or pay some to draw it again. Offers lean toward "
     "what you hold."},
    {"Doubloons",
     "They come from dares, caches and offers passed up, and as wages for an island: for its "
     "waves, the chests kept, and a little for unspent gold."},
    {"Ports",
     "One follows each island. Doubloons buy relics, refits, towers, orders and stores, or ransom "
     "a lost chest. A chest can be pawned for a rare relic."},
    {"Events", "One follows each port. Every choice but the last has a price, which it names."},
    {"Dares",
     "Before a wave you may invite one more crew. It pays at once, and comes with this wave and "
     "every later one on the island."},
    {"Spades",
     "Each island gives a few, to spend between waves. Bend pushes a straight of three lane tiles "
     "out into a U. Mound raises ground, or makes it of shallows. Clear removes jungle or rock."},
    {"Charges",
     "Each charge of powder buys one order during a wave, running or paused. Each island gives a "
     "little more. The forecast does not count on it, and captains usually need it."},
    {"Voyage",
     "The chart names each island's fleet, law, length, boss and prize. A flagship holds the "
     "last. Sink her and the voyage is won for good, even if you then sail on until you are sunk."},
    {"Vault",
     "Nothing is built within two tiles of the hoard, only three towers stand within five, and no "
     "spade digs there."},
    {"Walls", "No tower may cut a dock off from the hoard, or wall a pirate in."},
    {"Height",
     "High ground adds reach, and climbing slows pirates. Ridges, rock and jungle block direct "
     "fire."},
    {"Armour", "It is taken off each hit, but a point always gets through."},
    {"Grit", "Each hold, stun, drag or scare hardens a pirate, until none of them works."},
    {"Statuses",
     "Marked pirates take more damage, shredded ones have lost their armour, and primed ones "
     "explode if they die alight. A mate is a leader. One who is leaving has no chest."},
    {"Tide", "Low tide opens the fords, which are shortcuts to the hoard."},
    {"Barricades",
     "They go on a lane, between waves. Pirates take another branch or break through, and the "
     "breach is mended when the wave ends."},
    {"Fog", "You build only on what you have seen. Towers lift it at the launch."},
    {"Caches",
     "Digging one pays at the launch, and wakes a guardian for that wave. One with an idol also "
     "gives back a chest, if you have lost any."},
    {"Fire", "It spreads through crowds, tar and jungle. Burnt jungle is open ground."},
    {"Morale", "When a leader falls, his flock panics and runs for a while."},
    {"Par",
     "A plain bot first plays each island as a skirmish, with your starting kit. Its game can be "
     "watched."},
};

static void write_rule(const Rule *rule, Text *out)
{
    text_addf(out, AS_TITLE "%-11s" AS_TEXT "\t%s\n", rule->name, rule->description);
}

void almanac_rules(Text *out)
{
    for (int32_t i = 0; i < COUNT_OF(rules); i++)
        write_rule(&rules[i], out);
}

void almanac_rule(const char *name, Text *out)
{
    for (int32_t i = 0; i < COUNT_OF(rules); i++)
        if (strcasecmp(name, rules[i].name) == 0)
            write_rule(&rules[i], out);
}
