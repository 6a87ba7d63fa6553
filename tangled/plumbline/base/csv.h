/* Generated from spec/compiler/base/54-csv.nw; edit that file, not this one. */
/* The one reader of separated values. */
#pragma once

#include "base/text.h"

/* The cells of the record at the cursor, without the blanks around them. The cursor moves past the
   record's last newline; a quoted cell may hold others. */
Strings csv_record(const char **cursor, char separator);
