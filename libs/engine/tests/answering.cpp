// Prints all that the search knows of each board on standard input, to compare with another build.
#include <fstream>
#include <iostream>

#include "search.hpp"

int main(int, char** argv) {
  using namespace outflank;
  std::vector<std::byte> file(sizeof(Weights));
  std::ifstream(argv[1], std::ios::binary).read(reinterpret_cast<char*>(file.data()), file.size());
  const Network network(file);
  Search search(network, 25);
#if OUTFLANK_NEON
  std::cout << "neon\n";
#endif
  for (Board board; std::cin >> board.player >> board.opponent;) {
    std::cout << moves(board) << '\n';
    for (int square : each(board.empty())) std::cout << flips(board, square) << '\n';
    for (Value value : search.all_moves(board, {.max_depth = 5, .exact_empties = 14})) {
      std::cout << value.square << ' ' << value.score << ' ' << search.nodes() << '\n';
    }
  }
}
