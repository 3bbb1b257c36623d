#include "extract/mods/zip_files.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <cstdint>
#include <limits>

#include "extract/mods/refusal.hpp"

namespace annoseed::extract {
namespace {

constexpr std::uint64_t most_zip_ratio = 100;
constexpr std::uint64_t harmless_zip_bytes = 32 << 20;

io::FileError damaged_zip() { return io::FileError("zip.damaged"_msg()); }

/// Each use has its own, so threads do not share a position, and thousands of zips do not stay open.
class OpenZip {
 public:
  explicit OpenZip(const OpenStorage& open) : bytes_(open()) {
    zlib_filefunc64_def access{};
    access.opaque = this;
    access.zopen64_file = [](voidpf self, const void*, int) { return self; };
    access.zread_file = [](voidpf self, voidpf, void* target, uLong size) { return of(self).read(target, size); };
    access.ztell64_file = [](voidpf self, voidpf) { return of(self).position_; };
    access.zseek64_file = [](voidpf self, voidpf, ZPOS64_T offset, int origin) {
      return of(self).seek(offset, origin);
    };
    access.zclose_file = access.zerror_file = [](voidpf, voidpf) { return 0; };
    handle_ = unzOpen2_64("", &access);
    if (handle_ == nullptr) throw damaged_zip();
  }
  OpenZip(const OpenZip&) = delete;
  OpenZip& operator=(const OpenZip&) = delete;
  ~OpenZip() { unzClose(handle_); }

  unzFile handle() const { return handle_; }
  std::uint64_t size() const { return bytes_.size(); }

 private:
  static OpenZip& of(voidpf self) { return *static_cast<OpenZip*>(self); }

  uLong read(void* target, uLong size) try {
    const rda::Contents piece = bytes_.read(position_, std::min<std::uint64_t>(size, bytes_.size() - position_));
    std::ranges::copy(piece.bytes, static_cast<std::uint8_t*>(target));
    position_ += piece.bytes.size();
    return static_cast<uLong>(piece.bytes.size());
  } catch (const io::FileError&) {
    return 0;  // An exception must not pass through minizip, which is C.
  }

  long seek(ZPOS64_T offset, int origin) {
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += position_;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += bytes_.size();
    if (offset > bytes_.size()) return -1;
    position_ = offset;
    return 0;
  }

  rda::Storage bytes_;
  ZPOS64_T position_ = 0;
  unzFile handle_ = nullptr;
};

rda::Contents unzip(const OpenStorage& open, const unz64_file_pos& place, const unz_file_info64& facts) {
  if ((facts.flag & 1) != 0 || (facts.compression_method != 0 && facts.compression_method != Z_DEFLATED)) {
    throw Refusal("zip.unsupported"_msg());
  }
  if (facts.uncompressed_size > rda::most_unpacked_bytes)
    throw Refusal("mods.large_file"_msg(rda::most_unpacked_bytes));
  const OpenZip zip(open);
  if (unzGoToFilePos64(zip.handle(), &place) != UNZ_OK || unzOpenCurrentFile(zip.handle()) != UNZ_OK)
    throw damaged_zip();
  io::Bytes plain(facts.uncompressed_size);
  const int size = static_cast<int>(plain.size());
  if (size > 0 && unzReadCurrentFile(zip.handle(), plain.data(), size) != size) throw damaged_zip();
  if (unzCloseCurrentFile(zip.handle()) != UNZ_OK) throw damaged_zip();  // It checks the CRC.
  return rda::owning(std::move(plain));
}

}  // namespace

ModFiles files_of_zip(const OpenStorage& open) {
  const OpenZip listing(open);
  const std::uint64_t limit = std::max(harmless_zip_bytes, most_zip_ratio * listing.size());
  std::uint64_t room = limit;
  ModFiles files;
  std::string name(std::numeric_limits<std::uint16_t>::max() + 1, '\0');
  for (int status = unzGoToFirstFile(listing.handle()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(listing.handle())) {
    unz_file_info64 facts{};
    unz64_file_pos place{};
    if (status != UNZ_OK || unzGetFilePos64(listing.handle(), &place) != UNZ_OK ||
        unzGetCurrentFileInfo64(listing.handle(), &facts, name.data(), static_cast<uLong>(name.size()), nullptr, 0,
                                nullptr, 0) != UNZ_OK) {
      throw damaged_zip();
    }
    const std::string_view stored(name.data(), facts.size_filename);
    if (facts.uncompressed_size > room) throw Refusal("zip.bomb"_msg(display_text(stored), limit));
    room -= facts.uncompressed_size;
    const std::string path = path_in_mod("", stored);
    if (path.empty() || stored.ends_with('/') || stored.ends_with('\\')) continue;
    files.add({path, [open, place, facts] { return unzip(open, place, facts); }});
  }
  return files;
}

}  // namespace annoseed::extract
