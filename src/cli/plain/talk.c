#include "cli/plain/talk.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/mem.h"
#include "battle/records.h"
#include "cli/plain/reports.h"
#include "view/almanac.h"
#include "view/words_game.h"

#define SEPARATORS " \t,"
#define NOTE_NO_MAP "plain_no_map"

enum {
    WORDS_MAX = 4,
    USAGE_WIDTH = 24,
    SITES_OF_EACH = 3,
    SITES_OF_ONE = 10,
    WHOLE_WAVE = INT32_MAX
};

/* A line in lower case, cut into words. Those past the last are empty. */
typedef struct {
    char words[WORDS_MAX][32];
    int32_t count;
} Words;

/* False if the words do not fit the command's usage. */
typedef bool CommandRun(Talk *talk, const Words *line);

typedef struct {
    const char *id, *usage, *description;
    Report *report; /* for a question with no words after it */
    CommandRun *run;
    Topic topic; /* of the report */
} PlainCommand;

static Words split(const char *text)
{
    Words line = {0};
    while (*(text += strspn(text, SEPARATORS)) && line.count < WORDS_MAX) {
        size_t length = strcspn(text, SEPARATORS);
        for (size_t i = 0; i < length && i + 1 < sizeof line.words[0]; i++)
            line.words[line.count][i] = (char)tolower((unsigned char)text[i]);
        line.count++;
        text += length;
    }
    return line;
}

static void refuse(Talk *talk, const char *reason)
{
    words_refusal(reason, MEDIUM_PLAIN, &talk->page);
    text_add(&talk->page, "\n");
}

void talk_autosave(Talk *talk)
{
    const char *notice = match_take_notice(&talk->match);
    if (notice)
        text_addf(&talk->page, "%s\n", notice);
    Error error;
    if (!talk->match.save_due || match_save(&talk->match, &error))
        return;
    words_save_fault(&error, &talk->page);
    text_add(&talk->page, ".\n");
}

typedef struct {
    Text text;
    int32_t times;
} Sentence;

typedef LIST_OF(Sentence) Sentences;

static void count_event(Sentences *sentences, const Event *event)
{
    Text text = {0};
    if (!event_describe(event, &text))
        return;
    for (int32_t i = 0; i < sentences->count; i++) {
        if (strcmp(sentences->items[i].text.bytes, text.bytes) == 0) {
            sentences->items[i].times++;
            text_free(&text);
            return;
        }
    }
    LIST_ADD(*sentences, ((Sentence){text, 1}));
}

/* A sentence is told once, with a count, so that a listener need not sit through ten thefts. */
static void tell_events(Talk *talk)
{
    Sentences sentences = {0};
    for (int32_t i = 0; i < talk->feed.news.count; i++)
        if (talk->feed.news.items[i].kind == NEWS_EVENT)
            count_event(&sentences, &talk->feed.news.items[i].event);
    talk->feed.news.count = 0;
    for (int32_t i = 0; i < sentences.count; i++) {
        Sentence *sentence = &sentences.items[i];
        text_add(&talk->page, sentence->text.bytes);
        if (sentence->times > 1)
            text_addf(&talk->page, " (%d times)", sentence->times);
        text_add(&talk->page, "\n");
        text_free(&sentence->text);
    }
    free(sentences.items);
}

/* It repeats the line as it was understood. */
static void acknowledge(Talk *talk, const char *verb, const char *argument)
{
    text_addf(&talk->page, "Done: %s%s%s.\n", verb, *argument ? " " : "", argument);
}

static void play_turns(Talk *talk, int32_t turns)
{
    while (turns > 0 && match_step(&talk->match) == PLAYED_TURN)
        turns--;
    tell_events(talk);
    report_situation(&talk->match.game, &talk->page);
}

static void confirm(Talk *talk, const GameOrder *order, const char *argument)
{
    OrderText text = game_order_text(order);
    if (order->verb == GAME_FIGHT && order->order.verb != VERB_LAUNCH)
        text_addf(&talk->page, "Done: %s. Gold %d.\n", text.text, talk->match.game.battle.gold);
    else
        acknowledge(talk, text.text, argument);
}

