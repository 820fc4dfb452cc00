// Settles many small endings at once, one level of their trees at a time.
//
// Nearly every position that a solver meets is clearly won or clearly lost, and the evaluation says
// which. The proof is then known in shape: one move for the side that wins, and every move for the
// other. So a whole level can be made at once, with a board in each lane of a vector and next to no
// branch. Only the surprises come back up, and there the winner tries its other moves depth first.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lanes/boards.hpp"
#include "narrow.hpp"

namespace outflank {

class WideSolver {
 public:
  explicit WideSolver(NarrowSolver& narrow) : narrow_(narrow) {}

  // The places of the boards that don't score above alpha.
  std::span<const Bits> losers(std::span<const Board> boards, int alpha, std::uint64_t& nodes);

 private:
  struct Question {
    int empties;  // a board that has seen a pass has more
    int alpha;

    Question next() const { return {empties - 1, ~alpha}; }
  };

  // The nodes at one depth, in columns.
  struct Level {
    Bits* player;
    Bits* opponent;
    Bits* parent;     // its place in the level above
    Bits* untried;    // of its moves
    Bits* surprised;  // the parents of those that turned out otherwise
    int size = 0, surprises = 0;

    // Keeps what it holds.
    void reserve(int nodes) {
      if (nodes + kLanes > capacity_) grow(nodes);
    }
    Boards boards(int at) const { return {load(player + at), load(opponent + at)}; }
    void put(int at, Mask kept, Boards boards, Lanes parents);

   private:
    void grow(int nodes);
    std::vector<Bits> columns_;
    int capacity_ = 0;
  };

  template <bool kExpectedAbove>
  void screen(Level& level, Question question);
  void prove_won(Level& level, Question question);
  void prove_lost(Level& level, Question question);
  bool wins_by_another_move(const Level& level, int at, int alpha);

  // Each move may follow a pass, and two passes end the game.
  Level levels_[2 * kMostSmallEmpties + 3];
  NarrowSolver& narrow_;
  std::uint64_t nodes_ = 0;
};

}  // namespace outflank
