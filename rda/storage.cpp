#include "rda/storage.hpp"

#include "io/error.hpp"

namespace annoseed::rda {

Contents owning(io::Bytes bytes) {
  const auto owner = std::make_shared<const io::Bytes>(std::move(bytes));
  return {*owner, owner};
}

Contents contents_of(const io::Path& file) {
  const auto loaded = std::make_shared<const io::LoadedFile>(file);
  return {loaded->bytes(), loaded};
}

Storage Storage::open(const io::Path& path) {
  Storage storage;
  storage.file_ = std::make_shared<const io::InputFile>(path);
  storage.size_ = storage.file_->size();
  return storage;
}

Storage Storage::part(std::uint64_t offset, std::uint64_t size) const {
  if (offset > size_ || size > size_ - offset) throw io::FileError("io.cut_off"_msg(size, offset, size_));
  Storage piece = *this;
  piece.start_ += offset;
  piece.size_ = size;
  return piece;
}

Contents Storage::read(std::uint64_t offset, std::uint64_t size) const {
  const std::uint64_t start = part(offset, size).start_;
  return file_ ? owning(file_->read(start, size)) : Contents{memory_.bytes.subspan(start, size), memory_.owner};
}

}  // namespace annoseed::rda