/* `argument` is what the line had beyond the order itself. */
static bool give(Talk *talk, const GameOrder *order, const char *argument)
{
    Error why;
    bool given = match_order(&talk->match, order, &why);
    if (given)
        confirm(talk, order, argument);
    else
        refuse(talk, why.text);
    tell_events(talk);
    talk_autosave(talk);
    return given;
}

void talk_open(Talk *talk)
{
    const Game *game = &talk->match.game;
    match_finish_sizing(&talk->match);
    if (!battle_is_over(&game->battle)) {
        report_island(game, &talk->page);
        if (!notes_get(&talk->match.notes, NOTE_NO_MAP, 0, 1, 0))
            report_map(game, &talk->page);
        report_kit(game, &talk->page);
    }
    report_situation(game, &talk->page);
}

static void obey(Talk *talk, const char *line)
{
    GameOrder order;
    Error why;
    if (!game_order_parse(&order, line, &why))
        refuse(talk, why.text);
    else if (!give(talk, &order, ""))
        return;
    else if (order.verb != GAME_FIGHT)
        talk_open(talk);
    else if (battle_has_forecast(&talk->match.game.battle))
        report_forecast(&talk->match.game, &talk->page);
}

static bool read_turns(const Words *line, int32_t fallback, int32_t *turns)
{
    *turns = fallback;
    return line->count == 1 ||
           (line->count == 2 && text_to_int(line->words[1], 0, INT32_MAX, turns));
}

static bool run_launch(Talk *talk, const Words *line)
{
    int32_t turns;
    if (!read_turns(line, WHOLE_WAVE, &turns))
        return false;
    GameOrder launch = game_order_of((Order){.verb = VERB_LAUNCH});
    if (give(talk, &launch, line->words[1]))
        play_turns(talk, turns);
    return true;
}

static bool go_on(Talk *talk, const char *verb, const Words *line, int32_t turns)
{
    if (talk->match.game.battle.phase != PHASE_WAVE) {
        refuse(talk, "no wave is being fought");
        return true;
    }
    acknowledge(talk, verb, line->words[1]);
    play_turns(talk, turns);
    return true;
}

static bool run_step(Talk *talk, const Words *line)
{
    int32_t turns;
    return read_turns(line, 1, &turns) && go_on(talk, "step", line, turns);
}

static bool run_wait(Talk *talk, const Words *line)
{
    return line->count == 1 && go_on(talk, "wait", line, WHOLE_WAVE);
}

static bool run_map(Talk *talk, const Words *line)
{
    bool off = strcmp(line->words[1], "off") == 0;
    if (line->count != 2 || !(off || strcmp(line->words[1], "on") == 0))
        return false;
    notes_set(&talk->match.notes, NOTE_NO_MAP, off);
    acknowledge(talk, "map", line->words[1]);
    text_addf(&talk->page, "The map will %sbe shown on landing.\n", off ? "not " : "");
    return true;
}

static bool run_sites(Talk *talk, const Words *line)
{
    const Battle *battle = &talk->match.game.battle;
    int32_t kind = NONE;
    if (line->count > 2 ||
        (line->count == 2 && !id_find(tower_id, 0, TOWER_COUNT - 1, line->words[1], &kind)))
        return false;
    if (report_if_past(&talk->match.game, TOPIC_BATTLE, &talk->page))
        return true;
    if (kind != NONE)
        report_sites(battle, kind, SITES_OF_ONE, &talk->page);
    else
        for (int32_t i = 0; i < battle->setup.kit_count; i++)
            report_sites(battle, battle->setup.kit[i], SITES_OF_EACH, &talk->page);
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
        refuse(talk, "that is off the map");
    return true;
}

static bool write_entry(const char *word, Text *out)
{
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        if (strcasecmp(word, chapter_names[chapter]) == 0) {
            almanac_chapter(chapter, out);
            return true;
        }
    }
    int32_t kind;
    if (id_find(tower_id, 0, TOWER_COUNT - 1, word, &kind))
        almanac_tower(kind, out);
    else if (id_find(pirate_id, 0, PIRATE_COUNT - 1, word, &kind))
        almanac_pirate(kind, out);
    else
        return false;
    return true;
}

