/* Generated from spec/compiler/index/31-byte-pins.nw; edit that file, not this one. */
#include "index/evidence.h"

#include <math.h>

static void check_whole(const BytePin *pin, Place place, const Field *cut)
{
    const size_t used = pin->listing.used;
    const Instruction *last = used ? &LAST(pin->listing.instructions) : NULL;
    if (!last || used < pin->bytes.size)
        report_error(place, "invalid-instruction",
            "the bytes from offset %zu on (%s) are no instruction", used,
            bytes_as_hex(pin->bytes.data + used, pin->bytes.size - used));
    else if (last->truncated && !cut)
        report_error(place, "truncated-instruction",
            "the instruction at %s (%s) is cut short; quote the rest, or say why not under cut:",
            address_text(last->address), last->bytes);
    else if (!last->truncated && cut)
        report_error(cut->place, "truncated-instruction",
            "this pin says that it is cut, but its last instruction is whole");
}

static void compare_sense(Place place, Strings stated, const Instruction *jump)
{
    const Strings decoded = jump->taken_when ? outcome_names(jump->taken_when) : STRINGS("never");
    bool same = true;
    EACH (word, stated)
        same = same && strings_contain(decoded, *word);
    EACH (word, decoded)
        same = same && strings_contain(stated, *word);
    if (same)
        return;
    report_error(place, "pin-sense", "the jump at %s is taken on '%s', not on '%s'",
        address_text(jump->address), join(decoded, " "), join(stated, " "));
    report_note(place, "%s", jump->explanation);
}

static void check_sense(BytePin *pin, Fields senses)
{
    const Instruction *next = pin->listing.instructions.at;
    const Instruction *end = next ? next + pin->listing.instructions.count : NULL;
    EACH (sense, senses) {
        const Strings words = split_words(replace_all(sense->text, ",", " "));
        if (sense == senses.at)
            pin->taken_when = words;
        while (next != end && !next->explanation)
            next++;
        if (next != end)
            compare_sense(sense->place, words, next++);
        else
            report_error(sense->place, "pin-sense",
                "these bytes hold no floating-point jump for this line to describe");
    }
}

static void read_code(const Model *model, const Record *record, BytePin *pin, const Field *at,
    const Field *code)
{
    Buffer bytes = {0};
    const Citation *start = evidence_citation(model, at);
    const char *fault = bytes_from_hex(code->text, &bytes);
    if (fault)
        report_error(code->place, "pin-syntax", "%s", fault);
    if (fault || !start)
        return;
    const Symbol *function = start->symbol;
    if (function->size && bytes.size > function->size - (start->address - function->address))
        report_error(code->place, "pin-range", "these %zu bytes run past the end of %s", bytes.size,
            function->name);
    const bool wide = start->address > UINT32_MAX ||
        equal(yaml_text(model->project->settings, "binary.bits", NULL), "64");
    pin->symbol = function;
    pin->address = start->address;
    pin->bytes = bytes;
    pin->listing = disassemble(
        (MachineCode){(const uint8_t *)bytes.data, bytes.size, start->address, wide, true});
    check_whole(pin, code->place, record_fields(record, "cut").at);
    check_sense(pin, record_fields(record, "taken-when"));
}

/* Returns their size in bytes, or 0 if the text is not a finite number. */
static size_t constant_bits(const Field *constant, uint64_t *bits)
{
    char *end = NULL;
    const float single = strtof(constant->text, NULL);
    const double value = strtod(constant->text, &end);
    if (equal(constant->key, "double")) {
        memcpy(bits, &value, sizeof value);
        return !*end && isfinite(value) ? sizeof value : 0;
    }
    uint32_t single_bits = 0;
    memcpy(&single_bits, &single, sizeof single);
    *bits = single_bits;
    return !*end && isfinite(single) ? sizeof single : 0;
}

static void read_constant(const Model *model, BytePin *pin, const Field *at, const Field *constant)
{
    Reference reference = {0};
    uint64_t bits = 0;
    const char *fault = reference_parse(at->text, &reference, NULL);
    const size_t size = constant_bits(constant, &bits);
    if (fault || !size) {
        report_error(fault ? at->place : constant->place, "pin-syntax", "%s",
            fault ? fault : "expected a finite number, such as 0.25");
        return;
    }
    if (reference.name)
        evidence_citation(model, at);
    const Symbol *symbol = symbol_at(&model->symbols, reference.address);
    const char *name = format("__real@%0*" PRIx64, (int)(2 * size), bits);
    if (symbol && starts_with(symbol->name, "__real@") && !symbol_is_named(symbol, name))
        report_error(constant->place, "pin-value",
            "the literal at this address is %s, but the %s %s would be %s", symbol->name,
            constant->key, constant->text, name);
    pin->address = reference.address;
    pin->value = constant->text;
    bits = GUINT64_TO_LE(bits);
    buffer_add_bytes(&pin->bytes, &bits, size);
}

static void read_byte_pin(const Model *model, const Record *record, BytePin *pin)
{
    const Field *at = record_field(record, "at"), *code = record_field(record, "code");
    const Field *single = record_field(record, "float"), *twice = record_field(record, "double");
    const Field *constant = single ? single : twice;
    pin->kind = constant ? constant->key : "code";
    pin->cut = record_text(record, "cut");
    pin->source = record_text(record, "source");
    if (!at || !code == !constant || (single && twice))
        report_error(pin->block.place, "pin-syntax",
            "the pin '%s' needs at: and just one of code:, float: and double:", pin->block.id);
    else if (code)
        read_code(model, record, pin, at, code);
    else
        read_constant(model, pin, at, constant);
}

/* `quoted` leads from each address that has been quoted to its byte and its pin's id. */
static void compare_with_earlier(const BytePin *pin, Map *quoted)
{
    for (size_t i = 0; i < pin->bytes.size; i++) {
        const char *byte = bytes_as_hex(pin->bytes.data + i, 1);
        const char *key = address_text(pin->address + i), *earlier = map_get(quoted, key);
        if (earlier && !starts_with(earlier, byte)) {
            report_error(pin->block.place, "pin-conflict", "this pin has %s at %s, which is %s", byte,
                key, earlier);
            return;
        }
        map_put(quoted, key, format("%s in the pin '%s'", byte, pin->block.id));
    }
}

void byte_pins_read(Model *model)
{
    const Records records = evidence_collect(model, "bytes",
        "at code float double cut taken-when source", sizeof(BytePin));
    Map quoted = {0};
    EACH (record, records) {
        BytePin *pin = (BytePin *)record->block;
        read_byte_pin(model, record, pin);
        compare_with_earlier(pin, &quoted);
        PUSH(model->byte_pins, pin);
    }
}

const Instruction *pinned_instruction(const Model *model, uint64_t address, const BytePin **pin)
{
    EACH (candidate, model->byte_pins)
        EACH (instruction, (*candidate)->listing.instructions)
            if (address - instruction->address < (strlen(instruction->bytes) + 1) / 3) {
                *pin = *candidate;
                return instruction;
            }
    return NULL;
}
