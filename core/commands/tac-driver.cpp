// Partitions and quantizes a model, and measures and checks devices. docs/commands.md is the
// reference.

#include "core/commands/CommandLine.h"
#include "core/commands/Crashes.h"
#include "core/support/Text.h"

#include <malloc.h>

namespace tac {
namespace {

enum ExitStatus : uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

struct Command {
  StringRef name;
  Error (*run)(Arguments);
};
constexpr Command commands[] = {{"devices", devicesCommand},   {"run", runCommand},
                                {"check", checkCommand},       {"bench", benchCommand},
                                {"validate", validateCommand}, {"advise", adviseCommand},
                                {"compare", compareCommand}};

/// The command is the first word, or the first after options that load backends.
std::pair<const Command *, size_t> findCommand(Arguments arguments) {
  size_t place = 1;
  while (place < arguments.size() &&
         llvm::is_contained({"--plugins", "--spec"}, StringRef(arguments[place]).split('=').first))
    place += StringRef(arguments[place]).contains('=') ? 1 : 2;
  const StringRef word = place < arguments.size() ? arguments[place] : "";
  const Command *command = std::ranges::find(commands, word, &Command::name);
  return {command == std::end(commands) ? nullptr : command, place};
}

/// Page faults are slow, so freed memory is kept for reuse. The allocator stays glibc's: one that
/// the program exported would be mixed with glibc's in plugins that load with RTLD_DEEPBIND.
void keepFreedMemory() {
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 512 << 20);
}

int run(std::vector<const char *> arguments) {
  const auto [command, place] = findCommand(arguments);
  const std::string program = command ? "tac-driver " + command->name.str() : "tac-driver";
  if (command)
    arguments.erase(arguments.begin() + static_cast<ptrdiff_t>(place));
  arguments[0] = program.c_str();
  Error error = command ? command->run(arguments) : compileCommand(arguments);
  if (!error)
    return Done;
  const bool isUsage = kindOf(error) == ErrorKind::Usage;
  llvm::outs().flush();
  llvm::errs() << "tac-driver: error: " << printable(spellFlags(llvm::toString(std::move(error))))
               << "\n";
  if (isUsage)
    llvm::errs() << "See " << program << " --help.\n";
  return isUsage ? BadUsage : BadInput;
}

} // namespace
} // namespace tac

int main(int argc, char **argv) {
  tac::keepFreedMemory();
  tac::reportCrashes();
  return tac::run({argv, argv + argc});
}
