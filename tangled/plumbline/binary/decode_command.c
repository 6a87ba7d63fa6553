/* Generated from spec/compiler/binary/10-decode-command.nw; edit that file, not this one. */
#include "index/listing.h"

static void print_decoding(const Listing *listing)
{
    bool explained = false;
    EACH (instruction, listing->instructions) {
        fputs(instruction_text(instruction), stdout);
        explained = explained || instruction->explanation;
    }
    if (!explained)
        puts("No jump here is decided by a floating-point comparison.");
}

static void print_decoding_as_json(const Listing *listing)
{
    json_t *jumps = jumps_json(listing), *first = NULL;
    for (size_t i = json_array_size(jumps); i-- > 0;)
        if (json_is_array(json_object_get(json_array_get(jumps, i), "taken_when")))
            first = json_array_get(jumps, i);
    print_result(json_pack("{si sO? sO? so so}", "format", 1,
        "taken_when", json_object_get(first, "taken_when"),
        "explanation", json_object_get(first, "explanation"), "listing", listing_json(listing),
        "jumps", jumps));
}

static int run_decode(const Invocation *invocation)
{
    Buffer bytes = {0};
    const char *fault = bytes_from_hex(join(invocation->operands, " "), &bytes);
    if (fault)
        return misuse(invocation, "%s", fault);
    const char *at = option_value(invocation, "at", "0"), *bits = option_value(invocation, "bits", "32");
    MachineCode code = {(const uint8_t *)bytes.data, bytes.size, 0, equal(bits, "64"), .fragment = true};
    if (!parse_number(at + (*at == '@'), 16, &code.address))
        return misuse(invocation, "'%s' is not a hex address", at);
    if (!code.wide && !equal(bits, "32"))
        return misuse(invocation, "--bits is 32 or 64");
    Listing listing = disassemble(code);
    if (listing.used < code.size)
        report_error(NOWHERE, "invalid-instruction",
            "the bytes from offset %zu on (%s) are no instruction",
            listing.used, bytes_as_hex(code.bytes + listing.used, code.size - listing.used));
    else if (LAST(listing.instructions).truncated)
        report_warning(NOWHERE, "truncated-instruction", "the last instruction (%s) is cut short",
            LAST(listing.instructions).bytes);
    if (invocation->json)
        print_decoding_as_json(&listing);
    else
        print_decoding(&listing);
    return STATUS_OK;
}

const Command decode_command = {
    .name = "decode",
    .operands = "HEX...",
    .summary = "disassemble x86 bytes and say when each floating-point jump is taken",
    .details = "For example: plumbline decode de d9 df e0 f6 c4 41 7a 05",
    .options = (const Option[]){
        {"at", "ADDRESS", "the address of the first byte, in hex (default 0)"},
        {"bits", "N", "32 (the default) or 64"},
        {0}},
    .run = run_decode};
