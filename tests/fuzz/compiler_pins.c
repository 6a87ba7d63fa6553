/* Generated from spec/compiler/index/70-evidence-tests.nw; edit that file, not this one. */
#include "base/base.h"
#include "check/check.h"
#include "index/evidence.h"
#include "index/symbols.h"

#include <stdlib.h>

static void read_as_blocks(const char *text)
{
    Project project = {.settings = yaml_parse("format: 1\n", "settings", 1)};
    Document document = {.path = "spec/notes/10-input.nw"};
    Strings kinds = STRINGS("claim", "bytes", "guard");
    EACH (kind, kinds)
        PUSH(document.fences, (Fence){.kind = *kind, .info = "id", .line = 1, .text = text});
    Block prose = {.document = &document};
    PUSH(document.lines, (Line){.block = &prose, .number = 3, .text = text});
    PUSH(project.documents, document);
    Model model = {.project = &project};
    model.symbols = symbols_parse(
        "address\tsize\tname\n0x00401000\t200\tf\n0x00402000\t4\t__real@3e800000\n", "symbols",
        NULL, NULL);
    byte_pins_read(&model);
    guards_read(&model);
    claims_read(&model);
    check_guard_rules(&model);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    divert_diagnostics(NEW(Diagnostics));
    Listing listing = disassemble((MachineCode){data, size, 0x401000, size % 2, true});
    if (listing.used > size || json_array_size(listing_json(&listing)) != listing.instructions.count)
        abort();
    const char *text = decode_text((const char *)data, size, "input");
    if (text)
        read_as_blocks(text);
    forget_everything();
    return 0;
}
