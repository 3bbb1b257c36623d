#include "test/support/format_fixtures.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <cmath>
#include <random>
#include <stdexcept>

#include "io/compression.hpp"
#include "io/text.hpp"

namespace annoseed::test {
namespace {

class FileDbWriter {
 public:
  explicit FileDbWriter(int version) : version_(version) {}

  io::Bytes write(const DbNode& root) {
    write_children(root);
    const std::uint32_t tags_start = write_dictionary(tags_);
    const std::uint32_t attributes_start = write_dictionary(attributes_);
    if (version_ == 3) out_.append(packed<std::uint32_t>({0, node_count_ + 1}));
    out_.write(tags_start);
    if (version_ > 1) out_.append(packed<std::uint32_t>({attributes_start, 8, static_cast<std::uint32_t>(-version_)}));
    return out_.release();
  }

 private:
  using Dictionary = std::map<std::string, std::uint16_t>;

  std::uint16_t id_of(const DbNode& node) {
    const std::uint16_t anonymous = node.is_tag ? 1 : 0x8000;
    Dictionary& ids = node.is_tag ? tags_ : attributes_;
    return node.name.empty() ? anonymous : ids.emplace(node.name, anonymous + 1 + ids.size()).first->second;
  }

  void pad() { out_.append(io::Bytes(version_ == 1 ? 0 : -out_.bytes().size() % 8)); }

  void write_node(std::uint16_t id, const io::Bytes& value) {
    if (version_ == 1) {
      out_.write(id);
      if (id >= 0x8000) out_.varint(value.size());
    } else {
      out_.append(packed<std::uint32_t>({static_cast<std::uint32_t>(value.size()), id}));
    }
    out_.append(value);
    pad();
  }

  void write_children(const DbNode& tag) {
    for (const DbNode& child : tag.children) {
      ++node_count_;
      write_node(id_of(child), child.value);
      if (child.is_tag) write_children(child);
    }
    write_node(0, {});
  }

  std::uint32_t write_dictionary(const Dictionary& ids) {
    const auto start = static_cast<std::uint32_t>(out_.bytes().size());
    if (version_ == 1) {
      out_.varint(ids.size());
    } else {
      out_.write(static_cast<std::uint32_t>(ids.size()));
      for (const auto& [name, id] : ids) out_.write(id);
    }
    for (const auto& [name, id] : ids) {
      out_.append(io::as_bytes(name + '\0'));
      if (version_ == 1) out_.write(id);
    }
    pad();
    return start;
  }

