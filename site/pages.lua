-- The filter that `plumbline weave` gives Pandoc. It makes many pages in one run.
--
-- Jobs come on stdin and their results go to stdout, both as records of three fields, each field
-- ended by a zero byte. A record of the kind "end" closes a job or a result. A job is a page's
-- Markdown and the templates' variables; a result is its outline, and then its markup and marks.
-- spec/compiler/site/ has the rest.

local linker = require("linker")
local markdown = require("markdown")

local PLAIN = pandoc.WriterOptions({ html_math_method = "mathml", wrap_text = "none" })

---@param kind string
---@param key string|nil
---@param value string|nil
local function emit(kind, key, value)
  io.stdout:write(kind, "\0", key or "", "\0", value or "", "\0")
end

-- A formula as MathML, or as its TeX in a span if Pandoc cannot read it. Within a line its brackets
-- may not stretch, which would push the lines apart; and TeX's links would bypass the checks.
---@param formula table a Math
---@return string
local function typeset(formula)
  local markup = pandoc.write(pandoc.Pandoc({ pandoc.Plain({ formula }) }), "html5", PLAIN)
  if formula.mathtype == "InlineMath" then
    markup = markup:gsub('stretchy="true"', 'stretchy="false"')
  end
  return (markup:gsub(' href="', ' data-href="'))
end

---@param formula table a Math
---@return table
local function spell_out(formula)
  local markup = typeset(formula)
  if markup:find("^<span") then
    emit("bad-math", formula.text)
  end
  local symbols = markup:gsub("<annotation.*</annotation>", ""):gsub("<[^>]*>", "")
  return pandoc.Str((symbols:gsub("&(%l+);", { lt = "<", gt = ">", amp = "&" })))
end

-- Reports a document's headings and words in reading order, for the contents and the search.
---@param document table
---@param text string what the document was read from
local function outline(document, text)
  local stringify = pandoc.utils.stringify
  local function set_note_apart(note)
    emit("text", "", stringify(note.content))
    return {}
  end
  document:walk({
    Math = text:find("$", 1, true) and spell_out or nil,
    Note = text:find("[^", 1, true) and set_note_apart or nil,
    Header = function(heading) emit("h" .. heading.level, heading.identifier, stringify(heading)) end,
    Para = function(paragraph) emit("paragraph", "", stringify(paragraph)) end,
    Plain = function(item) emit("text", "", stringify(item)) end,
    CodeBlock = function(listing) emit("text", "", listing.text) end,
  })
end

-- Pandoc finds a language at once by its full name. For any other word it first unpacks all the
-- languages that it knows, which takes as long as fifty pages; so the commonest two are spared that.
---@param listing table a CodeBlock
---@return table|nil
local function name_language(listing)
  local language = listing.classes[1]
  local spared = { sh = { class = "bash" }, text = pandoc.Attr("", {}, { class = "text" }) }
  return spared[language] and pandoc.CodeBlock(listing.text, spared[language]) or nil
end

---@param text string
---@return string the prose as markup with marks in it
local function render(text)
  local document = markdown.read(text)
  outline(document, text)
  document = linker.link(document, text)
  if text:find("[$~]") or text:find("```") then
    document = document:walk({
      CodeBlock = name_language,
      Math = function(formula) return pandoc.RawInline("html", typeset(formula)) end,
    })
  end
  return (pandoc.write(document, "html5", PLAIN):gsub("<pre", '<pre tabindex="0"'))
end

-- A template may write an address from the site's top, as "/assets/page.css". One that has only
-- slots, and none of Pandoc's directives, may also use the dollar sign freely. The slot `body` is
-- filled by body.html.
---@param path string
---@return table the writer's options that fill it
local function read_template(path)
  local text = assert(io.open(path)):read("a")
  if not text:find("%$if%(") and not text:find("%$for%(") then
    text = text:gsub("%$(%l+)%$", "\0%1\0"):gsub("%$", "$$"):gsub("\0", "$")
  end
  text = text:gsub('(href=")/', "%1$root$"):gsub('(src=")/', "%1$root$")
  text = text:gsub("%$body%$", "${ body() }"):gsub("%${%s*body%s*}", "${ body() }")
  local sound, template = pcall(pandoc.template.compile, text, path)
  if not sound then
    io.stderr:write("the theme's ", path, " is no template: ", tostring(template), "\n")
    os.exit(false)
  end
  return pandoc.WriterOptions({ template = template, wrap_text = "none" })
end

-- A template measures every line that goes into it, so the prose is put in after it is filled. The
-- cards, which the template wrote apart, first move into it, each after the mark of its fence.
---@param page string a filled template
---@param prose string
---@return string
local function assemble(page, prose)
  local cards = {}
  page = page:gsub("<card (%d+)>(.-)</card>", function(number, card)
    cards[number] = linker.mark("insert", number) .. card
    return ""
  end)
  prose = prose:gsub("\0insert\0(%d+)\0\0markup\0\0", cards)
  page = page:gsub("<weave prose>", { ["<weave prose>"] = prose })
  return (page:gsub("<weave (%l+) ?([^>]*)>", linker.mark))
end

-- Adds an item to a list of variables. In "a.b", the list is the b of the last item of a.
---@param variables table
---@param path string
---@return table the new item
local function add_item(variables, path)
  local outer, name = path:match("^(.+)%.(.+)$")
  if outer then
    return add_item(variables[outer][#variables[outer]], name)
  end
  local item = {}
  variables[path] = variables[path] or {}
  table.insert(variables[path], item)
  return item
end

local function do_jobs()
  local template = read_template("page.html")
  local variables, item, prose = {}, nil, ""
  for kind, key, value in io.stdin:read("a"):gmatch("([^\0]*)\0([^\0]*)\0([^\0]*)\0") do
    if kind == "markdown" then
      prose, variables.has_prose = render(value), "yes"
    elseif kind == "item" then
      item = add_item(variables, key)
    elseif kind == "variable" then
      local holder = item or variables
      holder[key] = value
    else
      template.variables = variables
      emit("markup", "", assemble(pandoc.write(pandoc.Pandoc({}), "html5", template), prose))
      emit("end")
      variables, item, prose = {}, nil, ""
    end
  end
  io.stdout:flush()
  os.exit(true)
end

return { { Pandoc = do_jobs } }
