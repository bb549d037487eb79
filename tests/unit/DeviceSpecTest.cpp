#include "core/devices/SpecFile.h"

#include <gmock/gmock.h>

namespace tac {
namespace {

using testing::HasSubstr;

DeviceSpec parsed(const std::string &text) { return llvm::cantFail(parseSpec(text, "a.yaml")); }

std::string errorOf(const std::string &text) {
  return llvm::toString(parseSpec(text, "a.yaml").takeError());
}

std::string withHeader(const char *rest) { return std::string("format: 1\nname: ACME\n") + rest; }

TEST(DeviceSpec, RulesRefineTheDefaults) {
  const DeviceSpec spec = parsed(withHeader(R"(
ops:
  conv_2d, Add: {cost: {macs_per_us: 100, int8: {fixed_us: 7}}}
  "*": {max_rank: 2}
defaults: {max_rank: 4, precisions: [INT8, float], cost: {fixed_us: 1}}
)"));
  const OpRule &add = *spec.ruleFor(OpCode::ADD);
  EXPECT_EQ(add.maxRank, 4);
  EXPECT_TRUE(add.precisions.contains(Precision::F32));
  EXPECT_FALSE(add.precisions.contains(Precision::Uint8));
  EXPECT_EQ(add.costs[static_cast<size_t>(Precision::F32)].fixedUs, 1);
  EXPECT_EQ(add.costs[static_cast<size_t>(Precision::Int8)].fixedUs, 7);
  EXPECT_EQ(add.costs[static_cast<size_t>(Precision::Int8)].macsPerUs, 100);
  EXPECT_EQ(spec.ruleFor(OpCode::TANH)->maxRank, 2);
}

TEST(DeviceSpec, SlipsOfEditorsAreReadOrNamed) {
  EXPECT_EQ(parsed("format: 1\rname: ACME\rhost: true\rops:\r  ADD: {cost: {fixed_us: 1}}\r").name,
            "ACME");
  EXPECT_THAT(errorOf(withHeader("links:\n\thost: {latency_us: 1}\n")), HasSubstr("tabs"));
  EXPECT_THAT(errorOf("format:\u00A01\nname: ACME\n"), HasSubstr("no-break spaces"));
  EXPECT_THAT(errorOf("```yaml\n" + withHeader("```\n")), HasSubstr("remove the lines"));
}

TEST(DeviceSpec, TheStarCoversCustomOpsOnlyOnTheHost) {
  const char *ops = "ops: {'*': {cost: {fixed_us: 1}}, 'CUSTOM:Mine': {cost: {fixed_us: 2}}}\n";
  const DeviceSpec device = parsed(withHeader(ops));
  EXPECT_TRUE(device.ruleFor(OpCode::CUSTOM, "Mine"));
  EXPECT_FALSE(device.ruleFor(OpCode::CUSTOM, "Other"));
  EXPECT_FALSE(device.ruleFor(newerOperator));
  EXPECT_TRUE(parsed(withHeader(ops) + "host: true").ruleFor(OpCode::CUSTOM, "Other"));
}

TEST(DeviceSpec, ReadsFilesAsEditorsSaveThem) {
  EXPECT_TRUE(
      parsed("\xEF\xBB\xBF# A title\r\n---\r\nFormat: 1\r\n\r\nNAME: acme \r\nHost: Yes\r\n...\r\n")
          .isHost);
}

TEST(DeviceSpec, ErrorsGiveTheLineAndTheWayOut) {
  const std::pair<const char *, const char *> cases[] = {
      {"opps: {}", "a.yaml:3: unknown key 'opps'; did you mean 'ops'?"},
      {"ops:\n  CONV2D: {}", "a.yaml:4: unknown op 'CONV2D'; did you mean 'CONV_2D'?"},
      {"ops: {ADD: {cost: {fixed_us: -1}}}", "'fixed_us' must not be negative"},
      {"ops: {ADD: {cost: {fixed_us: .nan}}}", "must be a number"},
      {"ops: {ADD: {cost: {fixed_us: 1,5}}}", "decimal point"},
      {"ops: {ADD: {cost: {gb_per_s: 0}}}", "'gb_per_s' must be above zero"},
      {"ops: {ADD: {}}", "'ADD' has no cost"},
      {"ops: {ADD: {precisions: [int9]}}", "did you mean 'int8'?"},
      {"ops: {CONV_2D: {attributes: {stride: 1}}}", "CONV_2D has no option 'stride'"},
      {"ops: {CONV_2D: {attributes: {padding: SAM}}}", "did you mean 'SAME'?"},
      {"defaults: {cost: {fixed_us: 1}}\nops: {ADD: {}, 'MUL, add': {}}", "'add' is given twice"},
      {"name: OTHER", "'name' is given twice"},
      {"rewrites: [pack-to-concats]", "did you mean 'pack-to-concat'?"},
      {"links: {CPU: {}}", "needs latency_us"},
      {"provenance: guessed", "cannot be 'guessed'"},
      {"---\nformat: 1\nname: B", "one device"},
      {"ops: [", "a.yaml:"},
  };
  for (const auto &[rest, message] : cases)
    EXPECT_THAT(errorOf(withHeader(rest)), HasSubstr(message));
  EXPECT_THAT(errorOf("format: 2\nnovelty: 1"), HasSubstr("format 2 is unknown"));
  EXPECT_THAT(errorOf(""), HasSubstr("not a device spec"));
  EXPECT_THAT(errorOf(std::string(100'000, '[')), HasSubstr("nests too deeply"));
}

} // namespace
} // namespace tac