  int version_;
  io::ByteWriter out_;
  Dictionary tags_;
  Dictionary attributes_;
  std::uint32_t node_count_ = 0;
};

io::Bytes rda_stream(io::Bytes bytes, std::uint32_t flags) {
  if ((flags & RdaBlock::Compressed) != 0) bytes = io::deflate(bytes);
  if ((flags & RdaBlock::Encrypted) == 0) return bytes;
  std::linear_congruential_engine<std::uint32_t, 214013, 2531011, 0> key_stream(0x71C71C71);
  for (std::size_t i = 1; i < bytes.size(); i += 2) {
    const std::uint32_t key = key_stream() / 0x10000 % 0x8000;
    bytes[i - 1] ^= key % 256;
    bytes[i] ^= key / 256;
  }
  return bytes;
}

DbNode ctt_layer(std::string name, int side, io::Bytes map) {
  return db_tag(std::move(name),
                {db_numbers("width", side), db_numbers("height", side), db_bytes("map", std::move(map))});
}

}  // namespace

io::Bytes utf16(std::string_view utf8) {
  const auto units = boost::nowide::utf::convert_string<char16_t>(utf8.data(), utf8.data() + utf8.size());
  return packed<std::uint16_t>({units.begin(), units.end()});
}

DbNode& DbNode::at(std::string_view path) {
  DbNode* node = this;
  for (const std::string_view step : io::split(path, "/")) {
    const auto child = std::ranges::find(node->children, step, &DbNode::name);
    if (child == node->children.end()) throw std::out_of_range("the fixture has no " + std::string(path));
    node = &*child;
  }
  return *node;
}

DbNode db_tag(std::string name, std::vector<DbNode> children) {
  return {std::move(name), true, {}, std::move(children)};
}

DbNode db_bytes(std::string name, io::Bytes value) { return {std::move(name), false, std::move(value)}; }

io::Bytes write_filedb(const DbNode& root, int version) { return FileDbWriter(version).write(root); }

io::Bytes nested_filedb(std::size_t depth) {
  const std::size_t node_bytes = 2 * (2 * depth + 1);
  io::Bytes bytes(node_bytes + 2 + 4);  // two empty dictionaries and the trailer
  for (std::size_t i = 0; i < depth; ++i) bytes[2 * i] = 1;
  return patched(std::move(bytes), node_bytes + 2, static_cast<std::uint32_t>(node_bytes));
}

io::Bytes write_rda(const std::vector<RdaBlock>& blocks, std::uint64_t gap) {
  io::Bytes archive = bytes_of("Resource File V2.2");
  archive.resize(792);
  const auto append = [&](const io::Bytes& bytes) { archive.insert(archive.end(), bytes.begin(), bytes.end()); };
  const auto link_to_end = [&](std::size_t link) {
    const std::uint64_t end = archive.size() + gap;
    archive = patched(std::move(archive), link, end);
  };
  std::size_t link = 784;
  for (const RdaBlock& block : blocks) {
    const bool resident = (block.flags & RdaBlock::Resident) != 0;
    const std::uint64_t base = resident || block.flags == RdaBlock::Deleted ? 0 : archive.size() + gap;
    io::ByteWriter data;
    io::ByteWriter directory;
    for (const auto& [path, contents] : block.files) {
      const io::Bytes stored = resident ? contents : rda_stream(contents, block.flags);
      io::Bytes name = utf16(path);
      name.resize(520);
      directory.append(name);
      directory.append(packed<std::uint64_t>({base + data.bytes().size(), stored.size(), contents.size(), 0, 0}));
      data.append(stored);
    }
    const io::Bytes stored_data = resident ? rda_stream(data.bytes(), block.flags) : data.bytes();
    const io::Bytes stored_directory = rda_stream(directory.bytes(), block.flags);
    append(stored_data);
    append(stored_directory);
    if (resident) append(packed<std::uint64_t>({stored_data.size(), data.bytes().size()}));
    link_to_end(link);
    append(packed<std::uint32_t>({block.flags, static_cast<std::uint32_t>(block.files.size())}));
    append(packed<std::uint64_t>({stored_directory.size(), directory.bytes().size(), 0}));
    link = archive.size() - 8;
  }
  link_to_end(link);
  return archive;
}

DbNode ctt_document(int top_side, const std::function<double(int x, int y)>& height) {
  std::vector<std::uint16_t> top;
  for (int y = 0; y < top_side; ++y) {
    for (int x = 0; x < top_side; ++x) top.push_back(std::lround((height(x, y) + 128) / 256 * 65535));
  }
  DbNode deltas = db_tag("Deltas");
  for (const int bits : {6, 7, 8}) {
    const int side = top_side << (9 - bits);
    DbNode entry = db_tag("", {ctt_layer("Data", side, io::Bytes(side * side, 1 << (bits - 1))),
                               db_numbers<float>("ScaleFactor", 2048 >> (bits - 6))});
    if (bits != 8) entry.children.push_back(db_numbers("QuantBits", bits));
    deltas.children.push_back(entry);
  }
  return db_tag("", {db_tag("HeightMap", {ctt_layer("Downsampled", top_side, packed(top)), deltas})});
}

io::Bytes write_ctt(const DbNode& document, int version) {
  const io::Bytes plain = write_filedb(document, version);
  io::ByteWriter out;
  out.append(io::as_bytes("_CTT"));
  out.write(static_cast<std::uint32_t>(plain.size()));
  out.append(io::deflate(plain));
  return out.release();
}

}  // namespace annoseed::test
