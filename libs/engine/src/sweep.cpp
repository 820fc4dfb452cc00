// A clearly lost ending is not searched move by move. Its proof is laid out at once: every move for
// the loser, and the likeliest for the winner. The leaves are then checked together, which
// can fill wide vectors. If anything turns out otherwise, the ordinary search takes over, and finds
// the leaves in the table.
#include <algorithm>

#include "searcher.hpp"
#include "stability.hpp"

namespace outflank {
namespace {

// In nodes: about what a leaf takes.
constexpr int kLeafCharge = 70;
// More would fill the vectors little better, and delay the news of a surprise.
constexpr int kLeavesAtOnce = 128;
// A plan counts on a move that the evaluation puts this far ahead.
constexpr int kSafeLead = 5 * kDisc;
// With this much, it looks only at moves that would be better with kHope more.
constexpr int kAmpleLead = 10 * kDisc, kHope = 5 * kDisc;

}  // namespace

bool Searcher::sweep(Board board, int empties, int alpha) {
  Plan& plan = plans_[empties];
  plan.begin(~alpha);
  if (!plan_lost(board, empties, alpha, plan) || !check_leaves(plan)) return false;
  for (const Plan::Step& step : plan.steps) {
    const int score = line_of(step.alpha) + (step.alpha == alpha ? -1 : 1);
    crew_.endings.store(step.key, kCertain, step.empties, step.alpha, step.alpha + 1, score,
                        step.square);
  }
  return true;
}

bool Searcher::check_leaves(Plan& plan) {
  if (plan.leaves.empty()) return true;
  const int alpha = plan.winners_alpha;
  charged_ += kLeafCharge * plan.leaves.size();
  const auto surprises = small_.losers(plan.leaves, alpha);
  for (std::size_t at = 0; at < plan.leaves.size(); ++at) {
    const Board leaf = plan.leaves[at];
    const int score = line_of(alpha) + (std::ranges::count(surprises, at) ? -1 : 1);
    crew_.endings.store(key(leaf), kCertain, leaf.empties(), alpha, alpha + 1, score, kNoSquare);
  }
  plan.leaves.clear();
  return surprises.empty();
}

bool Searcher::plan_lost(Board board, int empties, int alpha, Plan& plan) {
  ++nodes_;
  if (score_ceiling(board, empties, alpha) <= alpha) return true;
  const Bits legal = moves(board);
  if (!legal) {
    if (!moves(board.passed())) return board.final_score() <= alpha;
    return plan_won(board.passed(), empties, ~alpha, plan);
  }
  MoveList list(board, legal);
  for (Candidate& move : list) crew_.endings.prefetch(key(move.next));
  for (Candidate& move : list) {
    if (!plan_won(move.next, empties - 1, ~alpha, plan)) return false;
  }
  plan.add_step({key(board), empties, alpha, kNoSquare});
  return true;
}

bool Searcher::plan_won(Board board, int empties, int alpha, Plan& plan) {
  const Key here = key(board);
  if (plan.has(here, alpha)) return true;
  const Entry known = crew_.endings.find(here, kCertain);
  if (known.lower > alpha || known.upper <= alpha) return known.lower > alpha;
  if (empties <= kMostSmallEmpties) {
    plan.add_leaf(board, here);
    return std::ssize(plan.leaves) < kLeavesAtOnce || check_leaves(plan);
  }
  ++nodes_;
  MoveList list(board, moves(board));
  for (Candidate& move : list) {
    crew_.endings.prefetch(key(move.next));
    move.promise = -burden(move.next);
  }
  for (Candidate& move : list) {
    const Key there = key(move.next);
    const Entry reply = crew_.endings.find(there, kCertain);
    if (-reply.upper > alpha || plan.has(there, ~alpha)) {
      plan.add_step({here, empties, alpha, move.square});
      return true;
    }
    if (-reply.lower <= alpha) move.promise = -kTryFirst;
  }

  // Evaluating is dear, and with an ample lead it seldom changes the choice.
  Candidate best = {board, kNoSquare, -kTryFirst, 0};
  int margin = -kInfinity;
  while (list.size()) {
    Candidate move = list.take_best();
    const bool may_be_better = margin < kAmpleLead || move.promise + margin + kHope > best.promise;
    if (move.promise == -kTryFirst || !may_be_better) break;
    const int ahead = -lead(move.next, ~alpha);
    move.promise += ahead;
    if (move.promise > best.promise) best = move, margin = ahead;
  }
  if (margin < kSafeLead) return solve(board, empties, alpha) > alpha;
  if (!plan_lost(best.next, empties - 1, ~alpha, plan)) return false;
  plan.add_step({here, empties, alpha, best.square});
  return true;
}

}  // namespace outflank
