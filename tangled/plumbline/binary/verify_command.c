/* Generated from spec/compiler/binary/30-verify-command.nw; edit that file, not this one. */
#include "binary/choose_functions.h"
#include "binary/executable.h"
#include "index/index.h"

/* How many things of one kind there are, and how many of them the binary bears out. */
typedef struct {
    int total, confirmed;
} Tally;

typedef struct {
    const char *path, *md5;
    Executable executable;
    const Symbols *symbols;
    Map listings; /* of the functions disassembled so far, by address */
    Tally pins, constants, instructions;
} Verification;

/* A function's instructions in the binary; none if it has no size or the file does not hold it. */
static const Listing *listing_of(Verification *verification, const Symbol *function)
{
    Listing *listing = MAP_AT(&verification->listings, address_text(function->address), Listing);
    const uint8_t *bytes =
        executable_bytes(&verification->executable, function->address, function->size);
    if (bytes && !listing->used)
        *listing = disassemble((MachineCode){bytes, (size_t)function->size, function->address,
            verification->executable.wide, false});
    return listing;
}

#define BINARY_LIMIT ((size_t)1024 * 1024 * 1024)

static bool open_binary(Verification *verification, const Yaml *settings)
{
    Buffer file = {0};
    Place place = in_file(verification->path);
    if (!read_bytes(verification->path, BINARY_LIMIT, &file))
        return report_failure(place, "read", "cannot read this file: %s", strerror(errno));
    verification->md5 =
        kept(g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)file.data, file.size));
    const char *fault = executable_parse(buffer_text(&file), file.size, &verification->executable);
    const char *md5 = yaml_text(settings, "binary.md5", NULL),
               *size = yaml_text(settings, "binary.size", NULL);
    if (!md5)
        return report_failure(in_file(SETTINGS_FILE), "settings",
            "the settings do not identify the binary; if %s is the one, add "
            "'binary: {size: %zu, md5: %s}'",
            verification->path, file.size, verification->md5);
    if (!equal_ignoring_case(md5, verification->md5) || (size && !equal(size, format("%zu", file.size)))) {
        const char *build = yaml_text(settings, "binary.build", NULL);
        report_failure(place, "wrong-binary",
            "this is not %s: it has %zu bytes and MD5 %s, and the settings expect %sMD5 %s",
            build ? format("build %s", build) : "the project's binary", file.size, verification->md5,
            size ? format("%s bytes and ", size) : "", md5);
        report_note(place, "%s", fault ? fault : "it may be another build, or a patched or damaged copy");
        return false;
    }
    if (fault)
        report_failure(place, "bad-binary", "cannot verify against this file: %s", fault);
    return !fault;
}

static bool verify_instruction(Verification *verification, uint64_t address, Place place)
{
    const Symbol *function = symbol_containing(verification->symbols, address);
    const Listing *listing = function ? listing_of(verification, function) : NEW(Listing);
    const char *fault = "cannot be reached by disassembling its function";
    bool swept = function && address - function->address < listing->used;
    EACH (instruction, listing->instructions) {
        if (instruction->address == address)
            return true;
        if (swept && instruction->address < address)
            fault = format("is inside the instruction at %s (%s)",
                address_text(instruction->address), instruction->text);
    }
    return report_error(place, "instruction-boundary", "in the binary, %s %s",
        address_text(address), fault);
}

static bool verify_pin(Verification *verification, const BytePin *pin)
{
    const size_t size = pin->bytes.size;
    const uint8_t *bytes = executable_bytes(&verification->executable, pin->address, size);
    if (bytes && memcmp(bytes, pin->bytes.data, size) == 0)
        return !pin->symbol || verify_instruction(verification, pin->address, pin->block.place);
    return report_error(pin->block.place, "pin-mismatch",
        "the pin '%s' has %s at %s, but the binary has %s", pin->block.id,
        bytes_as_hex(pin->bytes.data, size), address_text(pin->address),
        bytes ? bytes_as_hex(bytes, size) : "nothing there");
}

static void verify_pins(Verification *verification, const Model *model)
{
    EACH (pin, model->byte_pins) {
        Tally *tally = equal((*pin)->kind, "code") ? &verification->pins : &verification->constants;
        tally->total++;
        tally->confirmed += (*pin)->bytes.size && verify_pin(verification, *pin);
    }
}

static void print_jumps(const Symbol *function, const Listing *listing)
{
    printf("\n%s @%s\n", printable(function->name), address_text(function->address));
    size_t count = 0;
    EACH (instruction, listing->instructions) {
        if (!instruction->conditional)
            continue;
        fputs(instruction_text(instruction), stdout);
        count++;
    }
    printf("%zu conditional jump%s\n", count, plural(count));
}

static json_t *tally_json(Tally tally)
{
    return json_pack("{si si}", "total", tally.total, "confirmed", tally.confirmed);
}

static void print_verification(const Invocation *invocation, Verification *verification,
    SymbolList functions)
{
    Tally pins = verification->pins, constants = verification->constants,
          instructions = verification->instructions;
    if (!invocation->json)
        printf("%s is the project's binary (MD5 %s)\n"
               "byte pins:             %d of %d confirmed\n"
               "pinned constants:      %d of %d confirmed\n"
               "instruction citations: %d of %d confirmed\n",
            printable(verification->path), verification->md5, pins.confirmed, pins.total,
            constants.confirmed, constants.total, instructions.confirmed, instructions.total);
    json_t *listed = json_array();
    EACH (chosen, functions) {
        const Symbol *function = *chosen;
        const Listing *listing = listing_of(verification, function);
        if (!listing->used)
            report_error(function->place, "bad-symbol",
                "%s has no size, or the binary has no code there", function->name);
        else if (!invocation->json)
            print_jumps(function, listing);
        json_array_append_new(listed,
            json_pack("{ss ss so}", "name", function->name, "address", address_text(function->address),
                "jumps", jumps_json(listing)));
    }
    if (invocation->json)
        print_result(json_pack("{si ss so so so so}", "format", 1, "md5", verification->md5,
            "pins", tally_json(pins), "constants", tally_json(constants),
            "instructions", tally_json(instructions), "functions", listed));
}

static int run_verify(const Invocation *invocation)
{
    if (!invocation->operands.count)
        return misuse(invocation, "name the executable");
    Project *project = project_open();
    if (!project)
        return STATUS_FAILURE;
    const Symbols symbols = symbols_load(project);
    Verification verification = {.path = invocation->operands.at[0], .symbols = &symbols};
    Strings names = strings_after(invocation->operands, 1);
    strings_append(&names, option_values(invocation, "function"));
    SymbolList functions = {0};
    if (!choose_functions(verification.symbols, names, &functions) ||
        !open_binary(&verification, project->settings))
        return STATUS_FAILURE;
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    const Model *model = pure ? model_build(pure) : NULL;
    if (!model || !model->complete)
        return STATUS_FAILURE;
    verify_pins(&verification, model);
    EACH (citation, model_cited_instructions(model)) {
        verification.instructions.total++;
        verification.instructions.confirmed +=
            verify_instruction(&verification, (*citation)->address, (*citation)->place);
    }
    print_verification(invocation, &verification, functions);
    return STATUS_OK;
}

const Command verify_command = {
    .name = "verify",
    .operands = "EXE [FUNCTION...]",
    .summary = "check the byte pins and instruction citations against your copy of the binary",
    .details = "For each FUNCTION, a name or an address, it also lists the conditional "
               "jumps, decoded.",
    .options = (const Option[]){{"function", "FUNCTION", "the same as naming it after EXE"}, {0}},
    .run = run_verify};
