#include "cli/help.hpp"

#include <optional>

#include "cli/output.hpp"
#include "cli/text_width.hpp"

namespace annoseed::cli {
namespace {

/// The field's own words, then what its declaration says of its values.
io::Message explanation(const api::FieldSpec& field) {
  std::vector<io::Message> values;
  for (const std::string& choice : field.choices) values.push_back("help.choice"_msg(choice, choice == field.fallback));
  if (!values.empty()) return "help.with_choices"_msg(field.help, values);
  std::vector<io::Message> facts;
  if (field.type == api::FieldType::Number) facts.push_back("help.range"_msg(field.least, field.most));
  if (field.fallback) facts.push_back("help.default"_msg(*field.fallback));
  return "help.with_facts"_msg(field.help, facts);
}

void print_entry(const std::string& term, const std::string& text, std::ostream& out) {
  constexpr std::size_t term_width = 22;
  constexpr std::size_t text_width = 84;
  std::string left = term;
  for (const std::string& line : wrapped_to(text, text_width)) {
    print_table_row({{}, {}}, {term_width, 0}, {left, line}, out);
    left.clear();
  }
}

std::string usage_of(const Command& command, const api::Fields& fields) {
  std::string usage = command.name;
  for (const api::FieldSpec& field : fields) {
    if (!field.is_operand()) continue;
    if (field.presence == api::Presence::Optional) usage += " [" + field.name + "]";
    if (field.presence == api::Presence::Required) usage += " " + field.name;
    if (field.presence == api::Presence::Repeated) usage += " " + field.name + " " + field.name + "...";
  }
  return usage;
}

}  // namespace

void print_overview(std::string_view prefix, const Console& console) {
  console.say("help.intro"_msg());
  console.out << '\n';
  console.say("help.overview_usage"_msg());
  std::optional<Topic> topic;
  for (const Command& command : commands()) {
    if (!command.name.starts_with(prefix)) continue;
    if (topic != command.topic) console.out << '\n';
    topic = command.topic;
    print_table_row({{}, {}}, {12, 0}, {command.name, console.voice(command.summary)}, console.out);
  }
  console.out << '\n';
  console.say("help.outro"_msg());
  std::vector<io::Message> others;
  for (const io::Language language : io::languages()) {
    const io::Catalogue& catalogue = catalogue_of(language);
    if (language != console.voice.language) others.push_back("help.language"_msg(catalogue.own_name, catalogue.code));
  }
  console.say("io.text"_msg(others));
  if (console.voice.language != io::Language::English)
    console.say("help.translated"_msg(catalogue_of(console.voice.language).code));
}

void print_help(const Command& command, const api::Fields& fields, const Console& console) {
  console.out << console.voice("help.summary"_msg(command.summary)) << "\n\n";
  console.say("help.usage"_msg(usage_of(command, fields)));
  for (const api::FieldSpec& field : fields) {
    if (field.is_operand()) console.out << "  " << console.voice("io.at"_msg(field.name, explanation(field))) << '\n';
  }
  console.out << '\n';
  console.say("help.options"_msg());
  for (const api::FieldSpec& field : fields) {
    if (field.is_operand()) continue;
    const std::string letter = field.letter == 0 ? "" : io::concat('-', field.letter, ", ");
    print_entry(io::concat(letter, "--", field.name, ' ', field.placeholder), console.voice(explanation(field)),
                console.out);
  }
  console.out << '\n';
  console.say("help.examples"_msg(command.examples.size()));
  for (const std::string& example : command.examples) console.out << "  annoseed " << example << '\n';
}

}  // namespace annoseed::cli
