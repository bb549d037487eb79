// The settings of jemalloc, which the driver links. Page faults are slow, so it keeps what is freed
// and splits any block for reuse. It asks for no huge pages: a virtual machine hands free ones back
// to its host, and touching them again can double the time of a run.

extern "C" {
// NOLINTNEXTLINE(readability-identifier-naming): the name is jemalloc's.
const char *malloc_conf = "dirty_decay_ms:-1,oversize_threshold:0,lg_extent_max_active_fit:64";
}
