#include "test/support/support.hpp"

int main(int argc, char** argv) {
  constexpr int skipped_status = 77;  // CTest shows the suite as skipped, though its other cases ran and passed.
  const int status = boost::unit_test::unit_test_main([] { return true; }, argc, argv);
  return status == 0 && annoseed::test::skipped_something() ? skipped_status : status;
}
