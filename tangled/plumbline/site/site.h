/* Generated from spec/compiler/site/12-site.nw; edit that file, not this one. */
/* The woven site: its pages, and what is hung on their lines. */
#pragma once

#include "check/coverage.h"
#include "index/page_url.h"
#include "register/effects.h"

typedef struct Site Site;
typedef struct Page Page;

/* The pages under one name in the top bar. The first is the part's own index. */
typedef struct {
    const char *name, *title;
    bool apart; /* its C is a program of its own, to which the core's names mean nothing */
    LIST(Page *) pages;
    Map names; /* from a C name defined in its documents to that definition's URL */
} Part;

typedef struct {
    Page *page;
    const char *block; /* the id of the chunk or fence that holds the line, or null */
    Strings ids; /* of the definitions and citations on it */
    const char *defines; /* the C name defined here, or null */
    const Function *function; /* the one that starts here, or null */
    Branches branches;
    Citations citations; /* those that do not share a line with their branch's first */
    RowSet rows; /* those whose change starts here */
    const Fence *fence; /* one of weave's own that opens here, or null */
} Spot;

/* A stretch of a page from one heading to the next. The first has no heading. */
typedef struct {
    const char *id, *heading;
    bool minor;
    Buffer words;
} Section;

/* What goes where Pandoc leaves a mark: a chunk or fence at a line, or the name of a chunk. */
typedef struct {
    int line;
    const Block *block;
    const char *mention;
    bool is_shown;
} Insert;

/* What passes between us and Pandoc. */
typedef struct {
    const char *kind, *key, *value;
} Record;

typedef struct {
    size_t all, taken;
} OutcomeCount;

struct Page {
    Site *site;
    const char *url; /* from the site's top, as in /physics/land.html */
    const char *root; /* the way from here to the top, as in ../ */
    const char *title;
    const char *label; /* a chapter's number or a row's id; "" for neither */
    const char *group; /* the heading that it opens in its part's contents, or null */
    Part *part; /* null for a page at the top */
    size_t position; /* among its part's pages */
    const Document *document; /* or null */
    const Row *row; /* or null */
    void (*describe)(Page *page); /* gives the templates their variables; or null */
    void (*generate)(Page *page); /* writes what follows the document; or null */
    const void *subject; /* for those two */
    bool has_summary; /* it shows the four fractions of coverage */

    Spot *spots; /* line n of the document is spots[n] */
    OutcomeCount outcomes; /* of the branches on them; none unless coverage is measured */
    Map anchors; /* the set of the ids that are taken */
    Map names, shared; /* as a part's: all that the document defines, and what others may use */
    Map included; /* by URL, the pages whose headers its code includes */

    Buffer job; /* what Pandoc is told of it */
    LIST(Record) result;
    LIST(Insert) inserts;
    Map headings; /* from the id that Pandoc proposed to the one that was free */
    LIST(Section) sections;
    const char *opening; /* the words of its first paragraph, or null */
    Map borrowed; /* by name, the chunks of other documents that its code uses */
};

/* A link that an author wrote, and where it leads. */
typedef struct {
    const Page *page;
    const char *typed, *url;
} Link;

struct Site {
    const Project *project;
    const Model *model; /* of the pure build */
    const Coverage *coverage; /* null if it is not measured */
    Effects effects;
    const char *title;
    LIST(Part *) parts;
    LIST(Page *) pages;
    Map pages_by_url, pages_by_path;
    Map names; /* from a name of the core, of retail or of a test to its URL */
    const char **branch_urls; /* by number */
    CoveringTests (*tests)[2]; /* by branch and outcome, those that take it */
    OutcomeCount outcomes;
    LIST(Link) links;
    Strings ports, pictures; /* the names and paths that compete for slugs */
    Map drawings; /* from a row's id to the answer to the request for its figure */
    Map files; /* from a URL to the Buffer that is published there */
    Map theme; /* from the name of a template or a filter to its text */
    Buffer markup; /* of the page that is being written */
};

const char *site_setting(const Site *site, const char *key, const char *otherwise);
/* The keys of a setting that is a mapping, in their order. */
Strings site_setting_keys(const Site *site, const char *key);
/* The page at a URL, which is made if there is none yet; and that of a document, or null. */
Page *add_page(Site *site, Part *part, const char *url, const char *title);
Page *page_of(const Site *site, const char *path);
/* An id that the page does not have yet: the one wanted, with a number after it if need be. */
const char *take_anchor(Page *page, const char *wanted);
void plan_pages(Site *site);
void plan_anchors(Site *site);
/* Fills site->theme, and publishes the assets. False after an error message. */
bool read_theme(Site *site);
void add_record(Page *page, const char *kind, const char *key, const char *value);
/* Gives each page the result of its job. False after an error message. */
bool run_pandoc(const Site *site);
/* The document's prose. This gives the page its inserts. */
const char *markdown_of(Page *page);
/* Gives a page its headings and words, from Pandoc's result. */
void take_outline(Page *page);
/* Reports the authors' links that lead to no page or anchor. */
void check_links(const Site *site);
void write_job(Page *page);
/* Adds the page to site->files. */
void write_page(Page *page);
void plan_retail(Site *site, Part *part);
void plan_register(Site *site, Part *part);
void plan_coverage(Site *site, Part *part);
/* The four fractions. */
void describe_summary(Page *page);
void plan_coverage_lists(Site *site, Part *part);
/* The id under which a page's untaken outcomes are listed. */
const char *anchor_of_untaken(const Page *home);
void add_data_files(Site *site);
