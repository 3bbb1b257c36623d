#include "api/request/seed_file.hpp"

#include <array>
#include <istream>

#include "api/file_kind.hpp"
#include "finder/store/seed_list.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

std::string read_up_to(std::istream& in, std::size_t most_bytes) {
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (text.size() < most_bytes && in.read(buffer.data(), buffer.size()).gcount() > 0)
    text.append(buffer.data(), in.gcount());
  return text;
}

}  // namespace

finder::SeedList read_seed_list(const std::string& name, const Context& context) {
  const auto parse = [](const io::Argument& place, std::string_view text) {
    finder::SeedList seeds = io::within(place, [&] { return finder::parse_seed_list(text); });
    if (seeds.empty()) throw io::FileError("find.no_seeds"_msg(place).about("seeds"));
    return seeds;
  };
  if (name == "-" && context.standard_input != nullptr) {
    return parse("find.standard_input"_msg(), read_up_to(*context.standard_input, finder::most_seed_list_bytes + 1));
  }
  return expecting({FileKind::SeedList}, name, [&] { return parse(name, io::as_text(io::LoadedFile(name).bytes())); });
}

}  // namespace annoseed::api
