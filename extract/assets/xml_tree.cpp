#include "extract/assets/xml_tree.hpp"

#include <algorithm>
#include <cstdint>

#include "io/error.hpp"

namespace annoseed::extract {
namespace {

constexpr std::size_t most_tree_bytes = 256 << 20;
constexpr std::intptr_t most_stack_bytes = 512 << 10;

thread_local std::intptr_t stack_at_start = 0;
thread_local std::size_t tree_bytes = 0;

std::intptr_t stack_position() { return reinterpret_cast<std::intptr_t>(__builtin_frame_address(0)); }

/// RapidXML recurses without a limit, but it asks for memory after every few hundred elements, and can be stopped here.
void* allocate_within_limits(std::size_t size) {
  if (stack_at_start - stack_position() > most_stack_bytes)
    throw io::FileError("xml.too_deep"_msg(deepest_xml_nesting));
  tree_bytes += size;
  if (tree_bytes > most_tree_bytes) throw io::FileError("xml.too_large"_msg(most_tree_bytes));
  return ::operator new(size);
}

}  // namespace

XmlTree::XmlTree() : document_(std::make_unique<rapidxml::xml_document<char>>()) {
  document_->set_allocator(allocate_within_limits, [](void* memory) { ::operator delete(memory); });
}

const XmlNode& XmlTree::parse(std::string_view xml, std::size_t first_line) try {
  copy_ = xml_ = xml;
  stack_at_start = stack_position();
  tree_bytes = 0;
  document_->clear();
  document_->parse<rapidxml::parse_no_data_nodes | rapidxml::parse_validate_closing_tags>(copy_.data());
  return *document_;
} catch (const rapidxml::parse_error& error) {
  const auto offset = static_cast<std::size_t>(error.where<char>() - copy_.data());
  throw io::FileError("xml.at_line"_msg(first_line + std::ranges::count(xml.substr(0, offset), '\n'),
                                        offset < xml.size() ? "xml.malformed"_msg() : "xml.cut_off"_msg()));
}

std::string_view XmlTree::value_of(const XmlNode* node) const {
  return node == nullptr ? "" : io::trim(original(node->value(), node->value_size()));
}

std::string_view XmlTree::original(const char* start, std::size_t size) const {
  return size == 0 ? "" : xml_.substr(start - copy_.data(), size);
}

}  // namespace annoseed::extract
