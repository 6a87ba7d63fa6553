/* Generated from spec/compiler/tangle/20-project.nw; edit that file, not this one. */
/* A project: its settings, documents, chunks and rows. Loading one runs none of its code. */
#pragma once

#include "tangle/row.h"

#define SETTINGS_FILE ".plumbline.yaml"

/* All the definitions under one name, as the chapters give them. */
struct Chunk {
    const char *name;
    size_t index; /* its position in project->chunks */
    bool is_root; /* its name is the path of a generated file */
    LIST(const Block *) blocks; /* its definitions, in reading order */
    LIST(const Line *) lines; /* their bodies, end to end */
    LIST(const Line *) uses; /* the lines of code that use it, in rows' `instead` chunks too */
};

typedef struct Plan Plan;
typedef struct Tangle Tangle;

typedef struct {
    const char *root; /* the absolute path of its top folder */
    const Yaml *settings;
    Documents documents; /* spec/ and then register/, each sorted by path */
    LIST(Chunk *) chunks; /* by first definition; `quotes` and `instead` are not among them */
    LIST(Row) rows; /* sorted by id, with AD-7 before AD-55 */
    bool broken; /* loading reported an error */
    bool expandable; /* any errors were in rows, so the pure build can still be tangled */
    Map chunks_by_name, documents_by_path, rows_by_id;
    const Plan *plan; /* of the pure build, if it is expandable */
    Tangle *pure; /* kept by tangle_rows */
} Project;

/* The top of the project that holds the current folder, or null after an error message. */
const char *project_find(void);

/* The project at `root` with its settings alone, or null after an error message. */
Project *project_settings(const char *root);

/* The whole project at `root`, with every fault of its documents reported. Null only if it could
   not be read at all; otherwise see `broken`. Nothing is written. */
Project *project_load(const char *root);

/* The project that holds the current folder, or null if it is missing or broken. */
Project *project_open(void);

/* The steps of loading that follow reading: parses the documents and links chunks and rows. */
bool project_parse(Project *project);
void chunks_link(Project *project);
void rows_read(Project *project);

/* The absolute path of a file of the project. */
const char *project_path(const Project *project, const char *path);

/* Look-ups, which give null for an unknown name. */
const Document *project_document(const Project *project, const char *path);
const Chunk *project_chunk(const Project *project, const char *name);
const Row *project_row(const Project *project, const char *id);

/* "; did you mean 'x'?" for the chunk with the nearest other name, or "". */
const char *suggest_chunk(const Project *project, const char *name);

/* Each port that a row names, once. */
Strings known_ports(const Project *project);

/* The rows that the shipped build applies. */
RowSet rows_in_force(const Project *project);

/* Adds the rows that the words name, each an id or a port. A port stands for its rows that have an
   observable change. False after an error message. */
bool select_rows(const Project *project, Strings words, RowSet *rows);

/* Reports rows that lack what their status calls for: a change, a pin, a blocker. */
void rows_check(const Project *project);
