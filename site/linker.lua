-- Ties a document into the site: its links, names and headings, and the places of its code.
--
-- The filter knows nothing of the project, so it makes every link that there might be and leaves
-- the address open. Such markup goes into a *mark*, with the kind and the text of the thing that it
-- is for. Weave writes it once for each address that the thing has, in place of "<url>", and so not
-- at all if the thing leads nowhere. spec/compiler/site/ lists the kinds.

local linker = {}

-- A mark ends the record of plain markup that it interrupts, and starts another after itself.
---@param kind string
---@param key string|nil
---@param markup string|nil
---@return string
function linker.mark(kind, key, markup)
  return table.concat({ "", kind, key or "", markup or "", "markup", "", "" }, "\0")
end

local mark = linker.mark

-- What each piece of our markup is part of: a link, or something that a link may hold.
---@type table<string, "link"|"content">
local roles = {}

---@param markup string
---@param role string|nil
---@return table
local function raw(markup, role)
  roles[markup] = role
  return pandoc.RawInline("html", markup)
end

-- Pandoc walks from the leaves up, so the names within a link or a heading have already become links
-- when their holder is reached, and are undone there. A heading is no place for a picture either.
local within_link = { RawInline = function(piece) return roles[piece.text] == "link" and {} or nil end }
local within_heading = { RawInline = function(piece) return roles[piece.text] and {} or nil end }

-- Whether there may be a row's id or an address in a text.
---@param text string
---@return boolean
local function has_words(text)
  return text:find("[%a_-]%d") ~= nil or text:find("@0x") ~= nil
end

-- Cuts a word of running text round each row's id and address in it.
---@param word table a Str
---@return table|nil
local function link_word(word)
  local text = word.text
  if not has_words(text) then
    return nil
  end
  local pieces, done = {}, 1
  for start, name, after in text:gmatch("()([A-Za-z0-9@_-]+)()") do
    if name:find("%d$") or name:find("^@0x") then
      table.insert(pieces, pandoc.Str(text:sub(done, start - 1)))
      table.insert(pieces, raw(mark("word", name, '<a href="<url>" class="whole">'), "link"))
      table.insert(pieces, pandoc.Str(name))
      table.insert(pieces, raw(mark("word", name, "</a>"), "link"))
      done = after
    end
  end
  table.insert(pieces, pandoc.Str(text:sub(done)))
  return pieces
end

local filter = {}

---@param code table a Code
---@return table
function filter.Code(code)
  local name = code.text
  local arrow = '<a href="<url>" class="decompile" title="In the decompile"></a>'
  return {
    raw(mark("name", name, '<a href="<url>">'), "link"),
    code,
    raw(mark("name", name, "</a>") .. mark("decompile", name, arrow), "link"),
  }
end

---@param image table an Image
---@return table
function filter.Image(image)
  local markup = pandoc.write(pandoc.Pandoc({ pandoc.Plain({ pandoc.Image(image.caption, "url") }) }),
    "html5", { wrap_text = "none" })
  return raw(mark("picture", image.src, (markup:gsub('src="url"', 'src="<url>"', 1))), "content")
end

---@param link table a Link
---@return table|nil
function filter.Link(link)
  local target = link.target
  local number = target:match("^mention:(%d+)$")
  if number then
    return raw(mark("insert", number), "content")
  elseif target:find("^block:%d+$") then
    return nil
  end
  local pieces = link.content:walk(within_link)
  pieces:insert(1, raw("<a" .. mark("link", target, ' href="<url>"') .. ">", "link"))
  pieces:insert(raw("</a>", "link"))
  return pieces
end

-- A paragraph that has words is no mark, and it is cheaper to ask for those than for its pieces.
---@param paragraph table a Para
---@return table|nil
function filter.Para(paragraph)
  local content = pandoc.utils.stringify(paragraph) == "" and paragraph.content or {}
  local number = #content == 1 and content[1].t == "Link" and content[1].target:match("^block:(%d+)$")
  return number and pandoc.RawBlock("html", mark("insert", number)) or nil
end

---@param heading table a Header
---@return table
function filter.Header(heading)
  local tag, id = "h" .. math.max(heading.level, 2), mark("anchor", heading.identifier, "<url>")
  local pieces = heading.content:walk(within_heading)
  pieces:insert(1, raw("<" .. tag .. ' id="' .. id .. '">'))
  pieces:insert(raw('<a href="#' .. id .. '" class="permalink" aria-label="Link to this section"></a>'))
  pieces:insert(raw("</" .. tag .. ">"))
  return pandoc.Plain(pieces)
end

-- To look at each word costs more than all the rest, and is done only where the text calls for it.
---@param document table
---@param text string what the document was read from
---@return table the document with its links
function linker.link(document, text)
  filter.Str = has_words(text) and link_word or nil
  return document:walk(filter)
end

return linker
