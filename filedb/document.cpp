#include "filedb/document.hpp"

#include "io/byte_reader.hpp"

namespace annoseed::filedb {
namespace {

constexpr std::uint16_t closing_id = 0;
constexpr std::uint16_t anonymous_tag_id = 1;
constexpr std::uint16_t first_attribute_id = 0x8000;

/// Version 1 has no mark of its own.
int version_of(io::ByteView bytes) {
  using namespace std::string_view_literals;
  if (io::as_text(bytes).ends_with("\x08\0\0\0\xFE\xFF\xFF\xFF"sv)) return 2;
  if (io::as_text(bytes).ends_with("\x08\0\0\0\xFD\xFF\xFF\xFF"sv)) return 3;
  return 1;
}

io::FileError not_a_document() { return io::FileError("is not a FileDB document, or is cut off"); }

/// `in` reads `source`.
std::string_view take_name(io::ByteReader& in, io::ByteView source) {
  const std::size_t length = io::as_text(source).substr(in.position(), limits::name_bytes + 1).find('\0');
  if (length == std::string_view::npos)
    throw io::FileError("a name does not end within ", limits::name_bytes, " bytes");
  return io::as_text(in.take(length + 1).first(length));
}

struct StoredNode {
  std::uint16_t id = closing_id;
  io::ByteView value;
};

StoredNode take_version_1_node(io::ByteReader& in) {
  const auto id = in.read<std::uint16_t>();
  return {id, in.take(id >= first_attribute_id ? in.varint() : 0)};
}

StoredNode take_aligned_node(io::ByteReader& in) {
  const auto size = in.read<std::uint32_t>();
  const auto id = in.read<std::uint32_t>();
  if (id > 0xFFFF) throw io::FileError("damaged: node id ", id, " before offset ", in.position());
  const StoredNode node{static_cast<std::uint16_t>(id), in.take(id >= first_attribute_id ? size : 0)};
  in.take((8 - node.value.size() % 8) % 8);
  return node;
}

}  // namespace

Document::Document(io::ByteView bytes) : bytes_(bytes), version_(version_of(bytes)) {
  if (bytes.size() > limits::document_bytes) {
    throw io::FileError("has ", bytes.size(), " bytes; the limit for a FileDB document is ", limits::document_bytes);
  }
  read_nodes(read_dictionaries());
}

/// Returns the node stream, which ends where the dictionaries start.
io::ByteView Document::read_dictionaries() try {
  const std::size_t trailer_size = version_ == 1 ? 4 : 16;
  if (bytes_.size() < trailer_size) throw not_a_document();
  const io::ByteView body = bytes_.first(bytes_.size() - trailer_size);
  io::ByteReader trailer(bytes_.last(trailer_size));
  const auto tag_dictionary = trailer.read<std::uint32_t>();

  if (version_ == 1) {
    io::ByteReader in(body);
    in.take(tag_dictionary);
    for (int dictionary = 0; dictionary < 2; ++dictionary) {
      for (std::size_t left = in.count(); left > 0; --left) {
        const std::string_view name = take_name(in, body);
        add_name(in.read<std::uint16_t>(), name);
      }
    }
    if (in.remaining() != 0) throw not_a_document();
  } else {
    for (const std::uint32_t start : {tag_dictionary, trailer.read<std::uint32_t>()}) {
      io::ByteReader in(body);
      in.take(start);
      io::ByteReader ids(in.take(std::uint64_t{2} * in.read<std::uint32_t>()));
      while (ids.remaining() > 0) add_name(ids.read<std::uint16_t>(), take_name(in, body));
    }
  }
  return body.first(tag_dictionary);
} catch (const io::FileError& error) {
  if (version_ == 1) throw not_a_document();  // Any other kind of file ends up here.
  throw io::FileError("its dictionary: ", error.what());
}

void Document::add_name(std::uint16_t id, std::string_view name) {
  if (id != anonymous_tag_id && id != first_attribute_id) names_.emplace(id, name);
}

void Document::read_nodes(io::ByteView stream) {
  io::ByteReader in(stream);
  records_.push_back({.id = anonymous_tag_id});
  std::vector<std::uint32_t> open_tags{0};
  while (!open_tags.empty()) {
    const StoredNode node = version_ == 1 ? take_version_1_node(in) : take_aligned_node(in);
    const auto index = static_cast<std::uint32_t>(records_.size());
    if (node.id == closing_id) {
      records_[open_tags.back()].end = index;
      open_tags.pop_back();
      continue;
    }
    if (index == limits::nodes) throw io::FileError("has more than the limit of ", limits::nodes, " nodes");
    records_.push_back({index + 1, static_cast<std::uint32_t>(node.value.data() - bytes_.data()),
                        static_cast<std::uint32_t>(node.value.size()), node.id});
    if (node.id >= first_attribute_id) continue;
    if (open_tags.size() > limits::depth) throw io::FileError("is nested deeper than the limit of ", limits::depth);
    open_tags.push_back(index);
  }
  if (in.remaining() != 0) throw io::FileError("damaged: ", in.remaining(), " bytes follow its last node");
}

std::string_view Node::name() const {
  const auto entry = document_->names_.find(document_->records_[index_].id);
  return entry == document_->names_.end() ? "" : entry->second;
}

bool Node::is_tag() const { return document_->records_[index_].id < first_attribute_id; }

std::vector<Node> Node::children() const {
  const auto& records = document_->records_;
  std::vector<Node> list;
  for (std::uint32_t child = index_ + 1; child < records[index_].end; child = records[child].end) {
    list.push_back({*document_, child});
  }
  return list;
}

std::optional<Node> Node::find(std::string_view name, bool tag) const {
  for (const Node& child : children()) {
    if (child.is_tag() == tag && child.name() == name) return child;
  }
  return std::nullopt;
}

Node Node::tag(std::string_view name) const {
  if (const auto child = find_tag(name)) return *child;
  throw error("has no ", name);
}

Node Node::attribute(std::string_view name) const {
  if (const auto child = find_attribute(name)) return *child;
  throw error("has no ", name);
}

io::ByteView Node::bytes() const {
  const Document::Record& record = document_->records_[index_];
  return document_->bytes_.subspan(record.offset, record.size);
}

io::ByteView Node::bytes_of_size(std::size_t size) const {
  if (bytes().size() != size) throw error("has ", bytes().size(), " bytes instead of ", size);
  return bytes();
}

int Node::integer() const {
  if (bytes().size() == 1) return bytes()[0];
  if (bytes().size() == 2) return io::ByteReader(bytes()).read<std::int16_t>();
  return io::ByteReader(bytes_of_size(4)).read<std::int32_t>();
}

int Node::integer_or_zero(std::string_view attribute_name) const {
  const auto child = find_attribute(attribute_name);
  return child ? child->integer() : 0;
}

std::string Node::path() const {
  std::string text;
  for (std::uint32_t index = 1; index <= index_; ++index) {
    if (document_->records_[index].end <= index_) continue;  // not an ancestor
    const std::string_view step = Node(*document_, index).name();
    text.append(text.empty() ? "" : "/").append(step.empty() ? "#" : step);
  }
  return text.empty() ? "the document" : text;
}

}  // namespace annoseed::filedb
