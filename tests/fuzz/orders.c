/* Lines of orders. What parses must print and parse again, and what acts must leave a sound battle.
 */
#include "support/skirmish.h"

enum { TURNS_PER_WAIT = 40, LINES_MAX = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool fact)
{
    if (!fact)
        abort();
}

static void line_obey(Battle *battle, const char *line)
{
    Order order, again;
    Error error;
    if (!order_parse(&order, line, &error))
        return;
    OrderText text = order_text(&order);
    require(order_parse(&again, text.text, &error));
    OrderText text_again = order_text(&again);
    require(strcmp(text.text, text_again.text) == 0);
    uint64_t before = battle_hash(battle);
    require(order_apply(battle, &order, NULL, &error) || battle_hash(battle) == before);
}

/* The first line seeds the setup, and a line that is a dash lets some turns pass. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(mem_zeroed(size + 1, 1), data, size), *rest = NULL;
    Rng rng = {hash_bytes(HASH_START, data, strcspn(text, "\n"))};
    Setup setup = setup_random(&rng);
    Map map = map_of_everything();
    Battle battle, reloaded;
    require(battle_start(&battle, &map, &setup, NULL));
    battle.gold *= 10;
    char *line = strtok_r(text, "\n", &rest);
    for (int32_t i = 0; line && i < LINES_MAX; i++, line = strtok_r(NULL, "\n", &rest)) {
        line_obey(&battle, line);
        for (int32_t turn = 0; strcmp(line, "-") == 0 && turn < TURNS_PER_WAIT; turn++)
            battle_step(&battle, NULL);
    }
    require(battle_reload(&reloaded, &battle, NULL));
    require(battle_hash(&reloaded) == battle_hash(&battle));
    battle_free(&reloaded);
    battle_free(&battle);
    map_free(&map);
    free(text);
    return 0;
}
