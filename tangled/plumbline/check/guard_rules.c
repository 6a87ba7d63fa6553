/* Generated from spec/compiler/check/14-guard-rules.nw; edit that file, not this one. */
#include "check/guard_rules.h"

#include "index/evidence.h"

static bool is_used(const Model *model, const char *name)
{
    EACH (function, model->functions) {
        const NameUses uses = strchr(name, '.') ? (*function)->writes : (*function)->calls;
        EACH (use, uses)
            if (equal(use->name, name))
                return true;
    }
    return false;
}

static void demand_names(const Model *model, const Guard *guard, Strings names, bool may_be_used)
{
    EACH (name, names)
        if (!model_function(model, *name) && !(may_be_used && is_used(model, *name)))
            report_error(guard->block.place, "guard-stale", "the guard '%s' names %s, but no %s",
                guard->block.id, *name,
                strchr(*name, '.') ? "gated function writes such a field"
                                   : "gated file has such a function");
}

static void report_breach(const Guard *guard, Place place, const char *deed, const char *rule)
{
    report_error(place, "guard", "%s, against the guard '%s'. Never: %s %s", deed, guard->block.id,
        guard->never, guard->why);
    report_note(guard->block.place, "the rule is: %s", rule);
}

static void enforce_directly(const Model *model, const Guard *guard, const GuardRule *rule,
    const char *text)
{
    const char *verb = rule->verb == VERB_CALL ? "calls" : "writes";
    EACH (function, model->functions) {
        if (strings_contain(rule->subjects, (*function)->name) == rule->only)
            continue;
        const NameUses deeds = rule->verb == VERB_CALL ? (*function)->calls : (*function)->writes;
        EACH (deed, deeds)
            if (strings_contain(rule->objects, deed->name))
                report_breach(guard, deed->place,
                    format("%s %s %s", (*function)->name, verb, deed->name), text);
    }
}

static void enforce_reach(const Model *model, const Guard *guard, const GuardRule *rule,
    const char *text)
{
    Map chains = {0};
    EACH (subject, rule->subjects)
        map_put(&chains, *subject, *subject);
    for (size_t next = 0; next < chains.entries.count; next++) {
        const MapEntry caller = chains.entries.at[next];
        const Function *function = model_function(model, caller.key);
        const NameUses calls = function ? function->calls : (NameUses){0};
        EACH (call, calls) {
            const char *chain = format("%s -> %s", (const char *)caller.value, call->name);
            if (strings_contain(rule->objects, call->name))
                report_breach(guard, call->place, format("%s is reached (%s)", call->name, chain),
                    text);
            else if (!map_get(&chains, call->name))
                map_put(&chains, call->name, chain);
        }
    }
}

void check_guard_rules(const Model *model)
{
    EACH (guard, model->guards) {
        demand_names(model, *guard, (*guard)->functions, false);
        EACH (text, (*guard)->rules) {
            GuardRule rule;
            if (!guard_rule_parse(*text, &rule))
                continue;
            demand_names(model, *guard, rule.subjects, false);
            demand_names(model, *guard, rule.objects, true);
            if (rule.verb == VERB_REACH)
                enforce_reach(model, *guard, &rule, *text);
            else
                enforce_directly(model, *guard, &rule, *text);
        }
    }
}
