#include "cli/plain/talk.h"

#include <ctype.h>
#include <string.h>

#include "view/words_game.h"

#define SEPARATORS " \t,"

Words words_of_line(const char *text)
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

void talk_refuse(Talk *talk, const char *reason)
{
    talk->refused = true;
    words_refusal(reason, MEDIUM_PLAIN, &talk->page);
    text_add(&talk->page, "\n");
}

void talk_acknowledge(Talk *talk, const char *verb, const char *argument)
{
    text_addf(&talk->page, "Done: %s%s%s.\n", verb, *argument ? " " : "", argument);
}

void talk_add_data(Talk *talk, const char *key, json_t *value)
{
    if (talk->data)
        json_object_set(talk->data, key, value);
    json_decref(value);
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
void talk_tell_events(Talk *talk)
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

const Forecast *talk_forecast_afresh(Talk *talk)
{
    const Battle *battle = &talk->match.game.battle;
    if (!forecaster_applies(&talk->match.game))
        return NULL;
    uint64_t hash = battle_hash(battle);
    if (talk->latest.hash != hash) {
        HeldForecast former = talk->former;
        talk->former = talk->latest;
        talk->latest = former;
    }
    if (talk->latest.hash != hash)
        forecast_start(&talk->latest.forecast, battle);
    while (!forecast_refine(&talk->latest.forecast))
        continue;
    talk->latest.hash = hash;
    talk->forecast_is_current = true;
    return &talk->latest.forecast;
}

const Forecast *talk_forecast(Talk *talk)
{
    return talk->forecast_is_current ? &talk->latest.forecast : talk_forecast_afresh(talk);
}

void talk_free(Talk *talk)
{
    free(talk->feed.news.items);
    text_free(&talk->page);
    json_decref(talk->data);
    forecast_free(&talk->latest.forecast);
    forecast_free(&talk->former.forecast);
}
