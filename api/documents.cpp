#include "api/documents.hpp"

#include "api/file_kind.hpp"
#include "api/request/command_line.hpp"
#include "extract/save/save_archive.hpp"
#include "extract/terrain/ctt_page.hpp"
#include "rda/tree.hpp"

namespace annoseed::api {
namespace {

rda::Contents unwrapped(io::ByteView bytes) {
  return extract::is_ctt(bytes) ? rda::owning(extract::unwrap_ctt(bytes)) : extract::inflated_if_member(bytes);
}

void dump_bytes(io::ByteView bytes, filedb::Notation notation, std::ostream& out) {
  const rda::Contents document = unwrapped(bytes);
  write(filedb::Document(document.bytes), notation, out);
}

void dump_savegame(const io::Path& file, filedb::Notation notation, std::ostream& out) {
  const rda::Storage storage = rda::Storage::open(file);
  io::within(file.string(), [&] {
    const extract::SaveArchive archive(storage);
    filedb::BundleWriter bundle(notation, out);
    for (const std::string_view name : extract::save_members) {
      io::within(name, [&] {
        const io::Bytes document = extract::inflate_member(archive.member(name));
        bundle.add(name, filedb::Document(document));
      });
    }
    bundle.finish();
  });
}

io::Message advice_for_archive(const io::Path& file, FileKind kind) {
  const std::string name = shell_word(file.string());
  return kind == FileKind::Archive ? "filedb_dump.is_archive"_msg(name)
                                   : "filedb_dump.is_archive_of_gamedata"_msg(name);
}

}  // namespace

void dump_document(const io::Path& file, const std::optional<std::string>& member, filedb::Notation notation,
                   std::ostream& out) {
  using enum FileKind;
  if (member) {
    const rda::Tree tree = expecting({Archive, Island, Map, Savegame}, file, [&] { return rda::Tree::open(file); });
    tree.read(*member, [&](io::ByteView bytes) { dump_bytes(bytes, notation, out); });
    return;
  }
  const FileKind kind = kind_of_file(file);
  if (kind == Savegame) return dump_savegame(file, notation, out);
  if (kind == Archive || kind == Island || kind == Map)
    throw io::FileError(io::at(file.string(), advice_for_archive(file, kind)));
  expecting({Document, Page, SaveMember}, file, [&] {
    const io::LoadedFile loaded(file);
    io::within(file.string(), [&] { dump_bytes(loaded.bytes(), notation, out); });
  });
}

}  // namespace annoseed::api
