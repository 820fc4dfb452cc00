// Drives every part of the search, for test_other_builds.py to run under the sanitizers. Besides
// real games it uses random heaps of discs, which reach corners of the code that no game does.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <random>

#include "casual.hpp"
#include "search.hpp"

namespace {

using namespace outflank;

void expect(bool holds, const char* what, Board board) {
  if (holds) return;
  std::fprintf(stderr, "%s: %llx %llx\n", what, static_cast<unsigned long long>(board.player),
               static_cast<unsigned long long>(board.opponent));
  std::exit(1);
}

Board heap(int empties, std::mt19937_64& random) {
  Board board = {};
  const unsigned share = random() % 100;
  while (board.empties() > empties) {
    (random() % 100 < share ? board.player : board.opponent) |= bit(random() % 64) & board.empty();
  }
  return board;
}

void exercise(Search& search, Board board, std::mt19937_64& random) {
  const int empties = board.empties();
  const Limits limits = {.seconds = 0.002,
                         .min_depth = 3,
                         .exact_empties = 12,
                         .variety = 4 * kDisc,
                         .seed = random()};
  const Value best = search.best_move(board, limits);
  expect(moves(board) & bit(best.square), "an illegal move", board);
  expect(std::abs(best.score) <= 64 * kDisc, "a score out of range", board);
  const std::vector<Value> values = search.all_moves(board, limits);
  expect(std::ssize(values) == count(moves(board)), "a move without a value", board);
  if (empties <= 12) {
    std::uint64_t nodes = 0;
    const int plain = look_ahead(board, empties, -kInfinity, kInfinity, nodes);
    expect(best.score == plain && values.front().score == plain, "a wrong exact score", board);
  }
}

}  // namespace

int main(int, char** argv) {
  std::vector<std::byte> file(sizeof(Weights));
  std::ifstream(argv[1], std::ios::binary).read(reinterpret_cast<char*>(file.data()), file.size());
  const Network network(file);
  Search search(network, 14);  // so small that entries are replaced all the time
  std::mt19937_64 random(1);
  int positions = 0;

  for (int game = 0; game < 3; ++game) {
    for (Board board = Board::start(); moves(board) || moves(board = board.passed()); ++positions) {
      exercise(search, board, random);
      board = play(
          board,
          search.best_move(board, {.max_depth = 1, .variety = 8 * kDisc, .seed = random()}).square);
    }
  }
  for (int round = 0; round < 300; ++round) {
    const Board board = heap(1 + random() % (round % 2 ? 12 : 62), random);
    if (moves(board)) exercise(search, board, random), ++positions;
  }

  for (int round = 0; round < 6; ++round) {
    const Board board = heap(18, random);
    if (!moves(board)) continue;
    const auto solved_by = [&](int threads) {
      search.forget();
      search.set_threads(threads);
      return search.best_move(board, {.exact_empties = 64}).score;
    };
    expect(solved_by(1) == solved_by(3), "threads that disagree", board);
  }

  search.set_cancelled(true);
  try {
    search.best_move(Board::start(), {});
  } catch (const Cancelled&) {
    std::printf("%d positions\n", positions);
  }
}
