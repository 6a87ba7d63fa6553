/* Generated from spec/compiler/site/24-pandoc.nw; edit that file, not this one. */
#include "site/pandoc.h"

#include <sys/stat.h>

void add_record(Buffer *job, const char *kind, const char *key, const char *value)
{
    const char *const fields[] = {kind, key, value};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        buffer_add_bytes(job, fields[i], strlen(fields[i]) + 1);
}

static Records records_in(Buffer bytes)
{
    const Strings fields = split_zeros(bytes);
    Records records = {0};
    for (size_t i = 0; i + 2 < fields.count; i += 3)
        PUSH(records, (Record){fields.at[i], fields.at[i + 1], fields.at[i + 2]});
    return records;
}

static bool digest_tools(const Site *site, Digest *digest)
{
    const char *pandoc = find_program("pandoc");
    struct stat status;
    if (!pandoc || stat(pandoc, &status) != 0) {
        report_failure(NOWHERE, "pandoc",
            "weaving needs Pandoc, which is not on the PATH; `make deps` installs it");
        return false;
    }
    digest_add_text(digest,
        format("%lld %lld", (long long)status.st_size, (long long)status.st_mtime));
    EACH (file, site->theme.entries)
        if (ends_with(file->key, ".lua"))
            digest_add_text(digest, buffer_text(file->value));
    return true;
}

/* A job that the cache lacks, and the two places for its result. */
typedef struct {
    const Buffer *job;
    const char *cached;
    Records *result;
} Order;

typedef LIST(Order) Orders;

static bool collect(const Process *process, Orders orders, size_t next, size_t stride)
{
    const Records records = records_in(process->out);
    Buffer bytes = {0};
    for (size_t i = 0; i < records.count && next < orders.count; i++) {
        const Record record = records.at[i];
        add_record(&bytes, record.kind, record.key, record.value);
        PUSH(*orders.at[next].result, record);
        if (equal(record.kind, "end")) {
            cache_write(orders.at[next].cached, bytes.data, bytes.size);
            bytes.size = 0;
            next += stride;
        }
    }
    if (next < orders.count)
        report_failure(NOWHERE, "pandoc", "%s",
            process->status ? process_outcome(process) : "Pandoc left some of its jobs undone");
    return next >= orders.count;
}

static bool run_pandoc(const Site *site, Orders orders)
{
    const char *folder = make_temporary_folder();
    if (!folder)
        return false;
    bool done = write_text(path_join(folder, "empty"), "");
    EACH (file, site->theme.entries)
        if (ends_with(file->key, ".lua"))
            done = done && write_text(path_join(folder, file->key), buffer_text(file->value));
    const size_t count = done ? MIN(orders.count, job_count()) : 0;
    Process *runs = NEW_ARRAY(Process, count);
    for (size_t p = 0; p < count; p++) {
        Buffer jobs = {0};
        for (size_t i = p; i < orders.count; i += count) {
            buffer_add_bytes(&jobs, orders.at[i].job->data, orders.at[i].job->size);
            add_record(&jobs, "end", "", "");
        }
        runs[p] = (Process){.folder = folder, .input = jobs.data, .input_size = jobs.size};
        runs[p].environment = STRINGS("LUA_PATH=./?.lua");
        runs[p].arguments = STRINGS("pandoc", "+RTS", "-A32m", "-RTS", "--from=commonmark",
            "--lua-filter=weave.lua", "empty");
    }
    process_run_all(runs, count, NULL);
    remove_tree(folder);
    for (size_t p = 0; p < count && done; p++)
        done = collect(&runs[p], orders, p, count);
    return done;
}

const Records *pandoc_do(const Site *site, const Buffer *jobs, size_t count)
{
    Digest tools = {0};
    if (!digest_tools(site, &tools))
        return NULL;
    const char *cache = cache_open(site->project->root, "prose");
    Records *results = NEW_ARRAY(Records, count);
    Orders orders = {0};
    for (size_t i = 0; i < count; i++) {
        Digest key = tools;
        digest_add(&key, jobs[i].data, jobs[i].size);
        Buffer known = {0};
        if (cache_read(cache_path(cache, key, ""), &known))
            results[i] = records_in(known);
        else
            PUSH(orders, (Order){&jobs[i], cache_path(cache, key, ""), &results[i]});
    }
    return !orders.count || run_pandoc(site, orders) ? results : NULL;
}
