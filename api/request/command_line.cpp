#include "api/request/command_line.hpp"
#include "io/file.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

namespace annoseed::api {

std::string shell_word(std::string_view word) {
#ifdef _WIN32
  constexpr std::string_view harmless = "-_.:=/\\+";  // PowerShell reads a comma as a list.
  const std::string quoted = '"' + boost::replace_all_copy(std::string(word), "\"", "\"\"") + '"';
#else
  constexpr std::string_view harmless = "-_.:=/+,@";
  const std::string quoted = '\'' + boost::replace_all_copy(std::string(word), "'", "'\\''") + '\'';
#endif
  const bool is_plain = std::ranges::all_of(word, [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || harmless.find(letter) != std::string_view::npos;
  });
  return is_plain && !word.empty() ? std::string(word) : quoted;
}

std::string to_command(const Values& values) {
  std::string command = "annoseed " + values.verb();
  for (const FieldSpec& field : values.fields()) {
    std::vector<std::string> given = values.repetitions(field.name);
    if (field.name == "config" || (given.size() == 1 && given[0] == field.fallback)) continue;
    if (field.type == FieldType::List && given.size() > 1) given = {io::join(given, ",")};
    for (const std::string& value : given) {
      if (!field.is_operand()) command += " --" + field.name;
      if (field.type != FieldType::Switch) command += " " + shell_word(value);
    }
  }
  return command;
}

Values with_bare_file_names(Values values) {
  for (const FieldSpec& field : values.fields()) {
    if (field.type != FieldType::Path || !values.has(field.name)) continue;
    values.set(field.name, io::Path(values.required_text(field.name)).filename().string());
  }
  return values;
}

}  // namespace annoseed::api
