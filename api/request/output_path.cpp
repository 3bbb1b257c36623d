#include "api/request/output_path.hpp"

#include <boost/filesystem/operations.hpp>

#include "api/saves/save.hpp"
#include "io/error.hpp"

namespace annoseed::api {

std::optional<std::string> field_that_names(const Values& values, const io::Path& file, std::string_view besides) {
  for (const FieldSpec& field : values.fields()) {
    if (field.type != FieldType::Path || field.name == besides) continue;
    for (const std::string& name : values.repetitions(field.name)) {
      if (io::is_same_file(file, name == "-" ? "/dev/stdin" : name)) return field.name;
    }
  }
  return std::nullopt;
}

void require_no_other_use(const Values& values, std::string_view field, const io::Path& file) {
  if (const std::optional<std::string> other = field_that_names(values, file, field)) {
    throw io::RequestError("output.is_also"_msg(file.string(), io::Field{*other}).about(field));
  }
}

io::Path required_output_path(const Values& values, std::string_view field, Target target) {
  namespace fs = boost::filesystem;
  io::Path path = values.required_text(field);
  if (path.empty()) throw io::RequestError("output.no_name"_msg().about(field));
  require_away_from_saves(target == Target::Folder ? path / "." : path, field);
  boost::system::error_code unreadable;  // Trying to write says what is wrong then.
  if (target == Target::File && fs::is_other(path, unreadable)) return path;  // /dev/stdout
  if (target == Target::File && (fs::is_directory(path, unreadable) || path.filename_is_dot())) {
    throw io::FileError("output.is_a_folder"_msg(path.string()).about(field));
  }
  if (target == Target::File) {
    require_away_from_saves(io::link_target(path), field);
    require_no_other_use(values, field, path);
  }
  io::Path folder = target == Target::File ? io::link_target(path).parent_path() : path;
  while (folder.has_relative_path() && !fs::exists(folder, unreadable)) folder = folder.parent_path();
  if (folder.has_relative_path() && !fs::is_directory(folder, unreadable)) {
    throw io::FileError("output.is_a_file"_msg(folder.string()).about(field));
  }
  io::require_writable(folder, path);
  return path;
}

std::optional<io::Path> read_output_path(const Values& values, std::string_view field, Target target) {
  if (!values.text(field)) return std::nullopt;
  return required_output_path(values, field, target);
}

void require_png_name(const io::Path& path) {
  if (path.has_extension() && !io::equal_ignoring_case(path.extension().string(), ".png")) {
    throw io::RequestError("output.not_png"_msg(path.string()).about("output"));
  }
}

}  // namespace annoseed::api
