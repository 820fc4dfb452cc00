// What Python sees of the engine. outflank_engine/native.py states the same interface with types.
#include <nanobind/nanobind.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "casual.hpp"
#include "search.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace outflank;

// Several builds may be loaded into one process, and nanobind tells types apart by their names.
namespace OUTFLANK_MODULE {

struct Weights : Network {
  explicit Weights(nb::bytes file)
      : Network({static_cast<const std::byte*>(file.data()), file.size()}) {}
};

struct Slot : Search {
  using Search::Search;
};

using Row = std::tuple<int, double, int, bool>;

Row row(Value value) {
  return {value.square, double(value.score) / kDisc, value.depth, value.exact};
}

Board checked(Bits player, Bits opponent) {
  if (player & opponent) throw std::invalid_argument("a square holds two discs");
  return {player, opponent};
}

// No rows mean that the search was cancelled.
std::vector<Row> think(Slot& slot, Bits player, Bits opponent, bool every_move, double seconds,
                       int min_depth, int max_depth, int exact_empties, double variety,
                       std::uint64_t seed, double nodes, bool thrifty) {
  const Board board = checked(player, opponent);
  if (!moves(board)) throw std::invalid_argument("the side to move has no move");
  const Limits limits = {seconds, min_depth, max_depth, exact_empties, int(variety * kDisc),
                         seed,    nodes,     thrifty};
  std::vector<Row> rows;
  try {
    if (!every_move) return {row(slot.best_move(board, limits))};
    for (Value value : slot.all_moves(board, limits)) rows.push_back(row(value));
  } catch (const Cancelled&) {
  }
  return rows;
}

std::tuple<double, std::uint64_t> casual_value(Bits player, Bits opponent, int square, int depth) {
  std::uint64_t nodes = 0;
  const Board next = play(checked(player, opponent), square & 63);
  const int score = -look_ahead(next, depth - 1, -kInfinity, kInfinity, nodes);
  return {double(score) / kDisc, nodes};
}

double static_value(const Weights& weights, Bits player, Bits opponent) {
  const Board board = checked(player, opponent);
  return double(weights.evaluate(board, moves(board), moves(board.passed()))) / kDisc;
}

// The vector builds that this processor can run, the fastest first. CMakeLists.txt has their needs.
std::vector<const char*> vector_builds() {
#if defined(__x86_64__)
#define HAS __builtin_cpu_supports
  if (!(HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("popcnt"))) return {};
  if (!(HAS("avx512f") && HAS("avx512vl") && HAS("avx512cd") && HAS("avx512dq") &&
        HAS("avx512bw") && HAS("avx512vpopcntdq") && HAS("avx512vnni"))) {
    return {"avx2"};
  }
  return {"avx512", "avx2"};
#elif defined(__aarch64__)
  return {"neon"};
#else
  return {};
#endif
}

void define(nb::module_& module) {
  using Unlocked = nb::call_guard<nb::gil_scoped_release>;
  module.def("vector_builds", vector_builds);
  module.def("moves", [](Bits player, Bits opponent) { return moves(checked(player, opponent)); });
  module.def("flips", [](Bits player, Bits opponent, int square) {
    return flips(checked(player, opponent), square & 63);
  });
  module.def(
      "perft",
      [](Bits player, Bits opponent, int depth) { return perft(checked(player, opponent), depth); },
      Unlocked());
  module.def("casual_value", casual_value, Unlocked());

  nb::class_<Weights>(module, "Weights").def(nb::init<nb::bytes>()).def("evaluate", static_value);
  nb::class_<Slot>(module, "Slot")
      .def(nb::init<const Weights&, int>(), nb::keep_alive<1, 2>())
      .def("think", think, "player"_a, "opponent"_a, "every_move"_a, "seconds"_a, "min_depth"_a,
           "max_depth"_a, "exact_empties"_a, "variety"_a, "seed"_a, "nodes"_a, "thrifty"_a,
           Unlocked())
      .def("forget", [](Slot& slot) { slot.forget(); })
      .def("set_cancelled", [](Slot& slot, bool cancelled) { slot.set_cancelled(cancelled); })
      .def("set_threads", [](Slot& slot, int threads) { slot.set_threads(threads); })
      .def("nodes", [](const Slot& slot) { return slot.nodes(); });
}

}  // namespace OUTFLANK_MODULE

// The extra step expands the module's name before NB_MODULE pastes it into others.
#define OUTFLANK_DEFINE(name) \
  NB_MODULE(name, module) { name::define(module); }
OUTFLANK_DEFINE(OUTFLANK_MODULE)
