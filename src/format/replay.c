#include "format/replay.h"

#include <inttypes.h>
#include <string.h>

#include "format/rules_mark.h"
#include "format/snapshot.h"
#include "format/stored.h"
#include "voyage/game_records.h"

enum { HASH_DIGITS = 16 };

/* The end of a sizing changes the hash, at a time that is no part of the game. */
Moment moment_of(const Game *game)
{
    return (Moment){game_turns(game), game->stage == STAGE_SIZING ? 0 : game_hash(game)};
}

void replay_begin(Replay *replay, const Game *game)
{
    game_copy(&replay->start, game);
    replay->entries.count = 0;
}

bool replay_record_order(Replay *replay, Game *game, const GameOrder *order, Events *events,
                         Error *error)
{
    if (!game_order(game, order, events, error))
        return false;
    if (replay->entries.count == REPLAY_ORDERS_MAX)
        replay_begin(replay, game);
    else
        LIST_ADD(replay->entries, ((Entry){*order, moment_of(game)}));
    return true;
}

void replay_record_turn(Replay *replay, Game *game, Events *events)
{
    (void)replay;
    game_turn(game, events);
}

void replay_free(Replay *replay)
{
    game_free(&replay->start);
    free(replay->entries.items);
    *replay = (Replay){0};
}

/* A hash is a string, because jansson's integers are signed. */
static json_t *moment_encode(Moment moment, const char *order)
{
    return json_pack("{si ss* so}", "turn", moment.turn, "order", order, "hash",
                     json_sprintf("%0*" PRIx64, HASH_DIGITS, moment.hash));
}

json_t *replay_encode(const Replay *replay, const Game *game)
{
    json_t *orders = json_array();
    for (int32_t i = 0; i < replay->entries.count; i++) {
        const Entry *entry = &replay->entries.items[i];
        OrderText order = game_order_text(&entry->order);
        json_array_append_new(orders, moment_encode(entry->after, order.text));
    }
    return json_pack("{ss so so so}", "rules", RULES_MARK, "start", snapshot_encode(&replay->start),
                     "orders", orders, "end", moment_encode(moment_of(game), NULL));
}

static Moment moment_decode(Node node, int32_t earliest)
{
    Node hash = node_member(&node, "hash");
    const char *digits = node_string(hash, "");
    if (strlen(digits) != HASH_DIGITS || strspn(digits, "0123456789abcdef") != HASH_DIGITS)
        node_fail(hash, "expected %d hexadecimal digits", HASH_DIGITS);
    return (Moment){node_int(node_member(&node, "turn"), earliest, INT32_MAX, earliest),
                    strtoull(digits, NULL, 16)};
}

static Entry entry_decode(Node node, int32_t earliest)
{
    Entry entry = {.after = moment_decode(node, earliest)};
    Node order = node_member(&node, "order");
    Error cause;
    if (!game_order_parse(&entry.order, node_string(order, ""), &cause))
        node_fail(order, "%s", cause.text);
    entry.order.order.recorded = 1;
    return entry;
}

bool replay_decode(Node node, Replay *replay)
{
    if (strcmp(node_string(node_member(&node, "rules"), ""), RULES_MARK) != 0)
        return false;
    snapshot_decode(node_member(&node, "start"), &replay->start);
    Node orders = node_member(&node, "orders");
    int32_t turn = 0, count = node_count(orders, REPLAY_ORDERS_MAX);
    for (int32_t i = 0; i < count; i++) {
        LIST_ADD(replay->entries, entry_decode(node_item(&orders, i), turn));
        turn = replay->entries.items[i].after.turn;
    }
    replay->end = moment_decode(node_member(&node, "end"), turn);
    return true;
}

bool replay_write(const char *path, const Replay *replay, const Game *game, Error *error)
{
    json_t *root = stored_new("replay");
    json_object_set_new(root, "replay", replay_encode(replay, game));
    return stored_write(path, root, error);
}

bool replay_read(const char *path, Replay *replay, Error *error)
{
    *replay = (Replay){0};
    Document document;
    if (!stored_open(&document, path, "replay", "save", error))
        return false;
    Node root = document_root(&document), recording = node_member(&root, "replay");
    if (!recording.value)
        node_fail(recording, "missing");
    if (!replay_decode(recording, replay))
        node_fail(root, "recorded under other rules, by Skerry %.20s, so it cannot be played back",
                  node_string(node_member(&root, "release"), "of unknown release"));
    if (document_close(&document))
        return true;
    replay_free(replay);
    return false;
}
