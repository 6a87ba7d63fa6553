/* Generated from spec/compiler/index/60-listing.nw; edit that file, not this one. */
#include "index/listing.h"

#include "index/float_flags.h"

const char *bytes_from_hex(const char *text, Buffer *bytes)
{
    const Strings groups = split_words(regex_replace(text, ",|\\\\x|\u00a0", " "));
    EACH (group, groups) {
        const Strings hex = regex_groups(*group, "^(?:0[xX])?([0-9A-Fa-f]+)$");
        if (!hex.count)
            return format("'%s' is not hex", *group);
        if (strlen(hex.at[1]) % 2)
            return format("'%s' has an odd number of digits; a byte takes two", *group);
        for (const char *digits = hex.at[1]; *digits; digits += 2)
            buffer_add_char(bytes, (char)strtoul(copy_text(digits, 2), NULL, 16));
    }
    return groups.count ? NULL : "there are no bytes";
}

const char *bytes_as_hex(const void *bytes, size_t size)
{
    Buffer text = {0};
    for (size_t i = 0; i < size; i++)
        buffer_printf(&text, "%s%02x", i ? " " : "", ((const uint8_t *)bytes)[i]);
    return buffer_text(&text);
}

#define LONGEST_INSTRUCTION 15

/* Decodes the tail as if `filler` followed it; true if the result needs some of the filler. */
static bool decode_padded(csh capstone, MachineCode tail, uint8_t filler, cs_insn *decoded)
{
    uint8_t padded[LONGEST_INSTRUCTION];
    memset(padded, filler, sizeof padded);
    memcpy(padded, tail.bytes, tail.size);
    const uint8_t *next = padded;
    size_t left = sizeof padded;
    return cs_disasm_iter(capstone, &next, &left, &tail.address, decoded) &&
        decoded->size > tail.size;
}

/* Whether the tail begins an instruction. If it does not say which, the id is left invalid. */
static bool complete_instruction(csh capstone, MachineCode tail, cs_insn *decoded)
{
    if (!tail.size || tail.size >= LONGEST_INSTRUCTION)
        return false;
    unsigned other = decode_padded(capstone, tail, 0xc8, decoded) ? decoded->id : X86_INS_INVALID;
    if (!decode_padded(capstone, tail, 0, decoded))
        return false;
    if (decoded->id != other) {
        decoded->id = X86_INS_INVALID;
        decoded->mnemonic[0] = '\0';
    }
    return true;
}

/* Adds a decoded instruction, of which only `size` bytes may really be there. */
static void add_instruction(Listing *listing, FloatFlags *flags, const cs_insn *decoded, size_t size)
{
    Instruction instruction = {.address = decoded->address, .truncated = size < decoded->size};
    instruction.bytes = bytes_as_hex(decoded->bytes, size);
    instruction.text = trim(format("%s %s", decoded->mnemonic,
        instruction.truncated ? "..." : decoded->op_str));
    follow_flags(flags, decoded, &instruction);
    PUSH(listing->instructions, instruction);
    listing->used += size;
}

/* How many of the remaining bytes are code, given the instruction just before them. */
static size_t bytes_before_table(const cs_insn *decoded, MachineCode rest)
{
    const cs_x86_op *operand = &decoded->detail->x86.operands[0];
    if (decoded->id != X86_INS_JMP || operand->type != X86_OP_MEM || operand->mem.scale != 4)
        return rest.size;
    uint64_t distance = (uint64_t)operand->mem.disp - rest.address;
    return distance < rest.size ? (size_t)distance : rest.size;
}

Listing disassemble(MachineCode code)
{
    Listing listing = {0};
    csh capstone = 0;
    if (cs_open(CS_ARCH_X86, code.wide ? CS_MODE_64 : CS_MODE_32, &capstone) != CS_ERR_OK) {
        report_failure(NOWHERE, "capstone", "this build of Capstone cannot read x86 code");
        return listing;
    }
    cs_option(capstone, CS_OPT_DETAIL, CS_OPT_ON);
    cs_insn *decoded = cs_malloc(capstone);
    FloatFlags *flags = float_flags_new(capstone, code.fragment);
    while (cs_disasm_iter(capstone, &code.bytes, &code.size, &code.address, decoded)) {
        add_instruction(&listing, flags, decoded, decoded->size);
        code.size = bytes_before_table(decoded, code);
    }
    if (complete_instruction(capstone, code, decoded))
        add_instruction(&listing, flags, decoded, code.size);
    cs_free(decoded, 1);
    cs_close(&capstone);
    return listing;
}

Strings outcome_names(unsigned outcomes)
{
    static const char *const names[] = {"less", "equal", "greater", "unordered"};
    Strings chosen = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++, outcomes /= 2)
        if (outcomes % 2)
            PUSH(chosen, names[i]);
    return chosen;
}

const char *instruction_text(const Instruction *instruction)
{
    const char *line = format("0x%08" PRIx64 "  %-21s %s%s\n", instruction->address,
        instruction->bytes, instruction->text, instruction->truncated ? " (cut short)" : "");
    if (!instruction->explanation)
        return line;
    return format("%s            %s\n", line,
        replace_all(instruction->explanation, ". ", ".\n            "));
}

json_t *listing_json(const Listing *listing)
{
    json_t *all = json_array();
    EACH (instruction, listing->instructions)
        json_array_append_new(all,
            json_pack("{ss ss ss sb}", "address", format("0x%08" PRIx64, instruction->address),
                "bytes", instruction->bytes, "text", instruction->text, "truncated",
                instruction->truncated));
    return all;
}

json_t *jumps_json(const Listing *listing)
{
    json_t *all = json_array();
    EACH (jump, listing->instructions) {
        if (!jump->conditional)
            continue;
        json_t *taken_when =
            jump->explanation ? tree_strings(outcome_names(jump->taken_when)) : json_null();
        json_array_append_new(all,
            json_pack("{ss ss so ss?}", "address", format("0x%08" PRIx64, jump->address), "jump",
                jump->text, "taken_when", taken_when, "explanation", jump->explanation));
    }
    return all;
}
