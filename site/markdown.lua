-- Reads an author's Markdown into a document in which whatever they typed is text, never markup.

local markdown = {}

-- Pandoc's extensions, each with a sign that a text must have to need it. Pandoc sets one up afresh
-- for every text, at a tenth of the cost of reading it.
local EXTENSIONS = {
  { "pipe_tables", "|" }, { "tex_math_dollars", "%$" }, { "footnotes", "%[%^" }, { "smart", "" },
  { "gfm_auto_identifiers", "[#=-]%s" },
}

-- Fences whose body is more Markdown, laid out by the style sheet under the fence's name.
local LAYOUTS = { cards = true, flow = true }

-- Stands for a dollar sign that is only a dollar sign. It is a character for private use.
local MASK = "\u{E024}"

-- Pandoc takes any two dollar signs that hug their text for a formula, and so mangles registers
-- ($a0/$a1), addresses ($8000-$9FFF) and prices. What stands just outside the signs gives those away.
---@param before table|nil the inline before a Math
---@param formula string
---@param after table|nil
---@return boolean
local function is_no_formula(before, formula, after)
  local left = before and before.t == "Str" and before.text or ""
  local right = after and after.t == "Str" and after.text or ""
  return right:find("^%d") ~= nil
    or (right:find("^[%a_{]") ~= nil and formula:find("[-+*/=,.:;(%[<>&\"`]$") ~= nil)
    or (left:find("%d$") ~= nil and formula:find("^[\\^_]") == nil)
end

-- Masks the opening sign of the first false formula in each run of text. The closing sign may yet
-- open a true one, which the next reading will show.
---@param text string
---@param document table the text as Pandoc read it
---@return string
local function mask_false_formulas(text, document)
  document:walk({ Inlines = function(run)
    for i, inline in ipairs(run) do
      if inline.t == "Math" and inline.mathtype == "InlineMath"
        and is_no_formula(run[i - 1], inline.text, run[i + 1]) then
        local typed = inline.text:gsub("%p", "%%%0"):gsub("%s+", "[%%s>]+")
        text = text:gsub("%$(" .. typed .. "%$)", MASK .. "%1")
        return
      end
    end
  end })
  return text
end

---@param element table anything with a text
---@return table
local function unmask(element)
  element.text = element.text:gsub(MASK, "$")
  return element
end

---@param text string
---@return table
local function read_with_plain_dollars(text)
  local reader = "commonmark"
  for _, extension in ipairs(EXTENSIONS) do
    reader = text:find(extension[2]) and reader .. "+" .. extension[1] or reader
  end
  local document = pandoc.read(text, reader)
  local masked = text:find("$", 1, true) and mask_false_formulas(text, document) or text
  if masked == text then
    return document
  end
  return read_with_plain_dollars(masked):walk({
    Str = unmask, Code = unmask, CodeBlock = unmask, Math = unmask, RawInline = unmask, RawBlock = unmask,
  })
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
  return LAYOUTS[name] and pandoc.Div(markdown.read(block.text).blocks, { class = name }) or nil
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

-- Most texts have no tag, picture, table or fence, and need not be walked.
---@param text string
---@return table a Pandoc document
function markdown.read(text)
  local document = read_with_plain_dollars(text)
  return (text:find("[<!|~]") or text:find("```")) and document:walk(as_text) or document
end

return markdown
