#include "self_play.hpp"

#include <cmath>
#include <random>

#include "search.hpp"

namespace outflank {
namespace {

// The solver never asks for an evaluation with fewer.
constexpr int kFewestEmpties = 7;

struct Turn {
  Board board;
  int side;  // 1 or -1
  Value value;
  bool followed;  // the move played was the one that the search chose
};

// A search spends most of its time after bad moves, so the games need some. The side ahead makes
// most of them, which keeps many games close.
bool errs(int score, std::mt19937_64& random) {
  return random() % 100 < (score > 4 * kDisc ? 12u : 2u);
}

// The better-looking of two random moves: a mistake, but seldom an absurd one.
int careless_square(const Network& network, Board board, std::mt19937_64& random) {
  const auto for_opponent = [&](int square) {
    const Board next = play(board, square);
    return network.evaluate(next, moves(next), moves(next.passed()));
  };
  const int one = random_square(moves(board), random), other = random_square(moves(board), random);
  return for_opponent(one) < for_opponent(other) ? one : other;
}

std::vector<Turn> play_game(const Network& network, Search& search, PlayStyle style,
                            std::mt19937_64& random) {
  const Limits limits = {.max_depth = style.depth, .exact_empties = style.exact_empties};
  const int opening_ends = 56 - random() % 10;
  std::vector<Turn> turns;
  Board board = Board::start();
  for (int side = 1; board.empties() >= kFewestEmpties; side = -side) {
    const Bits legal = moves(board);
    if (!legal) {
      board = board.passed();
      if (!moves(board)) break;
      continue;
    }
    int square = kNoSquare;
    // There are few early positions, and each would otherwise be learnt thousands of times over.
    const bool opening = board.empties() > opening_ends;
    if (!opening || random() % 8 == 0) {
      const Value value = search.best_move(board, limits);
      if (!opening && !errs(value.score, random)) square = value.square;
      turns.push_back({board, side, value, square != kNoSquare});
    }
    if (square == kNoSquare) square = careless_square(network, board, random);
    board = play(board, square);
  }
  return turns;
}

}  // namespace

std::vector<Sample> self_play(const Network& network, PlayStyle style, int games,
                              std::uint64_t seed) {
  Search search(network, 21);
  std::mt19937_64 random(seed);
  std::vector<Sample> samples;
  for (int game = 0; game < games; ++game) {
    const std::vector<Turn> turns = play_game(network, search, style, random);
    // Labels flow back from the solved ending (temporal differences), but not across a random move.
    float later = 0;
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
      float label = turn->value.score;
      if (turn->followed && !turn->value.exact && turn != turns.rbegin()) {
        label = std::lerp(label, later * turn->side, style.hindsight);
      }
      later = label * turn->side;
      samples.push_back(
          {turn->board.player, turn->board.opponent, std::int16_t(std::lround(label))});
    }
  }
  return samples;
}

}  // namespace outflank
