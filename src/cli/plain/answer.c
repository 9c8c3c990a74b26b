#include "cli/plain/answer.h"

#include <string.h>

#include "base/mem.h"
#include "cli/plain/advice.h"
#include "cli/plain/moves.h"
#include "cli/plain/reports_voyage.h"
#include "cli/plain/state_battle.h"
#include "view/almanac.h"

enum { USAGE_WIDTH = 24 };

typedef struct {
    const char *id, *usage, *description;

    /* With no words after it, a question is answered by one of these two. */
    Report *report;
    void (*tell)(Talk *talk);
    Topic topic;
    const char *key; /* under which a report's `datum` is given to a bot */
    Datum *datum;

    CommandRun *run; /* for any other line */
} PlainCommand;

static bool run_sites(Talk *talk, const Words *line)
{
    int32_t kind = NONE;
    if (line->count > 2 ||
        (line->count == 2 && !id_find(tower_id, 0, TOWER_COUNT - 1, line->words[1], &kind)))
        return false;
    if (!report_if_past(&talk->match.game, TOPIC_BATTLE, &talk->page))
        advise_sites(talk, kind);
    return true;
}

static bool run_look(Talk *talk, const Words *line)
{
    const Battle *battle = &talk->match.game.battle;
    Point at;
    if (line->count != 3 || !text_to_int(line->words[1], INT32_MIN, INT32_MAX, &at.x) ||
        !text_to_int(line->words[2], INT32_MIN, INT32_MAX, &at.y))
        return false;
    if (report_if_past(&talk->match.game, TOPIC_ISLAND, &talk->page))
        return true;
    if (map_contains(&battle->map, at))
        report_tile(battle, at, &talk->page);
    else
        talk_refuse(talk, "that is off the map");
    return true;
}

static bool run_almanac(Talk *talk, const Words *line)
{
    if (line->count == 2 && almanac_look_up(line->words[1], &talk->page))
        return true;
    if (line->count > 1)
        talk_refuse(talk, "the almanac has no such entry");
    text_add(&talk->page, "Follow almanac with anything's name, or a chapter");
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        text_addf(&talk->page, "%s %s", chapter == 0 ? ":" : ",", chapter_names[chapter]);
    text_add(&talk->page, ".\n");
    return true;
}

static CommandRun run_help;

static const PlainCommand commands[] = {
    {"launch", "launch [N|watch]", "Plays the next wave, its first N turns, or as watch.",
     .run = run_launch},
    {"step", "step [N]", "Plays one more turn of the wave, or N.", .run = run_step},
    {"watch", "watch", "Plays on until powder may be called for.", .run = run_watch},
    {"wait", "wait", "Plays the rest of the wave.", .run = run_wait},
    {"status", "status", "Where the game stands.", .tell = moves_tell_status},
    {"map", "map [on|off]", "The island. Off: do not show it on landing.", report_map,
     .topic = TOPIC_ISLAND, "map", map_datum, run_map_setting},
    {"routes", "routes", "The ways to the hoard, corner by corner.", report_routes,
     .topic = TOPIC_ISLAND, "routes", routes_datum},
    {"sites", "sites [TOWER]", "The best free sites.", .run = run_sites},
    {"spades", "spades", "The best places to bend, mound and clear.", .tell = advise_spades,
     TOPIC_BATTLE},
    {"powder", "powder", "Your orders, and in a wave their best targets.", .tell = advise_powder},
    {"look", "look X Y", "A tile, or a tower's card with its upgrades.", .run = run_look},
    {"kit", "kit", "What you can build, and for how much.", .report = report_kit},
    {"towers", "towers", "What you have built.", report_towers, .topic = TOPIC_ISLAND},
    {"pirates", "pirates", "Who is ashore.", .report = report_pirates},
    {"caches", "caches", "What there is to dig.", report_caches, .topic = TOPIC_BATTLE, "caches",
     caches_datum},
    {"manifest", "manifest", "Who comes in this wave.", report_manifest, .topic = TOPIC_BATTLE},
    {"waves", "waves", "Who comes in the later ones.", report_waves, .topic = TOPIC_BATTLE,
     "later_waves", later_waves_datum},
    {"forecast", "forecast", "What this wave will do, crew by crew.", .tell = advise_forecast},
    {"dares", "dares", "The dare on offer, and what it would do.", .tell = advise_dare,
     TOPIC_BATTLE},
    {"fleet", "fleet", "This island's fleet, law and boss.", report_fleet_and_boss,
     .topic = TOPIC_BATTLE},
    {"offer", "offer", "The open offer, port or event.", .report = report_offers},
    {"ship", "ship", "Your whole build, and your stores.", .report = report_ship},
    {"relics", "relics", "Your relics, and the rules of infamy.", .report = report_relics},
    {"chart", "chart", "The islands that you can sail to next.", .report = report_chart},
    {"almanac", "almanac WORD", "The rules, or anything by its name.", .run = run_almanac},
    {"help", "help", "This list.", .run = run_help},
    {"onward", "onward [off]", "Sails on after a victory, until you are sunk.", .run = run_onward},
    {"quit", "quit", "Saves and leaves.", .run = run_quit},
};

