#include "recording/order_list.h"

#include "format/snapshot.h"
#include "recording/packed.h"
#include "recording/recorder.h"
#include "voyage/game_records.h"

static TimedOrder order_decode(Node node, int32_t earliest)
{
    TimedOrder timed = {.turn =
                            node_int(node_member(&node, "turn"), earliest, INT32_MAX, earliest)};
    Node order = node_member(&node, "order");
    Error cause;
    if (!game_order_parse(&timed.order, node_string(order, ""), &cause))
        node_fail(order, "%s", cause.text);
    return timed;
}

bool order_list_unpack(OrderList *list, const json_t *packed, const char *path, Error *error)
{
    *list = (OrderList){0};
    Document document;
    if (!packed_open(&document, packed, file_label(path), error))
        return false;
    Node root = document_root(&document);
    Node orders = node_member(&root, "orders"), saved = node_member(&root, "game");
    snapshot_decode(node_member(&root, "start"), &list->start);
    int32_t turn = 0, count = node_count(orders, ORDER_LIST_MAX);
    for (int32_t i = 0; i < count; i++) {
        LIST_ADD(list->orders, order_decode(node_item(&orders, i), turn));
        turn = list->orders.items[i].turn;
    }
    Node end = node_member(&root, "end");
    list->last_turn = node_int(node_member(&end, "turn"), turn, INT32_MAX, turn);
    uint64_t hash = strtoull(node_string(node_member(&end, "hash"), ""), NULL, 16);
    list->from_save = saved.value != NULL;
    if (list->from_save)
        snapshot_decode(saved, &list->saved);
    else
        list->outcome = outcome_find(path, (GameKind)list->start.kind, hash);
    return document_close(&document);
}

void order_list_free(OrderList *list)
{
    game_free(&list->start);
    game_free(&list->saved);
    text_free(&list->outcome.log);
    free(list->orders.items);
    *list = (OrderList){0};
}

static bool play_until(Recorder *recorder, Game *game, int32_t turn)
{
    for (int32_t left = turn - game_turns(game); left > 0; left--) {
        if (game->battle.phase != PHASE_WAVE || recorder->recording.full)
            return false;
        recorder_turn(recorder, game, NULL);
    }
    return game_turns(game) == turn;
}

static bool play_orders(const OrderList *list, Recorder *recorder, Game *game)
{
    for (int32_t i = 0; i < list->orders.count; i++) {
        const TimedOrder *timed = &list->orders.items[i];
        if (!play_until(recorder, game, timed->turn) ||
            !recorder_order(recorder, game, &timed->order, NULL, NULL))
            return false;
    }
    if (list->from_save && list->saved.stage != STAGE_SIZING)
        game_finish_work(game);
    if (!play_until(recorder, game, list->last_turn))
        return false;
    return list->from_save ? game_hash(game) == game_hash(&list->saved)
                           : outcome_is_of(&list->outcome, game);
}

bool order_list_reproduce(const OrderList *list, Recording *recording)
{
    *recording = (Recording){0};
    if (!list->from_save && list->outcome.log.length == 0)
        return false;
    Game game = {0};
    Recorder recorder = {0};
    game_copy(&game, &list->start);
    recorder_begin(&recorder, &game);
    bool reproduced = play_orders(list, &recorder, &game);
    if (reproduced)
        *recording = recorder_so_far(&recorder, &game);
    recorder_free(&recorder);
    game_free(&game);
    return reproduced;
}
