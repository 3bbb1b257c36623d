#include "api/request/query_file.hpp"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <sstream>

#include "api/file_kind.hpp"
#include "io/error.hpp"
#include "io/file.hpp"

namespace annoseed::api {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse_ini(std::string_view text) {
  std::string uncommented;  // Boost knows only "#" comments and LF; INI files also have ";" and CR.
  for (const std::string_view line : io::split(text, "\r\n")) {
    if (!io::trim(line).starts_with(';')) uncommented.append(line).push_back('\n');
  }
  std::istringstream stream(uncommented);
  try {
    return po::parse_config_file(stream, po::options_description(), true).options;
  } catch (const po::invalid_config_file_syntax& error) {
    throw io::RequestError("query_file.bad_line"_msg(error.tokens()));
  }
}

/// Reads a query file into new values for the same verb as `like`.
Values values_in_file(const std::string& name, const Values& like) try {
  const io::LoadedFile file(name);
  Values values(like.verb(), like.fields());
  io::within(name, [&] { read_query_file(io::as_text(file.bytes()), values); });
  return values;
} catch (const io::RequestError& error) {
  throw io::RequestError(io::at(name, error.message()));
}

}  // namespace

void read_query_file(std::string_view file, Values& values) {
  if (file.size() > most_query_file_bytes) throw io::FileError("query_file.too_large"_msg(most_query_file_bytes));
  for (const po::option& parsed : parse_ini(io::with_plain_spaces(io::decode_text(file)))) {
    const std::string_view key = parsed.string_key;
    const std::string name = normal_name(io::trim(key.substr(key.rfind('.') + 1), "-"));
    if (name == "config") throw io::RequestError("query_file.nested"_msg().about(name));
    values.add(name, parsed.value.empty() ? "" : std::string(io::trim(parsed.value[0], "\"")));
  }
}

Values with_query_files(Values values) {
  std::vector<std::string> names = values.repetitions("config");
  std::ranges::reverse(names);
  for (const std::string& name : names) {
    values.add_beneath(expecting({FileKind::QueryFile}, name, [&] { return values_in_file(name, values); }));
  }
  return values;
}

std::string to_query_file(const Values& values) {
  std::string text;
  for (const FieldSpec& field : values.fields()) {
    if (field.name == "config") continue;
    for (const std::string& value : values.repetitions(field.name)) {
      if (value.find_first_of("#\r\n") != std::string::npos) {
        throw io::RequestError("query_file.unwritable_value"_msg(value).about(field.name));
      }
      text += io::concat(field.name, " = ", field.type == FieldType::Switch ? "on" : value, "\n");
    }
  }
  return text;
}

}  // namespace annoseed::api
