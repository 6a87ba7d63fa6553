/* Generated from spec/compiler/site/80-weave.nw; edit that file, not this one. */
/* The woven site: its pages, what is hung on them, and the steps that write them. */
#pragma once

#include "base/base.h"
#include "site/html.h"
#include "tangle/tangle.h"

#define SITE_FOLDER "site/html"

typedef struct Site Site;
typedef struct Page Page;

/* The pages under one name in the top bar. The first is the part's own index. */
typedef struct {
    const char *name, *title;
    bool apart; /* its C is a program of its own, to which the core's names mean nothing */
    LIST(Page *) pages;
    Map names; /* from a C name defined in its documents to that definition's URL */
} Part;

/* A heading of a page, as the contents list it. */
typedef struct {
    const char *id, *text;
    bool minor;
} Heading;

struct Page {
    const char *url; /* from the site's top, as in /physics/land.html */
    const char *title;
    const char *label; /* a chapter's number or a row's id; "" for neither */
    const char *group; /* the heading that it opens in its part's contents, or null */
    Part *part; /* null for a page at the top */
    size_t position; /* among its part's pages */
    const Document *document; /* or null */
    const Row *row; /* or null */
    void (*generate)(Site *site, Page *page); /* writes what follows the document; or null */
    const void *subject; /* for `generate` */

    struct Spot *spots; /* line n of the document is spots[n] */
    Map anchors; /* the set of the ids that are taken */
    Map names; /* as a part's, for this document alone */
    Map borrowed; /* by name, the chunks of other documents that its code uses */
    Strings mentions; /* the chunks that its prose names, in order */
    const char *prose; /* as Pandoc rendered it */
    LIST(Heading) headings;
    Buffer body;
};

typedef LIST(const json_t *) Facts;

/* What is known about one line of a document. */
typedef struct Spot {
    const char *block; /* the id of the chunk or fence that holds the line, or null */
    Strings ids; /* of the definitions and citations on it */
    const char *defines; /* the C name defined here, or null */
    const json_t *function; /* the core's function that starts here, or null */
    Facts branches;
    Facts citations; /* those that do not share a line with their branch's first */
    RowSet rows; /* those whose change starts here */
    const Fence *fence; /* one of weave's own that opens here, or null */
} Spot;

/* Everything that one weave knows. */
struct Site {
    const Project *project;
    const Tangle *tangle; /* the pure build */
    json_t *index;
    const char *title;
    LIST(Part *) parts;
    LIST(Page *) pages;
    Map pages_by_url, pages_by_path;
    Map names; /* from a name of the core, of retail or of a test to its URL */
    Map functions, callers; /* by C name: the index's entry, and the Facts that call it */
    Map entries; /* from a retail address to the URL of its entry */
    Map rows_about; /* from the address of a retail function to the RowSet that cites it */
    Map calls; /* retail's, as Facts under "Calls ADDRESS" and "Called by ADDRESS" */
    Map branch_urls, branches; /* by id */
    Map claims_by_line, guards_by_tie; /* Facts, by decompile line and by chunk, function or row */
    Map evidence; /* from an anchor such as claim-x to the index's entry */
    const json_t *coverage; /* null if it is not measured */
    Map takers; /* from a branch's id to its Takers */
    Map files; /* from a URL to the Buffer that is published there */
    Map theme; /* from a file's name in the theme to its Buffer */
};

/* site_plan.c */
void plan_pages(Site *site);
const char *old_url_of_document(const Document *document);
Page *add_page(Site *site, Part *part, const char *url, const char *title);
const char *site_setting(const Site *site, const char *key, const char *otherwise);

/* site_anchors.c */
void plan_anchors(Site *site);
const char *take_anchor(Page *page, const char *wanted);
const char *url_of_line(const Site *site, const char *file, int line);
const char *url_of_fact(const Site *site, const json_t *fact);
const char *url_of_block(const Site *site, const Block *block);
const char *url_of_branch(const Site *site, const json_t *branch);
const char *url_of_name(const Site *site, const Page *page, const char *name);
const char *label_of_branch(const json_t *branch);
void file_fact(Map *map, const char *key, const json_t *fact);
Facts facts_under(const Map *map, const char *key);

/* site_prose.c, site_links.c */
#define BLOCK_MARK "PLUMBLINEBLOCK"
bool render_prose(Site *site);
void write_document(Site *site, Page *page);
void write_linked_text(const Site *site, Page *page, const char *text);
void write_name(const Site *site, Page *page, const char *name);
void write_heading(Page *page, const char *title);
Place place_of_text(const Page *page, const char *text);

/* site_code.c, site_chunks.c, site_margin.c */
typedef struct {
    bool is_c, in_comment;
    bool is_copy; /* the lines belong elsewhere, so they bring no ids */
    bool is_bare; /* without a margin: citations stay in the code */
    int shift; /* added to each line's indentation */
} CodeStyle;
void write_code_line(Site *site, Page *page, const Line *line, CodeStyle *style, const char *class);
void write_chunk(Site *site, Page *page, const Block *block);
void write_chunk_name(const Site *site, Page *page, const char *name);
void write_borrowed_chunks(Site *site, Page *page);
void write_margin(const Site *site, Page *page, const Spot *spot, bool is_copy, bool may_hang);
bool has_margin(const Spot *spot);
void write_row_tag(const Site *site, Page *page, const Row *row);
void write_evidence_tags(const Site *site, Page *page, const char *kind, Facts facts, bool named);

/* site_cards.c, site_figures.c */
const char *class_of_standing(const char *standing);
void write_card(Site *site, Page *page, const Fence *fence);
void write_figure(Site *site, Page *page, const json_t *request, const char *id);

/* site_retail.c */
void plan_retail(Site *site, Part *part);
const json_t *retail_holding(const Site *site, const char *address);
const char *url_of_address(const Site *site, const char *address);
const char *url_of_decompile_line(const Site *site, int line);
void write_reference(const Site *site, Page *page, const char *reference);

/* site_register.c, site_rows.c */
void plan_register(Site *site, Part *part);
const char *url_of_row(const Site *site, const Row *row);
const char *url_of_port(const char *port);
const char *meaning_of_status(RowStatus status);
void write_row_facts(Site *site, Page *page);
void write_change(Site *site, Page *page, const Change *change);

/* site_takers.c, site_coverage.c, site_gaps.c */
typedef struct {
    Facts of[2]; /* the tests that take the branch as false and as true, the narrowest first */
} Takers;
void read_measurements(Site *site);
bool outcome_is_untaken(const Site *site, const json_t *branch, int outcome);
void write_outcomes(const Site *site, Page *page, const json_t *branch);
void write_takers(const Site *site, Page *page, const json_t *branch);
void plan_coverage(Site *site, Part *part);
void write_summary(Site *site, Page *page);
void generate_gaps(Site *site, Page *page);
void generate_untaken(Site *site, Page *page);
void generate_branches(Site *site, Page *page);
void generate_evidence(Site *site, Page *page);

/* site_lookup.c, site_frame.c */
void add_data_files(Site *site);
bool read_theme(Site *site);
void frame_pages(Site *site);
