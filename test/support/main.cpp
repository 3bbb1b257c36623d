#include "extract/mods/patch_process.hpp"
#include "test/support/support.hpp"

int main(int argc, char** argv) {
  annoseed::extract::serve_if_helper_process(argc, argv);
  constexpr int skipped_status = 77;  // CTest shows the suite as skipped, though its other cases ran and passed.
  const int status = boost::unit_test::unit_test_main([] { return true; }, argc, argv);
  return status == 0 && annoseed::test::skipped_something() ? skipped_status : status;
}
