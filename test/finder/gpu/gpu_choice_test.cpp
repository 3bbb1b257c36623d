#include "finder/gpu/gpu_choice.hpp"

#include <dlfcn.h>
#include <boost/filesystem/operations.hpp>
#include <cstdlib>
#include <ctime>

#include "finder/gpu/crash_guard.hpp"
#include "test/finder/gpu/validated_gpu.hpp"

namespace annoseed::test {

/// The software device, playing a card that takes a given time for a seed.
struct PlayedCard : ValidatedGpu {
  TempFolder folder;
  finder::gpu::Offer card{"Card", "card 1", true};
  double seconds_a_seed = 1e-12;
  bool drops_survivors = false;
  int searches = 0;
  int openings = 0;
  std::string notes;

  PlayedCard() {
    card.open = [this] {
      ++openings;
      return std::make_shared<AlteredDevice>([this](finder::SeedSpan seeds, finder::gpu::Batch& batch) {
        batch.seconds = seconds_a_seed * static_cast<double>(seeds.size());
        if (drops_survivors) batch.survivors.clear();
      });
    };
  }

  std::string chosen(finder::GpuUse use = finder::GpuUse::IfFaster, finder::SeedCount seeds = data::last_seed) {
    finder::GpuChoice choice(use, folder.path(), [this] {
      ++searches;
      return card;
    });
    const finder::Kernel* const kernel = choice.kernel_for(seeds, 4);
    BOOST_TEST((kernel != nullptr) == choice.device_at_work().has_value());
    notes = notes_text(choice.notes());
    return choice.device_at_work().value_or("processor");
  }
};

BOOST_FIXTURE_TEST_SUITE(finder_gpu_gpu_choice, PlayedCard)

BOOST_AUTO_TEST_CASE(vulkan_is_left_alone_where_it_cannot_pay) {
  BOOST_TEST(chosen(finder::GpuUse::Never) == "processor");
  BOOST_TEST(chosen(finder::GpuUse::IfFaster, 1'000'000) == "processor");
  BOOST_TEST(searches == 0);
}

BOOST_AUTO_TEST_CASE(a_software_device_is_taken_only_on_demand) {
  if (skip_without_gpu()) return;
  card.is_real = false;
  BOOST_TEST(chosen() == "processor");
  BOOST_TEST(chosen(finder::GpuUse::IfReal) == "processor");
  BOOST_TEST(openings == 0);
  BOOST_TEST(chosen(finder::GpuUse::Always, 1) == "Card");
}

BOOST_AUTO_TEST_CASE(a_race_is_remembered_for_its_device_and_driver) {
  if (skip_without_gpu()) return;
  seconds_a_seed = 1e-4;
  BOOST_TEST(chosen() == "processor");
  BOOST_TEST(notes == "");
  seconds_a_seed = 1e-12;
  BOOST_TEST(chosen() == "processor");
  BOOST_TEST(openings == 1);
  BOOST_TEST(chosen(finder::GpuUse::IfReal) == "Card");
  card.identity = "card 2";
  BOOST_TEST(chosen() == "Card");
}

BOOST_AUTO_TEST_CASE(a_failed_check_costs_a_note_and_is_remembered) {
  if (skip_without_gpu()) return;
  drops_survivors = true;
  BOOST_TEST(chosen() == "processor");
  BOOST_TEST(contains(notes, "wrong result"));
  BOOST_TEST(chosen() == "processor");
  BOOST_TEST(openings == 1);
}

BOOST_AUTO_TEST_CASE(a_device_that_does_not_open_is_tried_again_next_time) {
  if (skip_without_gpu()) return;
  const auto working = std::exchange(card.open, []() -> std::shared_ptr<finder::gpu::Device> {
    throw finder::gpu::DeviceFault("gpu.no_memory"_msg());
  });
  BOOST_TEST(chosen() == "processor");
  BOOST_TEST(contains(notes, "too little free memory"));
  BOOST_TEST(contains(error_of([&] { chosen(finder::GpuUse::Always); }), "Card cannot search"));
  card.open = working;
  BOOST_TEST(chosen() == "Card");
}

BOOST_AUTO_TEST_CASE(without_vulkan_only_a_demand_for_it_fails) {
  const auto nothing = [] { return std::optional<finder::gpu::Offer>(); };
  BOOST_TEST(!finder::GpuChoice(finder::GpuUse::IfFaster, folder.path(), nothing).kernel_for(data::last_seed, 1));
  BOOST_TEST(
      contains(error_of([&] { finder::GpuChoice(finder::GpuUse::Always, folder.path(), nothing).kernel_for(1, 1); }),
               "none was found"));
}

BOOST_AUTO_TEST_CASE(a_crash_is_forgotten_after_a_week_and_a_running_search_is_none) {
  card.is_real = false;
  const finder::gpu::CrashGuard running(folder.path());
  const std::string left = folder.write("crashed.vulkan", "");
  chosen();
  BOOST_TEST(searches == 0);
  boost::filesystem::last_write_time(left, std::time(nullptr) - std::time_t{8} * 86'400);
  chosen();
  BOOST_TEST(searches == 1);
}

/// A shared library, Boost.Test's, that ends after its headers. It crashes whoever loads it.
std::string cut_off_library() {
  Dl_info found{};
  BOOST_REQUIRE(dladdr(reinterpret_cast<void*>(&boost::unit_test::framework::master_test_suite), &found) != 0);
  return read_text(found.dli_fname).substr(0, 4096);
}

struct FaultyLibrary {
  TempFolder folder;
  std::string library = folder.write("faulty.so", cut_off_library());

  std::string output_of(const std::string& environment, const std::string& options) const {
    const std::string command =
        io::concat("ulimit -c 0 && cd '", folder.path().string(), "' && ", environment, " '", ANNOSEED_PROGRAM,
                   "' find --cache . --threads 1 --rescan ", options, " >out 2>&1; echo status $? >>out");
    BOOST_TEST(std::system(command.c_str()) == 0);
    return read_text(folder / "out");
  }
};

BOOST_FIXTURE_TEST_CASE(an_implicit_layer_is_kept_out, FaultyLibrary) {
  if (ValidatedGpu::skip_without_gpu()) return;
  folder.write("vulkan/implicit_layer.d/overlay.json",
               io::concat(R"({"file_format_version": "1.0.0", "layer": {"name": "VK_LAYER_overlay", "type": "GLOBAL",
                 "api_version": "1.3.0", "implementation_version": "1", "description": "",
                 "disable_environment": {"NO_OVERLAY": "1"}, "library_path": ")",
                          library, "\"}}"));
  // Mesa's software device leaks a few bytes, which would fail a program with sanitizers.
  const std::string environment = "unset VK_LOADER_LAYERS_DISABLE && ASAN_OPTIONS=detect_leaks=0 XDG_DATA_HOME=$PWD";
  BOOST_TEST(!contains(output_of(environment + " VK_LOADER_LAYERS_DISABLE=none", "--kernel gpu --to 9"), "status 0"));
  BOOST_TEST(contains(output_of(environment, "--kernel gpu --to 9"), "status 0"));
}

BOOST_FIXTURE_TEST_CASE(after_a_crash_in_vulkan_the_processor_searches, FaultyLibrary) {
  if (ValidatedGpu::skip_without_gpu()) return;
  folder.write("driver.json",
               io::concat(R"({"file_format_version": "1.0.0", "ICD": {"api_version": "1.3.0", "library_path": ")",
                          library, "\"}}"));
  const std::string environment = "VK_ICD_FILENAMES=$PWD/driver.json";
  BOOST_TEST(!contains(output_of(environment, "--to 17000000"), "status 0"));
  const std::string next = output_of(environment, "--to 17000000");
  BOOST_TEST(contains(next, "status 0"));
  BOOST_TEST(contains(next, "ended unexpectedly while it used the graphics card"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
