// Build step: compiles the tables into the pack that the program embeds.
#include <iostream>

#include "data/pack/pack.hpp"
#include "data/tables/tables.hpp"

int main(int argc, char** argv) try {
  using namespace annoseed;
  if (argc != 3) throw std::invalid_argument("usage: compile_tables TABLE_FOLDER PACK");
  data::EncodedPlans plans;
  for (const auto& [stem, plan] : data::read_plans(argv[1])) plans[stem] = encode_plan(plan);
  io::write_file(argv[2], data::write_pack(data::read_tables(argv[1]), {}, {}, plans));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
