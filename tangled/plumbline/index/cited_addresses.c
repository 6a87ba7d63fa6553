/* Generated from spec/compiler/index/64-byte-pins.nw; edit that file, not this one. */
#include "index/evidence_parts.h"

#include <stdlib.h>
#include <string.h>

/* Adds the citations in a member of each element of an array. */
static void add_citations(CitedAddresses *cited, json_t *owners, const char *member)
{
    TREE_EACH (owner, owners) {
        TREE_EACH (citation, json_object_get(owner, member)) {
            const char *address = tree_text(citation, "address");
            if (address && !tree_is(citation, "retail_address", address))
                PUSH(*cited, (CitedAddress){strtoull(address, NULL, 16), tree_place(citation)});
        }
    }
}

CitedAddresses cited_instructions(const Project *project, const json_t *index)
{
    CitedAddresses cited = {0};
    add_citations(&cited, json_object_get(index, "branches"), "citations");
    add_citations(&cited, json_object_get(index, "functions"), "citations");
    add_citations(&cited, json_object_get(index, "claims"), "retail");
    EACH (row, project->rows) {
        const Yaml *front = row->document->front;
        EACH (text, row->retail) {
            Reference reference = {0};
            if (!reference_parse(*text, &reference, NULL) &&
                !tree_find(json_object_get(index, "retail"), "address",
                    address_text(reference.address)))
                PUSH(cited, (CitedAddress){reference.address, yaml_place(front, yaml_get(front, "retail"))});
        }
    }
    return cited;
}

void check_pinned_boundaries(const Project *project, const json_t *index)
{
    CitedAddresses cited =
        tree_count(index, "pins") ? cited_instructions(project, index) : (CitedAddresses){0};
    TREE_EACH (pin, json_object_get(index, "pins")) {
        TREE_EACH (instruction, json_object_get(pin, "listing")) {
            uint64_t start = strtoull(tree_text(instruction, "address"), NULL, 16);
            size_t size = (strlen(tree_text(instruction, "bytes")) + 1) / 3;
            EACH (citation, cited)
                if (citation->address > start && citation->address - start < size)
                    report_error(citation->place, "instruction-boundary",
                        "%s is inside the instruction at %s "
                        "(%s), as the pin '%s' shows",
                        address_text(citation->address),
                        address_text(start),
                        tree_text(instruction, "text"), tree_text(pin, "id"));
        }
    }
}
