// A whole document as text. Values carry no type, so they are written in hex; a nested document is opened.
#pragma once

#include <ostream>

#include "filedb/document.hpp"

namespace annoseed::filedb {

/// As FileDBReader writes it. A name that XML forbids loses its blanks and gets "_" for other characters.
void write_xml(const Document& document, std::ostream& out);

/// {"version", "children"}, where a child has a "name" and one of "children", "hex" and "document".
void write_json(const Document& document, std::ostream& out);

}  // namespace annoseed::filedb
