// A mod's <ModOps> file and its includes, as one list of operations. See docs/mods.md.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "extract/mods/mod_files.hpp"
#include "io/message.hpp"

namespace annoseed::extract {

enum class OpType : std::uint8_t {
  Add,
  AddNextSibling,
  AddPrevSibling,
  Replace,
  Remove,
  Merge,
  Group,    // An include is one too.
  Fault,    // The game's loader cannot apply it either, unless it is newer than what we know of it.
  Refusal,  // It is past one of our limits, and nothing after it is applied.
};

struct Operation {
  OpType type = OpType::Group;
  std::string guids;  // "1,2"
  std::string template_name;
  std::string path;
  std::string condition;
  std::string content_path;
  std::string children;  // as XML
  bool allows_no_match = false;
  std::size_t members = 0;  // Of a group: how many of the operations after it lie in it.

  std::string file;  // The helper process gets none of these three.
  std::size_t line = 0;
  io::Message fault;
};

struct Patch {
  std::optional<std::string> replacement;  // a whole new file, in the place of operations
  std::vector<Operation> operations;
  bool is_rehearsal = false;  // It is tried on a copy, which later patches do not see.
};

/// An operation that was reached and could not be applied.
struct Miss {
  enum class Cause : std::uint8_t { OwnFault, NoMatch, InvalidXPath, ContentTwice };

  std::size_t operation = 0;
  Cause cause = Cause::OwnFault;
  std::string guid;
  std::string path;
};

/// With the file and the line.
io::Message describe(const Miss& miss, const Operation& operation);

/// The name of the first element of an XML file.
std::string root_name(std::string_view xml);

/// Empty where `mod` has no file at `path`. A file whose root is the game's own, `game_root`, is a replacement.
/// `active_ids` answer conditions such as "#id".
Patch read_patch(const ModFiles& mod, const std::string& path, std::string_view game_root,
                 const std::set<std::string>& active_ids);

/// A patch that is left out whole.
Patch refused_patch(const io::Message& why);

}  // namespace annoseed::extract
