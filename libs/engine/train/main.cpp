// Trains the evaluation from nothing. Each generation plays games with the weights so far, and
// then learns from the newest games. Finished work is kept in a folder, and is not done again.
#include <cstdio>
#include <cstdlib>

#include "learner.hpp"
#include "self_play.hpp"

namespace outflank {
namespace {

namespace fs = std::filesystem;

struct Generation {
  PlayStyle style;
  int batches;  // of games
  int memory;   // it learns from the games of this many generations, its own included
  int epochs;
  float rate;
};

constexpr int kGamesPerBatch = 10000;

// Shallow games are cheap and teach the basics. Deeper ones are closer to real play.
// clang-format off
constexpr Generation kSchedule[] = {
    {{1, 11, 1.0f}, 3, 1, 1, 1.0f},
    {{2, 12, 0.85f}, 7, 1, 1, 1.0f},
    {{2, 12, 0.7f}, 30, 1, 1, 1.0f},
    {{3, 13, 0.7f}, 20, 2, 1, 1.0f},
    {{3, 13, 0.8f}, 10, 2, 1, 0.5f},
    {{3, 13, 0.8f}, 10, 3, 1, 0.5f},
    {{4, 14, 0.8f}, 10, 3, 1, 0.5f},
    {{4, 14, 0.8f}, 10, 4, 1, 0.5f},
    {{4, 14, 0.8f}, 10, 5, 1, 0.5f},
    {{4, 14, 0.8f}, 10, 6, 2, 0.5f},
};
// clang-format on

class Training {
 public:
  Training(fs::path folder, int games_per_batch)
      : folder_(folder), games_per_batch_(games_per_batch) {
    fs::create_directories(folder_);
  }

  // Returns the file with the last generation's weights.
  fs::path run() {
    constexpr int generations = std::size(kSchedule);
    for (int number = 1; number <= generations; ++number) {
      if (fs::exists(file(number, "weights"))) continue;
      std::printf("Generation %d of %d\n", number, generations);
      play(number);
      learn(number);
    }
    return file(generations, "weights");
  }

 private:
  fs::path file(int generation, const std::string& name) const {
    return folder_ / (std::to_string(generation) + "." + name);
  }

  fs::path games_file(int generation, int batch) const {
    return file(generation, "games-" + std::to_string(batch));
  }

  void play(int number) {
    const Generation& generation = kSchedule[number - 1];
    // Weights of zero see every position as level, so the first games are all but random.
    std::vector<std::byte> weights(number == 1 ? sizeof(Weights) : 0);
    if (number > 1) append_from(file(number - 1, "weights"), weights);
    const Network network(weights);
    for (int batch = 1; batch <= generation.batches; ++batch) {
      if (fs::exists(games_file(number, batch))) continue;
      const auto samples =
          self_play(network, generation.style, games_per_batch_, 1000 * number + batch);
      save(games_file(number, batch), std::as_bytes(std::span(samples)));
      std::printf("  played %d of %d games\n", batch * games_per_batch_,
                  generation.batches * games_per_batch_);
    }
  }

  void learn(int number) {
    const Generation& generation = kSchedule[number - 1];
    std::vector<Sample> samples;
    for (int source = number - generation.memory + 1; source <= number; ++source) {
      for (int batch = 1; batch <= kSchedule[source - 1].batches; ++batch) {
        append_from(games_file(source, batch), samples);
      }
    }
    // The newest games are held back, to show whether the model learns or only memorises.
    const std::vector<Sample> unseen(samples.end() - samples.size() / 200 - 1, samples.end());
    samples.resize(samples.size() - unseen.size());

    std::mt19937_64 random(number);
    const Pages<Model> memory(1);
    Model& model = memory[0];
    if (number == 1) {
      model.randomise(random);
    } else {
      std::vector<Model> earlier;
      append_from(file(number - 1, "model"), earlier);
      model = earlier.at(0);
    }

    Learner learner(model);
    const float fall = generation.rate / generation.epochs;
    for (int left = generation.epochs; left > 0; --left) {
      std::ranges::shuffle(samples, random);
      const double error = learner.learn(samples, fall * left, fall * (left - 1), random);
      std::printf("  learnt %zu positions: error %.2f discs, %.2f on unseen games\n",
                  samples.size(), error, learner.learn(unseen, 0, 0, random));
    }
    save(file(number, "model"), std::as_bytes(std::span(&model, 1)));
    save(file(number, "weights"), std::as_bytes(std::span(model.rounded(samples).get(), 1)));
  }

  fs::path folder_;
  int games_per_batch_;
};

}  // namespace
}  // namespace outflank

int main(int argc, char** argv) {
  using namespace outflank;
  const int games_per_batch = argc == 4 ? std::atoi(argv[3]) : kGamesPerBatch;
  if (argc < 3 || argc > 4 || games_per_batch < 1) {
    std::fprintf(stderr, "Usage: %s CHECKPOINT_FOLDER WEIGHTS_FILE [GAMES_PER_BATCH]\n", argv[0]);
    return 2;
  }
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  try {
    std::vector<std::byte> weights;
    append_from(Training(argv[1], games_per_batch).run(), weights);
    save(argv[2], weights);
    std::printf("Wrote %s\n", argv[2]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "Training stopped: %s\n", error.what());
    return 1;
  }
}
