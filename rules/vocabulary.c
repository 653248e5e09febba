#include "rules/vocabulary.h"

#include "rules/typed_text.h"

#include <string.h>

#define EMBED_WORDS(code)                                                                          \
    __asm__(".pushsection .rodata\n"                                                               \
            "words_" #code ": .incbin \"rules/words/" #code ".txt\"\n"                             \
            ".byte 0\n"                                                                            \
            ".popsection");                                                                        \
    extern const char words_##code[] __attribute__((visibility("hidden")))

EMBED_WORDS(en);
EMBED_WORDS(de);
EMBED_WORDS(es);
EMBED_WORDS(fr);
EMBED_WORDS(it);
EMBED_WORDS(nl);
EMBED_WORDS(pt);
EMBED_WORDS(ru);
EMBED_WORDS(uk);
EMBED_WORDS(fa);
EMBED_WORDS(hi);

static const char *const files[LANGUAGE_COUNT] = {
    [ENGLISH] = words_en,   [GERMAN] = words_de,  [SPANISH] = words_es,    [FRENCH] = words_fr,
    [ITALIAN] = words_it,   [DUTCH] = words_nl,   [PORTUGUESE] = words_pt, [RUSSIAN] = words_ru,
    [UKRAINIAN] = words_uk, [PERSIAN] = words_fa, [HINDI] = words_hi};

/* Each kind's names, in the order of their values. */
static const char *const names[] = {
    [SENSE_PIECE] = "pawn knight bishop rook queen king",
    [SENSE_FILE] = "a b c d e f g h",
    [SENSE_RANK] = "1 2 3 4 5 6 7 8",
    [SENSE_COLOUR] = "white black",
    [SENSE_WING] = "kingside queenside",
    [SENSE_LENGTH] = "short long",
    [SENSE_HAND] = "left right",
    [SENSE_TO] = "to to-after",
    [SENSE_ON] = "on on-after",
    [SENSE_FROM] = "from from-after",
    [SENSE_WITH] = "with with-after",
    [SENSE_OBJECT] = "object object-after",
    [SENSE_TAKES] = "takes takes-after",
    [SENSE_BECOMES] = "becomes becomes-after",
    [SENSE_EN_PASSANT] = "en-passant",
    [SENSE_CASTLE] = "castle",
    [SENSE_FORWARD] = "forward",
    [SENSE_SQUARE] = "square",
    [SENSE_THE] = "the",
    [SENSE_ANY] = "any",
    [SENSE_AND] = "and",
    [SENSE_PLAY] = "play",
    [SENSE_PLEASE] = "please",
    [SENSE_ASIDE] = "aside",
    [SENSE_CHECK] = "check",
    [SENSE_NO] = "no",
    [SENSE_TALK] = "talk",
};
_Static_assert(WHITE == 0 && KINGSIDE == 0 && PAWN == 0, "the names are in that order");

enum { MAX_ENTRIES = 16384, BUCKETS = 8192 };

/* A hash table, whose chains keep the files' order. Entry 0 ends a chain. */
static struct {
    struct entry entries[MAX_ENTRIES];
    int32_t characters[MAX_ENTRIES * 8];
    uint16_t buckets[BUCKETS];
    uint32_t entry_count, character_count;
    const char *problem;
    enum language problem_language;
    int problem_line;
} table;

static uint16_t *bucket_of(const int32_t *characters, int length)
{
    uint32_t hash = 0;
    for (int i = 0; i < length; i++)
        hash = (hash ^ (uint32_t)characters[i]) * 16777619;
    return &table.buckets[(hash ^ hash >> 16) % BUCKETS];
}

static struct sense sense_named(const char *name, size_t size)
{
    for (size_t kind = 0; kind < sizeof names / sizeof *names; kind++) {
        const char *next = names[kind];
        for (uint8_t value = 0; next && *next; value++) {
            size_t length = strcspn(next, " ");
            if (length == size && memcmp(next, name, size) == 0)
                return (struct sense){(uint8_t)kind, value};
            next += length + (next[length] == ' ');
        }
    }
    return (struct sense){0};
}

static const char *insert(struct entry entry, const struct spelling *spelling)
{
    size_t room = sizeof table.characters / sizeof *table.characters - table.character_count;
    if (table.entry_count == MAX_ENTRIES || entry.length > room)
        return "the files have too many words for the table in rules/vocabulary.c";
    entry.spelling = table.character_count;
    memcpy(table.characters + entry.spelling, spelling->characters, entry.length * sizeof(int32_t));
    table.character_count += entry.length;
    uint16_t *link = bucket_of(spelling->characters, spelling->length);
    while (*link)
        link = &table.entries[*link].next;
    *link = (uint16_t)table.entry_count;
    table.entries[table.entry_count++] = entry;
    return NULL;
}

static const char *read_word(const char *word, const char *end, struct entry entry, bool keeps)
{
    struct typed_text text;
    struct spelling spelling;
    if (!typed_text_read(word, (size_t)(end - word), &text))
        return "a word is not UTF-8, or is far too long";
    typed_text_spell(&text, &spelling);
    if (spelling.length == 0)
        return "a word is missing";
    if (spelling.length > MAX_WORD_LENGTH)
        return "a word or phrase has more than 32 letters";
    for (int i = 0; i < text.length; i++)
        if (text.characters[i] == '=' || text.characters[i] == U'،')
            return "words must be parted by plain commas";
    entry.is_guess = text.ascii[0] == '~';
    entry.length = (uint8_t)spelling.length;
    for (int i = 0; i < spelling.length; i++)
        entry.tokens += spelling.places[i].starts_token;
    return keeps ? insert(entry, &spelling) : NULL;
}

