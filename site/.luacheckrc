std = "lua53"
read_globals = { "pandoc" }
max_line_length = 110
