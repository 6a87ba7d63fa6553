/* Generated from spec/compiler/index/64-byte-pins.nw; edit that file, not this one. */
#include "index/evidence_parts.h"
#include "index/listing.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void check_whole(const Record *pin, const Field *code, const Listing *listing,
    const Buffer *bytes)
{
    const Field *cut = record_field(pin, "cut");
    if (listing->used < bytes->size)
        report_error(code->place, "invalid-instruction",
            "the bytes from offset %zu on (%s) are no instruction",
            listing->used, bytes_as_hex(bytes->data + listing->used, bytes->size - listing->used));
    else if (LAST(listing->instructions).truncated && !cut)
        report_error(code->place, "truncated-instruction",
            "the instruction at %s (%s) is cut short; quote "
            "the rest, or say why not under cut:",
            address_text(LAST(listing->instructions).address),
            LAST(listing->instructions).bytes);
    else if (!LAST(listing->instructions).truncated && cut)
        report_error(cut->place, "truncated-instruction",
            "this pin says that it is cut, but its last instruction is whole");
}

static void compare_sense(const Field *stated, Strings words, const Instruction *jump)
{
    Strings decoded = outcome_names(jump->taken_when);
    bool same = true;
    EACH (word, words)
        same = same && (strings_contain(decoded, *word) || (!decoded.count && equal(*word, "never")));
    EACH (name, decoded)
        same = same && strings_contain(words, *name);
    if (same)
        return;
    report_error(stated->place, "pin-sense", "the jump at %s is taken on '%s', not on '%s'",
        address_text(jump->address), decoded.count ? join(decoded, " ") : "never", join(words, " "));
    report_note(stated->place, "%s", jump->explanation);
}

static void check_sense(const Record *pin, const Listing *listing)
{
    Fields senses = record_fields(pin, "taken-when");
    size_t next = 0;
    EACH (stated, senses) {
        Strings words = split_words(replace_all(stated->text, ",", " "));
        if (stated == senses.at)
            tree_set(pin->json, "taken_when", tree_strings(words));
        while (next < listing->instructions.count && !listing->instructions.at[next].explanation)
            next++;
        if (next < listing->instructions.count)
            compare_sense(stated, words, &listing->instructions.at[next++]);
        else
            report_error(stated->place, "pin-sense",
                "these bytes hold no floating-point jump for this line to describe");
    }
}

static void read_code(const Evidence *evidence, const Record *pin, const Field *at, const Field *code)
{
    Reference reference = {0};
    Buffer bytes = {0};
    const Symbol *function = resolve_reference(evidence->symbols, at, &reference);
    const char *fault = bytes_from_hex(code->text, &bytes);
    if (fault)
        report_error(code->place, "pin-syntax", "%s", fault);
    if (fault || !function)
        return;
    if (function->size && bytes.size > function->size - (reference.address - function->address))
        report_error(code->place, "pin-range", "these %zu bytes run past the end of %s", bytes.size,
            function->name);
    bool wide = reference.address > UINT32_MAX ||
        equal(yaml_text(evidence->project->settings, "binary.bits", NULL), "64");
    Listing listing = disassemble((MachineCode){(const uint8_t *)bytes.data, bytes.size,
        reference.address, wide, true});
    check_whole(pin, code, &listing, &bytes);
    check_sense(pin, &listing);
    json_object_update(pin->json,
        json_pack("{ss ss ss so so}", "function", function->name, "address",
            address_text(reference.address), "bytes", bytes_as_hex(bytes.data, bytes.size), "listing",
            listing_json(&listing), "jumps", jumps_json(&listing)));
}

/* The bits of a float or a double; false if the text is not a finite number. */
static bool constant_bits(const Field *constant, uint64_t *bits, size_t *size)
{
    char *end = NULL;
    float single = strtof(constant->text, NULL);
    double value = strtod(constant->text, &end);
    uint32_t single_bits = 0;
    memcpy(&single_bits, &single, sizeof single);
    memcpy(bits, &value, sizeof value);
    *size = equal(constant->key, "float") ? sizeof single : sizeof value;
    *bits = *size == sizeof single ? single_bits : *bits;
    return !*end && isfinite(*size == sizeof single ? single : value);
}

static void read_constant(const Evidence *evidence, const Record *pin, const Field *at,
    const Field *constant)
{
    Reference reference = {0};
    uint64_t bits = 0;
    size_t size = 0;
    const char *fault = reference_parse(at->text, &reference, NULL);
    if (fault || !constant_bits(constant, &bits, &size)) {
        report_error(fault ? at->place : constant->place, "pin-syntax", "%s",
            fault ? fault : "expected a finite number, such as 0.25");
        return;
    }
    if (reference.name)
        resolve_reference(evidence->symbols, at, &reference);
    const Symbol *symbol = symbol_at(evidence->symbols, reference.address);
    const char *name = format("__real@%0*" PRIx64, (int)(2 * size), bits);
    if (symbol && starts_with(symbol->name, "__real@") && !symbol_is_named(symbol, name))
        report_error(constant->place, "pin-value",
            "the literal at this address is %s, but the %s %s would be %s",
            symbol->name, constant->key, constant->text, name);
    uint8_t bytes[sizeof bits];
    for (size_t i = 0; i < size; i++, bits /= 256)
        bytes[i] = (uint8_t)(bits % 256);
    json_object_update(pin->json,
        json_pack("{ss ss ss}", "address", address_text(reference.address), "bytes",
            bytes_as_hex(bytes, size), "value", constant->text));
}

static void read_pin(const Evidence *evidence, const Record *pin)
{
    const Field *at = record_field(pin, "at"), *code = record_field(pin, "code");
    const Field *single = record_field(pin, "float"),
                *constant = single ? single : record_field(pin, "double");
    json_object_update(pin->json,
        json_pack("{ss sn sn ss sn ss? ss? s[] s[] s[]}", "kind", constant ? constant->key : "code",
            "function", "address", "bytes", "", "value", "cut", record_text(pin, "cut"), "source",
            record_text(pin, "source"), "taken_when", "listing", "jumps"));
    if (!at || !code == !constant || (single && record_field(pin, "double")))
        report_error(pin->place, "pin-syntax",
            "the pin '%s' needs at: and just one of code:, float: and double:", pin->id);
    else if (code)
        read_code(evidence, pin, at, code);
    else
        read_constant(evidence, pin, at, constant);
}

/* `quoted` leads from each address that has been quoted to its byte and its pin's id. */
static void compare_with_earlier_pins(const Record *pin, Map *quoted)
{
    Strings bytes = split_words(tree_text(pin->json, "bytes"));
    uint64_t address = bytes.count ? strtoull(tree_text(pin->json, "address"), NULL, 16) : 0;
    EACH (byte, bytes) {
        const char *key = address_text(address++), *earlier = map_get(quoted, key);
        if (earlier && !starts_with(earlier, *byte)) {
            report_error(pin->place, "pin-conflict", "this pin has %s at %s, which is %s", *byte,
                key, earlier);
            return;
        }
        map_put(quoted, key, format("%s in the pin '%s'", *byte, pin->id));
    }
}

void read_pins(const Evidence *evidence)
{
    Map quoted = {0};
    EACH (pin, evidence->pins) {
        read_pin(evidence, pin);
        compare_with_earlier_pins(pin, &quoted);
    }
}