static void write_usage(const char *usage, const char *description, Text *out)
{
    if (strlen(usage) > USAGE_WIDTH) {
        text_addf(out, "%s\n", usage);
        usage = "";
    }
    text_addf(out, "%-*s  %s\n", USAGE_WIDTH, usage, description);
}

static bool run_help(Talk *talk, const Words *line)
{
    (void)line;
    Text *out = &talk->page;
    text_add(out, "X counts tiles from 0 at the left, and Y from 0 at the top.\n");
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (verb != VERB_LAUNCH)
            write_usage(verb_info[verb].usage, verb_info[verb].description, out);
    bool voyage = talk->match.game.kind == GAME_VOYAGE;
    for (GameVerb verb = GAME_LEAVE; verb < GAME_ONWARD; verb++)
        if (voyage || verb == GAME_PICK || verb == GAME_PASS || verb == GAME_REDRAW)
            write_usage(game_verb_info[verb].usage, game_verb_info[verb].description, out);
    for (int32_t i = 0; i < COUNT_OF(commands); i++)
        if (voyage || commands[i].run != run_onward)
            write_usage(commands[i].usage, commands[i].description, out);
    return true;
}

static const PlainCommand *find_command(const char *word)
{
    static const char *const aliases[][2] = {
        {"?", "help"},        {"q", "quit"},      {"exit", "quit"}, {"n", "launch"},
        {".", "step"},        {"m", "map"},       {"card", "look"}, {"offers", "offer"},
        {"port", "offer"},    {"event", "offer"}, {"law", "fleet"}, {"boss", "fleet"},
        {"orders", "powder"}, {"stores", "ship"},
    };
    for (int32_t i = 0; i < COUNT_OF(aliases); i++)
        if (strcmp(word, aliases[i][0]) == 0)
            word = aliases[i][1];
    for (int32_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(word, commands[i].id) == 0)
            return &commands[i];
    return NULL;
}

static bool is_order(const char *word)
{
    for (GameVerb verb = GAME_LEAVE; verb < GAME_VERBS; verb++)
        if (strcmp(word, game_verb_info[verb].id) == 0)
            return true;
    int32_t verb;
    return id_find(verb_id, 0, VERB_COUNT - 1, word, &verb);
}

static void ask(Talk *talk, const PlainCommand *question)
{
    const Game *game = &talk->match.game;
    if (report_if_past(game, question->topic, &talk->page))
        return;
    if (question->tell)
        question->tell(talk);
    else
        question->report(game, &talk->page);
    if (question->datum && talk->data)
        talk_add_data(talk, question->key, question->datum(game));
}

void answer_line(Talk *talk, const char *line)
{
    Words words = words_of_line(line);
    if (words.count == 0 || words.words[0][0] == '#')
        return;
    const PlainCommand *command = find_command(words.words[0]);
    Error why;
    if (!command && is_order(words.words[0])) {
        moves_obey(talk, line);
    } else if (!command) {
        error_set(&why, "'%s' is not a command; help lists them", words.words[0]);
        talk_refuse(talk, why.text);
    } else if ((command->report || command->tell) && words.count == 1) {
        ask(talk, command);
    } else if (!command->run || !command->run(talk, &words)) {
        error_set(&why, "expected %s", command->usage);
        talk_refuse(talk, why.text);
    }
}
