// The settings of jemalloc, which the driver links. Page faults on models and tensors would
// otherwise take a fifth of a calibration.

extern "C" {
// NOLINTNEXTLINE(readability-identifier-naming): the name is jemalloc's.
const char *malloc_conf = "thp:always";
}
