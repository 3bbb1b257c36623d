#include "extract/assets/texts.hpp"

#include "extract/assets/asset_field.hpp"
#include "io/text.hpp"

namespace annoseed::extract {

std::string texts_xml_path(io::Language language) {
  return io::concat("data/config/gui/texts_", catalogue_of(language).game_name, ".xml");
}

std::map<std::string, std::string> read_texts(const rda::Tree& install, io::Language language,
                                              const std::set<std::string>& guids) {
  std::map<std::string, std::string> texts;
  if (guids.empty() || !install.contains(texts_xml_path(language))) return texts;
  install.read(texts_xml_path(language), [&](io::ByteView xml) {
    FieldBudget budget;
    for_each_outermost(parse_field(io::as_text(xml), budget), "Text", [&](const AssetField& entry) {
      const std::string guid(entry.text_at("GUID"));
      if (guids.contains(guid)) texts[guid] = entry.text_at("Text");
    });
  });
  return texts;
}

}  // namespace annoseed::extract