static const char *read_line(const char *line, size_t size, enum language language, bool keeps)
{
    const char *end = line + size, *equals = memchr(line, '=', size);
    struct entry entry = {.language = (uint8_t)language};
    while (line < end && strchr(" \t\r", *line))
        line++;
    if (line == end || *line == '#')
        return NULL;
    if (!equals)
        return "expected MEANING = WORD, WORD";
    for (int count = 0; line < equals || count == 0; count++) {
        size_t length = strcspn(line, " \t=");
        if (count == MAX_SENSES)
            return "more than three meanings in a row";
        entry.senses[count] = sense_named(line, length);
        if (entry.senses[count].kind == SENSE_NONE)
            return "unknown meaning; docs/contributors/reading.md lists them";
        line += length + strspn(line + length, " \t");
    }
    const char *problem = NULL;
    for (const char *word = equals + 1, *comma; word <= end && !problem; word = comma + 1) {
        comma = memchr(word, ',', (size_t)(end - word));
        comma = comma ? comma : end;
        problem = read_word(word, comma, entry, keeps);
    }
    return problem;
}

static void load(void)
{
    if (table.entry_count > 0)
        return;
    table.entry_count = 1;
    for (enum language language = ENGLISH; language < LANGUAGE_COUNT; language++) {
        const char *line = files[language];
        for (int number = 1; *line; number++) {
            size_t size = strcspn(line, "\n");
            const char *problem = read_line(line, size, language, true);
            if (problem && !table.problem) {
                table.problem = problem;
                table.problem_language = language;
                table.problem_line = number;
            }
            line += size + (line[size] == '\n');
        }
    }
}

const char *vocabulary_line_problem(const char *line, size_t size)
{
    return read_line(line, size, ENGLISH, false);
}

const char *vocabulary_problem(enum language *language, int *line)
{
    load();
    *language = table.problem_language;
    *line = table.problem_line;
    return table.problem;
}

const struct entry *vocabulary_find(const int32_t *characters, int length,
                                    const struct entry *previous)
{
    load();
    for (int index = previous ? previous->next : *bucket_of(characters, length); index;
         index = table.entries[index].next) {
        const struct entry *entry = &table.entries[index];
        if (entry->length == length && !memcmp(table.characters + entry->spelling, characters,
                                               entry->length * sizeof(int32_t)))
            return entry;
    }
    return NULL;
}

enum { SLIP = 2, OTHER_LETTER = 3 }; /* what an edit costs */

/* Whether edits that cost no more than `budget` make one word of the other. */
static bool is_within(const int32_t *a, int a_length, const int32_t *b, int b_length, int budget)
{
    for (; a_length > 0 && b_length > 0 && *a == *b; a++, b++, a_length--, b_length--) {
    }
    if (a_length == 0 || b_length == 0 || budget < SLIP)
        return (a_length + b_length) * SLIP <= budget;
    bool is_swap = a_length > 1 && b_length > 1 && a[0] == b[1] && a[1] == b[0];
    return (is_swap && is_within(a + 2, a_length - 2, b + 2, b_length - 2, budget - SLIP)) ||
           is_within(a + 1, a_length - 1, b, b_length, budget - SLIP) ||
           is_within(a, a_length, b + 1, b_length - 1, budget - SLIP) ||
           is_within(a + 1, a_length - 1, b + 1, b_length - 1, budget - OTHER_LETTER);
}

/* The shorter a name, the more everyday words lie next to it: "rook" has "room" and "root". */
static int budget_for(const struct entry *entry)
{
    enum sense_kind kind = entry->senses[entry->senses[1].kind ? 1 : 0].kind;
    bool is_name = kind == SENSE_PIECE || kind == SENSE_CASTLE || kind == SENSE_WING ||
                   kind == SENSE_EN_PASSANT;
    if (!is_name || entry->is_guess || entry->tokens > 1 || entry->length < 4)
        return 0;
    return entry->length == 4 ? SLIP : entry->length < 7 ? OTHER_LETTER : SLIP + SLIP;
}

int vocabulary_near(const int32_t *characters, int length, unsigned languages,
                    struct near_miss *out, int room)
{
    int count = 0, best = SLIP + SLIP;
    load();
    for (const struct entry *entry = table.entries + 1; entry < table.entries + table.entry_count;
         entry++) {
        const int32_t *spelling = table.characters + entry->spelling;
        if (!(languages >> entry->language & 1) || *spelling != *characters)
            continue;
        for (int cost = SLIP; cost <= best && cost <= budget_for(entry); cost++) {
            if (!is_within(characters, length, spelling, entry->length, cost))
                continue;
            count = cost < best ? 0 : count;
            best = cost;
            if (count < room)
                out[count++] = (struct near_miss){entry, .is_slip = cost == SLIP};
        }
    }
    return count;
}
