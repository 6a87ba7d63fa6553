-- Ties a document into the site: its links, names and headings, and the places of its code.
--
-- The filter knows nothing of the project, so for each thing that might lead somewhere it calls
-- `ask(kind, text)`, which gives weave's answer or nil. spec/compiler/site/ lists the kinds.

local links = {}

---@param markup string
---@return table
local function raw(markup)
  return pandoc.RawInline("html", markup)
end

---@param link table a Link
---@return table
local function unlink(link)
  return link.content
end

-- Cuts a word of running text round each row's id and address in it.
---@param text string
---@param ask fun(kind: string, text: string): string|nil
---@return table|nil
local function link_words(text, ask)
  local pieces, done = {}, 1
  for start, word, after in text:gmatch("()([A-Za-z0-9@_-]+)()") do
    local url = (word:find("^.+%d$") or word:find("^@.")) and ask("word", word)
    if url then
      table.insert(pieces, pandoc.Str(text:sub(done, start - 1)))
      table.insert(pieces, pandoc.Link({ pandoc.Str(word) }, url, "", { class = "whole" }))
      done = after
    end
  end
  table.insert(pieces, pandoc.Str(text:sub(done)))
  return done > 1 and pieces or nil
end

-- A heading keeps its emphasis and code, but is no place for a link or a picture.
local bare_headings = { Header = function(heading)
  return heading:walk({ Link = unlink, Image = function() return {} end })
end }

-- Pandoc walks from the leaves up, so names within a link or a heading have already become links
-- when their holder is reached, and are undone there.
---@param ask fun(kind: string, text: string): string|nil
---@return table
local function linker(ask)
  local filter = {}

  function filter.Str(word)
    return word.text:find("%d") and link_words(word.text, ask) or nil
  end

  function filter.Code(code)
    local url = ask("name", code.text)
    local pieces = { url and pandoc.Link({ code }, url) or code }
    for source in (ask("decompile", code.text) or ""):gmatch("[^\n]+") do
      table.insert(pieces, pandoc.Link({}, source, "In the decompile", { class = "decompile" }))
    end
    return pieces
  end

  function filter.Image(image)
    local url = ask("picture", image.src)
    return url and pandoc.Image(image.caption, url) or {}
  end

  function filter.Link(link)
    local number = link.target:match("^mention:(%d+)$")
    if number then
      return raw("<!--insert " .. number .. "-->")
    elseif link.target:find("^block:%d+$") then
      return nil
    end
    local url, content = ask("link", link.target), link.content:walk({ Link = unlink })
    return url and pandoc.Link(content, url) or pandoc.Inlines(raw("<a>")) .. content .. { raw("</a>") }
  end

  function filter.Para(paragraph)
    local only = #paragraph.content == 1 and paragraph.content[1]
    local number = only and only.t == "Link" and only.target:match("^block:(%d+)$")
    if number then
      ask("block", number)
      return pandoc.RawBlock("html", "<!--insert " .. number .. "-->")
    end
    return nil
  end

  function filter.Header(heading)
    local id = ask("anchor", heading.identifier) or heading.identifier
    local words = heading.content:walk({ Link = unlink })
    words:insert(pandoc.Link({}, "#" .. id, "",
      { class = "permalink", ["aria-label"] = "Link to this section" }))
    return pandoc.Header(math.max(heading.level, 2), words, { id = id })
  end

  return filter
end

---@param document table
---@param ask fun(kind: string, text: string): string|nil
---@param with_words boolean whether to look at each word, which is most of the cost
---@return table the document with its links
function links.make(document, ask, with_words)
  local filter = linker(ask)
  filter.Str = with_words and filter.Str or nil
  return document:walk(bare_headings):walk(filter)
end

return links
