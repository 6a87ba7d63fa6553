-- Renders the prose of many documents in one run of Pandoc.
--
-- `plumbline weave` names a file of jobs in the metadata field `jobs`, one path stem a line. For
-- each stem this filter reads STEM.md and writes STEM.html. Whatever an author typed leaves here as
-- text, so every tag in the output is Pandoc's own; weave relies on that when it adds its links.

local READER = "commonmark+pipe_tables+tex_math_dollars+gfm_auto_identifiers+footnotes+smart"
local WRITER = { html_math_method = "mathml", wrap_text = "none" }

-- Fences whose body is more Markdown, laid out by the style sheet under the fence's name.
local LAYOUTS = { cards = true, flow = true }

---@param path string
---@return string
local function slurp(path)
  local file = assert(io.open(path, "rb"))
  local text = assert(file:read("a"))
  file:close()
  return text
end

---@param path string
---@param text string
local function store(path, text)
  local file = assert(io.open(path .. ".part", "wb"))
  assert(file:write(text))
  assert(file:close())
  assert(os.rename(path .. ".part", path))
end

local as_text = {}

---@param raw table a RawInline
---@return table
function as_text.RawInline(raw)
  return pandoc.Str(raw.text)
end

---@param raw table a RawBlock
---@return table
function as_text.RawBlock(raw)
  return pandoc.CodeBlock((raw.text:gsub("\n$", "")))
end

---@param block table a CodeBlock
---@return table|nil
function as_text.CodeBlock(block)
  local name = block.classes[1]
  if LAYOUTS[name] then
    return pandoc.Div(pandoc.read(block.text, READER):walk(as_text).blocks, { class = name })
  end
  return nil
end

-- The site loads nothing from elsewhere, so a picture on another host becomes a link to it.
---@param image table an Image
---@return table|nil
function as_text.Image(image)
  if image.src:find("^[^/]*:") or image.src:find("^[/\\%s]") then
    return pandoc.Link(image.caption, image.src)
  end
  return nil
end

-- A wide table scrolls by itself instead of widening the page.
---@param grid table a Table
---@return table
function as_text.Table(grid)
  return pandoc.Div({ grid }, { class = "scroll" })
end

---@param document table an empty Pandoc document that carries the metadata
local function render_jobs(document)
  for stem in io.lines(pandoc.utils.stringify(document.meta.jobs)) do
    local prose = pandoc.read(slurp(stem .. ".md"), READER):walk(as_text)
    store(stem .. ".html", pandoc.write(prose, "html5", WRITER))
  end
end

return { { Pandoc = render_jobs } }
