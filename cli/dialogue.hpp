// What a player gets who starts the program by a double click.
#pragma once

#include <functional>

#include "cli/console.hpp"
#include "io/file.hpp"

namespace annoseed::cli {

/// Asks for the game's settings, runs `find`, writes its report to `report` and hands that to `open_report`.
/// Then waits for Enter, because the window closes with the program.
ExitStatus run_dialogue(const Console& console, const io::Path& report,
                        const std::function<void(const io::Path&)>& open_report);

}  // namespace annoseed::cli
