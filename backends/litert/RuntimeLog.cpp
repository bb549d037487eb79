#include "litert/RuntimeLog.h"

#include <cstdio>
#include <mutex>
#include <sstream>
#include <sys/mman.h>
#include <unistd.h>

namespace tac::litert {
namespace {

struct Capture {
  std::mutex mutex;
  int users = 0;
  int file = -1;
  int original = -1;

  std::istringstream lines() const {
    std::string text(std::max<off_t>(lseek(file, 0, SEEK_CUR), 0), '\0');
    text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
    return std::istringstream(text);
  }
};

Capture &capture() {
  static Capture instance;
  return instance;
}

size_t prefixesIn(std::string_view line) {
  size_t count = 0;
  for (const std::string_view prefix : {"INFO: ", "WARNING: ", "ERROR: "})
    for (size_t at = line.find(prefix); at != std::string_view::npos;
         at = line.find(prefix, at + 1))
      ++count;
  return count;
}

} // namespace

RuntimeLog::RuntimeLog(Others others) : others(others) {
  Capture &state = capture();
  const std::scoped_lock lock(state.mutex);
  if (state.users++ > 0)
    return;
  state.file = memfd_create("litert-log", MFD_CLOEXEC);
  state.original = dup(STDERR_FILENO);
  if (state.file >= 0 && state.original >= 0)
    dup2(state.file, STDERR_FILENO);
}

RuntimeLog::~RuntimeLog() {
  Capture &state = capture();
  const std::scoped_lock lock(state.mutex);
  if (--state.users > 0)
    return;
  dup2(state.original, STDERR_FILENO);
  std::istringstream lines = state.lines();
  // Threads write a prefix, its text and its line end apart, so a line may hold several prefixes.
  size_t unended = 0;
  for (std::string line; std::getline(lines, line);) {
    unended += prefixesIn(line);
    if (unended > 0)
      --unended;
    else if (others == Others::PassOn)
      (void)std::fprintf(stderr, "%s%s", line.c_str(), lines.eof() ? "" : "\n");
  }
  close(state.original);
  close(state.file);
}

std::string RuntimeLog::text() {
  Capture &state = capture();
  const std::scoped_lock lock(state.mutex);
  return state.lines().str();
}

std::string RuntimeLog::errors() {
  std::istringstream lines(text());
  std::string text;
  for (std::string line; std::getline(lines, line);)
    if (constexpr std::string_view mark = "ERROR: ";
        line.starts_with(mark) && text.find(line.substr(mark.size())) == std::string::npos)
      text += (text.empty() ? "" : " ") + line.substr(mark.size());
  return text;
}

} // namespace tac::litert
