/* Generated from spec/compiler/index/65-guards.nw; edit that file, not this one. */
#include "index/evidence_parts.h"

#include <string.h>

typedef enum {
    VERB_CALL,
    VERB_WRITE,
    VERB_REACH,
    VERB_NONE
} Verb;

typedef struct {
    bool only; /* the subjects alone may do it; otherwise they may not */
    Strings subjects, objects;
    Verb verb;
} Rule;

static Verb verb_of(const char *word)
{
    static const char *const forms[] = {"call calls", "write writes", "reach reaches"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (strings_contain(split_words(forms[i]), word))
            return (Verb)i;
    return VERB_NONE;
}

static bool parse_rule(const char *text, Rule *rule)
{
    Strings words = split_words(replace_all(text, ",", " "));
    *rule = (Rule){.only = words.count && equal(words.at[0], "only"), .verb = VERB_NONE};
    bool never = false;
    for (size_t i = rule->only; i < words.count; i++) {
        if (rule->verb != VERB_NONE)
            PUSH(rule->objects, words.at[i]);
        else if (equal(words.at[i], "never"))
            never = true;
        else if (rule->subjects.count && verb_of(words.at[i]) != VERB_NONE)
            rule->verb = verb_of(words.at[i]);
        else
            PUSH(rule->subjects, words.at[i]);
    }
    return rule->objects.count && rule->only != never && (never || rule->verb != VERB_REACH);
}

static void read_guard(const Project *project, const Record *guard)
{
    const char *never = record_text(guard, "never"), *why = record_text(guard, "why");
    json_object_update(guard->json,
        json_pack("{ss ss s[] s[] s[] s[]}", "never", never ? never : "", "why", why ? why : "",
            "chunks", "functions", "rows", "rules"));
    size_t ties = 0;
    EACH (field, guard->fields) {
        Rule rule;
        if (equal(field->key, "chunk") && !project_chunk(project, field->text))
            report_error(field->place, "guard-stale", "there is no chunk named '%s'", field->text);
        if (equal(field->key, "row") && !project_row(project, field->text))
            report_error(field->place, "guard-stale", "there is no row %s", field->text);
        if (equal(field->key, "rule") && !parse_rule(field->text, &rule))
            report_error(field->place, "guard-syntax",
                "expected 'only F, G call H', 'only F write Type.field', "
                "or 'F never call H' with call, write or reach");
        if (!strings_contain(STRINGS("chunk", "function", "row", "rule"), field->key))
            continue;
        tree_add(guard->json, format("%ss", field->key), json_string(field->text));
        ties += !equal(field->key, "rule");
    }
    tree_set(guard->json, "enforced", json_boolean(tree_count(guard->json, "rules")));
    if (!never || !why || !ties)
        report_error(guard->place, "guard-syntax", "the guard '%s' needs never:, why:, and a chunk:, "
                                                   "function: or row: to be tied to",
            guard->id);
}

void read_guards(const Evidence *evidence)
{
    EACH (guard, evidence->guards)
        read_guard(evidence->project, guard);
}

/* The call graph, and the guard that is being held against it. */
typedef struct {
    json_t *functions;
    Map defined, used; /* functions by name; all the names that are called or written */
    const json_t *guard;
} Patrol;

static void demand_names(const Patrol *patrol, Strings names, bool may_be_used)
{
    EACH (name, names)
        if (!map_get(&patrol->defined, *name) && !(may_be_used && map_get(&patrol->used, *name)))
            report_error(tree_place(patrol->guard), "guard-stale",
                "the guard '%s' names %s, but no %s",
                tree_text(patrol->guard, "id"), *name,
                strchr(*name, '.')
                    ? "gated function writes such a field"
                    : "gated file has such a function");
}

static void report_breach(const Patrol *patrol, Place place, const char *deed, const char *rule)
{
    report_error(place, "guard", "%s, against the guard '%s'. Never: %s %s", deed,
        tree_text(patrol->guard, "id"), tree_text(patrol->guard, "never"),
        tree_text(patrol->guard, "why"));
    report_note(tree_place(patrol->guard), "the rule is: %s", rule);
}

static void enforce_directly(const Patrol *patrol, const Rule *rule, const char *text)
{
    const char *deeds = rule->verb == VERB_CALL ? "calls" : "writes";
    TREE_EACH (function, patrol->functions) {
        const char *name = tree_text(function, "name");
        if (strings_contain(rule->subjects, name) == rule->only)
            continue;
        TREE_EACH (deed, json_object_get(function, deeds))
            if (strings_contain(rule->objects, tree_text(deed, "name")))
                report_breach(patrol, tree_place(deed),
                    format("%s %s %s", name, deeds, tree_text(deed, "name")), text);
    }
}

static void enforce_reach(const Patrol *patrol, const Rule *rule, const char *text)
{
    Map chains = {0};
    EACH (subject, rule->subjects)
        map_put(&chains, *subject, *subject);
    for (size_t next = 0; next < chains.entries.count; next++) {
        MapEntry caller = chains.entries.at[next];
        TREE_EACH (call, json_object_get(map_get(&patrol->defined, caller.key), "calls")) {
            const char *callee = tree_text(call, "name");
            const char *chain = format("%s -> %s", (const char *)caller.value, callee);
            if (strings_contain(rule->objects, callee))
                report_breach(patrol, tree_place(call), format("%s is reached (%s)", callee, chain),
                    text);
            else if (!map_get(&chains, callee))
                map_put(&chains, callee, chain);
        }
    }
}

void enforce_guards(const json_t *index)
{
    Patrol patrol = {.functions = json_object_get(index, "functions")};
    TREE_EACH (function, patrol.functions) {
        map_put(&patrol.defined, tree_text(function, "name"), function);
        TREE_EACH (call, json_object_get(function, "calls"))
            map_put(&patrol.used, tree_text(call, "name"), call);
        TREE_EACH (write, json_object_get(function, "writes"))
            map_put(&patrol.used, tree_text(write, "name"), write);
    }
    TREE_EACH (guard, json_object_get(index, "guards")) {
        patrol.guard = guard;
        demand_names(&patrol, tree_texts(json_object_get(guard, "functions"), NULL), false);
        TREE_EACH (text, json_object_get(guard, "rules")) {
            Rule rule;
            if (!parse_rule(json_string_value(text), &rule))
                continue;
            demand_names(&patrol, rule.subjects, false);
            demand_names(&patrol, rule.objects, true);
            if (rule.verb == VERB_REACH)
                enforce_reach(&patrol, &rule, json_string_value(text));
            else
                enforce_directly(&patrol, &rule, json_string_value(text));
        }
    }
}
