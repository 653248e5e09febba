/* Part of the build. With --template, prints the template for translators. With .po files, prints
 * the C that bot/chat/text/catalogue.h declares, and fails on an entry that could break a reply. */
#include "bot/base/text.h"
#include "bot/base/text_key.h"
#include "deploy/catalogues/notation.h"

#include <gettext-po.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FORMS = 6 };

struct translation {
    const char *path, *code, *plural_rule;
    const char
        *forms[PHRASE_COUNT][MOST_FORMS + 1]; /* NULL after the last; none if it is missing */
};

static struct scratch scratch;
static const struct phrase_entry *entries;

static _Noreturn void fail(const char *path, const char *name, const char *problem)
{
    fprintf(stderr, "%s: %s: %s\n", path, name, problem);
    exit(EXIT_FAILURE);
}

/* NOLINTBEGIN(misc-unused-parameters): libgettextpo's signatures */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
static void on_error(int severity, po_message_t message, const char *path, size_t line,
                     size_t column, int is_multiline, const char *text)
{
    if (severity != PO_SEVERITY_WARNING)
        fail(path ? path : "gettext", scratch_printf(&scratch, "line %zu", line), text);
}

static void on_two_errors(int severity, po_message_t message, const char *path, size_t line,
                          size_t column, int is_multiline, const char *text, po_message_t other,
                          const char *other_path, size_t other_line, size_t other_column,
                          int other_is_multiline, const char *other_text)
{
    on_error(severity, message, path, line, column, is_multiline, text);
}
#pragma GCC diagnostic pop
/* NOLINTEND(misc-unused-parameters) */

static const struct po_xerror_handler handler = {on_error, on_two_errors};

static void print_template(void)
{
    po_file_t file = po_file_create();
    po_message_iterator_t end = po_message_iterator(file, NULL);
    po_message_t header = po_message_create();
    po_message_set_msgid(header, "");
    po_message_set_msgstr(
        header, "Project-Id-Version: chatmate\nMIME-Version: 1.0\n"
                "Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n");
    po_message_insert(end, header);
    for (const struct phrase_entry *entry = entries + 1; entry < entries + PHRASE_COUNT; entry++) {
        if (!entry->kind)
            continue;
        po_message_t message = po_message_create();
        po_message_set_msgctxt(message, entry->name);
        po_message_set_msgid(message, entry->text);
        if (entry->plural) {
            po_message_set_msgid_plural(message, entry->plural);
            po_message_set_msgstr_plural(message, 1, "");
        }
        po_message_set_extracted_comments(
            message,
            scratch_join(
                &scratch, entry->section, ".",
                entry->kind == IS_TYPED
                    ? "\nWords that people may type, with | between. Give as many as you like."
                    : "",
                entry->note ? "\n" : "", entry->note ? entry->note : ""));
        if (strchr(entry->text, '{'))
            po_message_set_format(message, "python-brace-format", true);
        po_message_insert(end, message);
    }
    po_file_write(file, "-", &handler);
    po_message_iterator_free(end);
    po_file_free(file);
}

/* An entry whose English has changed is as good as fuzzy. */
static void take_message(struct translation *translation, po_message_t message)
{
    int id = 1;
    while (id < PHRASE_COUNT && !text_equal(entries[id].name, po_message_msgctxt(message)))
        id++;
    if (id == PHRASE_COUNT || po_message_is_obsolete(message) || po_message_is_fuzzy(message) ||
        !*po_message_msgstr(message) || !text_equal(entries[id].text, po_message_msgid(message)) ||
        !text_equal(entries[id].plural, po_message_msgid_plural(message)))
        return;
    translation->forms[id][0] = scratch_string(&scratch, po_message_msgstr(message));
    for (int form = 1; entries[id].plural && form < MOST_FORMS; form++)
        translation->forms[id][form] =
            scratch_string(&scratch, po_message_msgstr_plural(message, form));
}

/* The rule is an expression in C. */
static const char *plural_rule(const char *path, const char *header)
{
    const char *field =
        header ? scratch_adopt(&scratch, po_header_field(header, "Plural-Forms"), free) : NULL;
    const char *rule = field ? strstr(field, "plural=") : NULL;
    rule = rule ? scratch_copy(&scratch, rule + strlen("plural="),
                               strcspn(rule + strlen("plural="), ";"))
                : "";
    if (!*rule || rule[strspn(rule, "n0123456789 ()?:!=<>&|%+-")])
        fail(path, "Plural-Forms", "the header needs a rule for plurals");
    return rule;
}