static bool run_almanac(Talk *talk, const Words *line)
{
    if (line->count == 2 && write_entry(line->words[1], &talk->page))
        return true;
    if (line->count > 1)
        refuse(talk, "the almanac has no such entry");
    text_add(&talk->page, "Follow almanac with a tower, a pirate or a chapter");
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        text_addf(&talk->page, "%s %s", chapter == 0 ? ":" : ",", chapter_names[chapter]);
    text_add(&talk->page, ".\n");
    return true;
}

static bool run_quit(Talk *talk, const Words *line)
{
    talk->quit = line->count == 1;
    if (talk->quit)
        acknowledge(talk, "quit", "");
    return talk->quit;
}

static CommandRun run_help;

static const PlainCommand commands[] = {
    {"launch", "launch [N]", "Plays the next wave, or only its first N turns.", .run = run_launch},
    {"step", "step [N]", "Plays one more turn of the wave, or N.", .run = run_step},
    {"wait", "wait", "Plays the rest of the wave.", .run = run_wait},
    {"status", "status", "Where the game stands.", .report = report_situation},
    {"map", "map [on|off]", "The island. Off: do not show it on landing.", report_map, run_map,
     TOPIC_ISLAND},
    {"routes", "routes", "The lanes, corner by corner.", report_routes, .topic = TOPIC_ISLAND},
    {"sites", "sites [TOWER]", "The free sites that cover most lane.", .run = run_sites},
    {"look", "look X Y", "A tile, or a tower's card with its upgrades.", .run = run_look},
    {"kit", "kit", "What you can build, and for how much.", .report = report_kit},
    {"towers", "towers", "What you have built.", report_towers, .topic = TOPIC_ISLAND},
    {"pirates", "pirates", "Who is ashore.", .report = report_pirates},
    {"caches", "caches", "What there is to dig.", report_caches, .topic = TOPIC_BATTLE},
    {"manifest", "manifest", "Who comes in this wave.", report_manifest, .topic = TOPIC_BATTLE},
    {"waves", "waves", "Who comes in the later ones.", report_waves, .topic = TOPIC_BATTLE},
    {"forecast", "forecast", "What this wave will do to your defence.", .report = report_forecast},
    {"relics", "relics", "Your relics, and the rules of infamy.", .report = report_relics},
    {"chart", "chart", "The islands that you can sail to next.", .report = report_chart},
    {"almanac", "almanac WORD", "The rules, or any tower or pirate.", .run = run_almanac},
    {"help", "help", "This list.", .run = run_help},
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
    for (GameVerb verb = GAME_LEAVE; talk->match.game.kind == GAME_VOYAGE && verb < GAME_VERBS;
         verb++)
        write_usage(game_verb_info[verb].usage, game_verb_info[verb].description, out);
    for (int32_t i = 0; i < COUNT_OF(commands); i++)
        write_usage(commands[i].usage, commands[i].description, out);
    return true;
}

static const PlainCommand *find_command(const char *word)
{
    static const char *const aliases[][2] = {
        {"?", "help"}, {"q", "quit"}, {"exit", "quit"}, {"n", "launch"},
        {".", "step"}, {"m", "map"},  {"card", "look"},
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

void talk_answer(Talk *talk, const char *line)
{
    Words words = split(line);
    if (words.count == 0 || words.words[0][0] == '#')
        return;
    const PlainCommand *command = find_command(words.words[0]);
    Error why;
    if (!command && is_order(words.words[0])) {
        obey(talk, line);
    } else if (!command) {
        error_set(&why, "'%s' is not a command; help lists them", words.words[0]);
        refuse(talk, why.text);
    } else if (command->report && words.count == 1) {
        if (!report_if_past(&talk->match.game, command->topic, &talk->page))
            command->report(&talk->match.game, &talk->page);
    } else if (!command->run || !command->run(talk, &words)) {
        error_set(&why, "expected %s", command->usage);
        refuse(talk, why.text);
    }
}
