// Trains the evaluation from nothing. Each generation plays games with the weights so far, and
// then learns from the newest games. Finished work is kept in a folder, and is not done again.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <thread>

#include "hunch_learner.hpp"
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

constexpr int kGamesPerBatch = 50000;
// So many batches are in memory at once, shuffled together.
constexpr std::size_t kBatchesAtOnce = 8;
// Hunches take longer to learn from a position, so they get one in this many.
constexpr int kHunchThinning = 3;

// Shallow games are cheap and teach the basics. Deeper ones are closer to real play.
// clang-format off
constexpr Generation kSchedule[] = {
    {{1, 9, 1.0f}, 2, 1, 1, 1.0f},
    {{1, 10, 0.95f}, 2, 1, 1, 1.0f},
    {{2, 10, 0.95f}, 2, 1, 1, 1.0f},
    {{2, 10, 0.95f}, 2, 1, 1, 1.0f},
    {{2, 10, 0.95f}, 2, 1, 1, 1.0f},
    {{2, 10, 0.9f}, 2, 1, 1, 1.0f},
    {{2, 11, 0.85f}, 6, 1, 1, 1.0f},
    {{2, 12, 0.8f}, 6, 1, 1, 1.0f},
    {{3, 12, 0.8f}, 6, 1, 1, 1.0f},
    {{2, 12, 0.8f}, 24, 1, 1, 1.5f},
    {{2, 12, 0.8f}, 40, 1, 1, 1.5f},
    {{3, 12, 0.8f}, 40, 1, 1, 1.5f},
};
// clang-format on

struct Checkpoint {
  Model evaluation;
  HunchModel hunches;
};

// Each epoch meets the batches in a new order, a few at a time. Returns the mean of what `learn`
// said in the last.
template <typename Learn>
double go_through(std::vector<fs::path> batches, const Generation& generation, Learn learn) {
  std::mt19937_64 random(batches.size());
  const std::size_t parts = (batches.size() + kBatchesAtOnce - 1) / kBatchesAtOnce;
  std::vector<Sample> samples;
  double total = 0;
  for (int epoch = 0; epoch < generation.epochs; ++epoch) {
    std::ranges::shuffle(batches, random);
    const Rate rate = Rate{generation.rate, 0}.part(epoch, generation.epochs);
    total = 0;
    for (std::size_t part = 0; part < parts; ++part) {
      samples.clear();
      for (auto at = part; at < batches.size(); at += parts) append_from(batches[at], samples);
      std::ranges::shuffle(samples, random);
      total += learn(std::span(samples), rate.part(part, parts), random);
    }
  }
  return total / parts;
}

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
      // Weights of zero see every position as level, so the first games are all but random.
      std::vector<std::byte> weights(number == 1 ? sizeof(Weights) : 0);
      if (number > 1) append_from(file(number - 1, "weights"), weights);
      const Network network(weights);
      play(number, network);
      learn(number, network);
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

  void play(int number, const Network& network) {
    const Generation& generation = kSchedule[number - 1];
    std::atomic<int> begun = 0;
    const auto play_batches = [&] {
      for (int batch; (batch = ++begun) <= generation.batches;) {
        if (fs::exists(games_file(number, batch))) continue;
        const auto samples =
            self_play(network, generation.style, games_per_batch_, 1000 * number + batch);
        save(games_file(number, batch), std::as_bytes(std::span(samples)));
        std::printf("  played batch %d of %d\n", batch, generation.batches);
      }
    };
    std::vector<std::future<void>> players(std::max(1u, std::thread::hardware_concurrency()));
    for (auto& player : players) player = std::async(std::launch::async, play_batches);
    for (auto& player : players) player.get();
  }

  // The hunches learn from the evaluation that played the games, while the next one learns.
  void learn(int number, const Network& played) {
    const Generation& generation = kSchedule[number - 1];
    std::vector<fs::path> batches;
    for (int source = number - generation.memory + 1; source <= number; ++source) {
      for (int batch = 1; batch <= kSchedule[source - 1].batches; ++batch) {
        batches.push_back(games_file(source, batch));
      }
    }
    std::mt19937_64 random(number);
    const Pages<Checkpoint> checkpoint(1);
    Model& model = checkpoint[0].evaluation;
    HunchModel& hunches = checkpoint[0].hunches;
    if (number == 1) {
      model.randomise(random);
    } else {
      std::vector<Checkpoint> earlier;
      append_from(file(number - 1, "model"), earlier);
      checkpoint[0] = earlier.at(0);
    }

    auto foreseen = std::async(std::launch::async, [&] {
      return go_through(batches, generation, [&](auto samples, Rate rate, auto& random) {
        return hunches.learn(played, samples.first(samples.size() / kHunchThinning), rate, random);
      });
    });
    Learner learner(model);
    const double error =
        go_through(batches, generation, [&](auto samples, Rate rate, auto& random) {
          return learner.learn(samples, rate, random);
        });
    const double share = foreseen.get();

    const Pages<Weights> weights(1);
    const auto unseen = self_play(played, generation.style, games_per_batch_ / 50 + 1, number);
    model.round_into(weights[0], unseen);
    hunches.round_into(weights[0].hunches);
    std::printf("  error %.2f discs, and %.2f on unseen games; %.1f%% of choices foreseen\n", error,
                learner.learn(unseen, {0, 0}, random), 100 * share);
    save(file(number, "model"), std::as_bytes(std::span(&checkpoint[0], 1)));
    save(file(number, "weights"), std::as_bytes(std::span(&weights[0], 1)));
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
