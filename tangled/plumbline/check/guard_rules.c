/* Generated from spec/compiler/check/14-guard-rules.nw; edit that file, not this one. */
#include "check/check.h"
#include "index/evidence.h"

static bool is_used(const Model *model, const char *name)
{
    EACH (function, model->functions) {
        EACH (use, strchr(name, '.') ? (*function)->writes : (*function)->calls)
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
    const char *verb = rule->writes ? "writes" : "calls";
    EACH (function, model->functions) {
        if (strings_contain(rule->subjects, (*function)->name) == rule->only)
            continue;
        EACH (deed, rule->writes ? (*function)->writes : (*function)->calls)
            if (strings_contain(rule->objects, deed->name))
                report_breach(guard, deed->place,
                    format("%s %s %s", (*function)->name, verb, deed->name), text);
    }
}

static void enforce_reach(const Model *model, const Guard *guard, const GuardRule *rule,
    const char *text)
{
    Functions queue = {0};
    EACH (subject, rule->subjects)
        EACH (function, model->functions)
            if (equal((*function)->name, *subject))
                PUSH_NEW(queue, *function);
    Strings chains = function_names(queue); /* how each function of the queue was reached */
    for (size_t next = 0; next < queue.count; next++)
        EACH (call, queue.at[next]->calls) {
            const char *chain = format("%s -> %s", chains.at[next], call->name);
            if (strings_contain(rule->objects, call->name)) {
                report_breach(guard, call->place, format("%s is reached (%s)", call->name, chain),
                    text);
            } else if (call->callee && !CONTAINS(queue, call->callee)) {
                PUSH(queue, call->callee);
                PUSH(chains, chain);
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
            if (rule.reaches)
                enforce_reach(model, *guard, &rule, *text);
            else
                enforce_directly(model, *guard, &rule, *text);
        }
    }
}
