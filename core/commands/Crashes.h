// Reports crashes and out-of-memory failures.
#pragma once

namespace tac {

/// From here on, a crash inside a plugin, or a lack of memory, ends the program with a message and
/// exit status 1, and leaves no unfinished output. Any other crash is named before its signal ends
/// the program.
void reportCrashes();

} // namespace tac
