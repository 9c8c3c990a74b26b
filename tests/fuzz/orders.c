/*
 * Lines of orders. What parses must print and parse again, and what acts must leave a sound battle.
 */
#include "battle/order_text.h"
#include "support/skirmish.h"

enum { TURNS_PER_WAIT = 40, LINES_MAX = 64, SETUPS = 32 };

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

/* Starting a battle costs more than most inputs do, so each is started once. */
static const Battle *battle_nth(uint64_t nth)
{
    static Battle starts[SETUPS];
    if (!starts[nth].arena) {
        Rng rng = {nth};
        Setup setup = setup_random(&rng);
        Map map = map_of_everything();
        require(battle_start_at_random(&starts[nth], &map, &setup, &rng));
        starts[nth].gold *= 10;
        map_free(&map);
    }
    return &starts[nth];
}

static void reload_check(const Battle *battle)
{
    Battle reloaded;
    require(battle_reload(&reloaded, battle, NULL));
    require(battle_hash(&reloaded) == battle_hash(battle));
    battle_free(&reloaded);
}

/* The first line picks the setup, and a line that is a dash lets some turns pass. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(mem_zeroed(size + 1, 1), data, size), *rest = NULL;
    Battle battle = {0};
    battle_copy(&battle, battle_nth(hash_bytes(HASH_START, data, strcspn(text, "\n")) % SETUPS));
    char *line = strtok_r(text, "\n", &rest);
    for (int32_t i = 0; line && i < LINES_MAX; i++, line = strtok_r(NULL, "\n", &rest)) {
        line_obey(&battle, line);
        for (int32_t turn = 0; strcmp(line, "-") == 0 && turn < TURNS_PER_WAIT; turn++)
            battle_step(&battle, NULL);
    }
    if (battle.turn > 0)
        reload_check(&battle);
    battle_free(&battle);
    free(text);
    return 0;
}
