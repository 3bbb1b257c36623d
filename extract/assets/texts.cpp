#include "extract/assets/texts.hpp"

#include "extract/assets/asset_field.hpp"
#include "extract/assets/xml_outline.hpp"
#include "io/text.hpp"

namespace annoseed::extract {

std::string texts_xml_path(io::Language language) {
  return io::concat("data/config/gui/texts_", facts_of(language).game_name, ".xml");
}

std::map<std::string, std::string> read_texts(const rda::Tree& install, io::Language language,
                                              const std::set<std::string>& guids) {
  std::map<std::string, std::string> texts;
  if (guids.empty() || !install.contains(texts_xml_path(language))) return texts;
  install.read(texts_xml_path(language), [&](io::ByteView xml) {
    FieldBudget budget;
    std::string guid;  // of the open entry, if it is wanted
    std::size_t guid_depth = 0;
    const auto close = [&](const XmlElement& element) {
      if (element.name == "GUID" && guids.contains(std::string(element.plain_text()))) {
        guid = element.plain_text();
        guid_depth = element.depth;
      } else if (!guid.empty() && element.depth < guid_depth) {
        texts[guid] = parse_field(element.text, budget).text_at("Text");
        guid.clear();
      }
    };
    walk_xml(
        io::as_text(xml), [](const XmlElement&) {}, close);
  });
  return texts;
}

}  // namespace annoseed::extract
