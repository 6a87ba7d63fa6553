-- The filter that `plumbline weave` gives Pandoc. It does many jobs in one run.
--
-- Jobs come on stdin and their results go to stdout, both as records of three fields, each field
-- ended by a zero byte. A record of the kind "end" closes a job or a result. A job without
-- variables is a survey of a document; one with them is a page. spec/compiler/site/ has the rest.

local links = require("links")
local markdown = require("markdown")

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
  local markup = pandoc.write(pandoc.Pandoc({ pandoc.Plain({ formula }) }), "html5",
    { html_math_method = "mathml", wrap_text = "none" })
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
local function outline(document)
  local stringify = pandoc.utils.stringify
  local function set_note_apart(note)
    emit("text", "", stringify(note.content))
    return {}
  end
  document:walk({
    Math = spell_out,
    Note = set_note_apart,
    Header = function(heading) emit("h" .. heading.level, heading.identifier, stringify(heading)) end,
    Para = function(paragraph) emit("paragraph", "", stringify(paragraph)) end,
    Plain = function(item) emit("text", "", stringify(item)) end,
    CodeBlock = function(listing) emit("text", "", listing.text) end,
  })
end

---@param document table
local function survey(document)
  local asked = {}
  outline(document)
  links.make(document, function(kind, text)
    if not asked[kind .. " " .. text] then
      asked[kind .. " " .. text] = true
      emit(kind, text)
    end
  end, true)
end

-- A template may write an address from the site's top, as "/assets/page.css". One that has only
-- slots, and none of Pandoc's directives, may also use the dollar sign freely.
---@param text string
---@return table
local function compile(text)
  if not text:find("%$if%(") and not text:find("%$for%(") then
    text = text:gsub("%$(%l+)%$", "\0%1\0"):gsub("%$", "$$"):gsub("\0", "$")
  end
  text = text:gsub('(href=")/', "%1$root$"):gsub('(src=")/', "%1$root$")
  local sound, template = pcall(pandoc.template.compile, text)
  if not sound then
    io.stderr:write("the theme's page.html is no template: ", tostring(template), "\n")
    os.exit(false)
  end
  return template
end

---@param document table
---@param job table from each kind of record to its values by key
---@param template table
local function render(document, job, template)
  local function answer(kind, text) return (job[kind] or {})[text] end
  local blocks = links.make(document, answer, job.word ~= nil).blocks:walk({
    Math = function(formula) return pandoc.RawInline("html", typeset(formula)) end,
  })
  blocks:insert(1, pandoc.RawBlock("html", "<!--insert head-->"))
  blocks:insert(pandoc.RawBlock("html", "<!--insert tail-->"))
  local page = pandoc.write(pandoc.Pandoc(blocks), "html5",
    { template = template, variables = job.variable, wrap_text = "none" })
  emit("page", "", (page:gsub("<pre", '<pre tabindex="0"')))
end

local function do_jobs()
  local job, template = {}, nil
  for kind, key, value in io.stdin:read("a"):gmatch("([^\0]*)\0([^\0]*)\0([^\0]*)\0") do
    job[kind] = job[kind] or {}
    job[kind][key] = value
    if kind == "end" then
      local document = markdown.read(job.text.markdown or "")
      if job.variable then
        template = template or compile(job.text.template)
        render(document, job, template)
      else
        survey(document)
      end
      emit("end")
      job = {}
    end
  end
  io.stdout:flush()
  os.exit(true)
end

return { { Pandoc = do_jobs } }