static void read_translation(const char *path, struct translation *out)
{
    const char *name = basename(path);
    po_file_t file = po_file_read(path, &handler);
    if (!file)
        fail(path, "the file", "it cannot be read");
    out->path = path;
    out->code = scratch_copy(&scratch, name, strcspn(name, "."));
    if (strlen(out->code) < 2 || strlen(out->code) > 3 ||
        out->code[strspn(out->code, "abcdefghijklmnopqrstuvwxyz")])
        fail(path, "the file's name", "it must be a language's code alone, such as pt.po");
    out->plural_rule = plural_rule(path, po_file_domain_header(file, NULL));
    po_message_iterator_t messages = po_message_iterator(file, NULL);
    for (po_message_t message; (message = po_next_message(messages));)
        take_message(out, message);
    po_message_iterator_free(messages);
    po_file_free(file);
}

static void read_english(struct translation *out)
{
    out->path = "phrases.def";
    out->code = "en";
    out->plural_rule = "n != 1";
    for (int id = 1; id < PHRASE_COUNT; id++) {
        out->forms[id][0] = entries[id].text;
        out->forms[id][1] = entries[id].plural;
    }
}

static void print_row(int id, struct buffer *text)
{
    printf("    [%d] = \"", id);
    for (const char *next = buffer_text(text); *next; next++)
        printf(*next >= ' ' && *next <= '~' && !strchr("\"\\?", *next) ? "%c" : "\\%03o",
               (unsigned char)*next);
    puts("\",");
    buffer_free(text);
}

static void print_texts(const struct translation *translation)
{
    const char *name = translation->forms[SAY_LANGUAGE_NAME][0];
    bool is_right_to_left = name && text_has_right_to_left(name);
    printf("static int plural_%s(long n)\n{\n    (void)n;\n    return (int)(%s);\n}\n\n",
           translation->code, translation->plural_rule);
    printf("static const char *const texts_%s[%d] = {\n    \"\",\n", translation->code,
           PHRASE_COUNT);
    for (int id = 1; id < PHRASE_COUNT; id++) {
        struct buffer text = {0};
        if (entries[id].kind == IS_TYPED || !translation->forms[id][0])
            continue;
        for (const char *const *form = translation->forms[id]; *form; form++) {
            buffer_add(&text, form > translation->forms[id] ? NEXT_PLURAL_FORM : "");
            const char *problem =
                **form ? notation_compile(&scratch, &entries[id], *form, is_right_to_left, &text)
                       : "a plural form is empty";
            if (problem)
                fail(translation->path, entries[id].name, problem);
        }
        print_row(id, &text);
    }
    puts("};\n");
}

static void print_words(const struct translation *translations, int count)
{
    printf("const char *const catalogue_words[%d] = {\n", PHRASE_COUNT);
    for (int id = 1; id < PHRASE_COUNT; id++) {
        struct buffer keys = {0};
        for (int i = 0; entries[id].kind & IS_TYPED && i < count; i++) {
            for (char *rest = scratch_string(&scratch, translations[i].forms[id][0]); rest;) {
                char key[TEXT_KEY_SIZE];
                if (!*text_key(strsep(&rest, "|"), key))
                    fail(translations[i].path, entries[id].name,
                         "a word is empty, too long, or has no letter");
                buffer_add(&keys, keys.size > 0 ? "|" : "");
                buffer_add(&keys, key);
            }
        }
        if (keys.size > 0)
            print_row(id, &keys);
    }
    puts("};\n");
}

static void print_catalogues(char *const *paths, int count)
{
    struct translation *translations =
        scratch_alloc(&scratch, (size_t)count * sizeof *translations);
    read_english(translations);
    for (int i = 1; i < count; i++)
        read_translation(paths[i], &translations[i]);
    puts("#include \"bot/chat/text/catalogue.h\"\n");
    for (int i = 0; i < count; i++)
        print_texts(&translations[i]);
    print_words(translations, count);
    puts("const struct catalogue catalogues[] = {");
    for (const struct translation *each = translations; each < translations + count; each++)
        printf("    {\"%s\", plural_%s, texts_%s},\n", each->code, each->code, each->code);
    printf("};\nconst int catalogue_count = %d;\n", count);
}

int main(int argc, char **argv)
{
    entries = entries_list();
    if (argc == 2 && text_equal(argv[1], "--template"))
        print_template();
    else
        print_catalogues(argv, argc);
    scratch_free(&scratch);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
