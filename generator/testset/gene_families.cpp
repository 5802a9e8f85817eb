// LeetCode 433 asks the same question about genes. Its lists are so short that a slow program passes, so these cases
// aim only at wrong answers.
#include <algorithm>
#include <set>

#include "generator/testset/families.hpp"
#include "solver/solver.hpp"

namespace wordladder::testset {
namespace {

std::string random_gene(Random& random) {
  std::string gene;
  while (gene.size() < gene_length) gene += random.pick(gene_letters);
  return gene;
}

std::string mutated(std::string gene, std::size_t place, Random& random) {
  const std::size_t shift = 1 + random.below(gene_letters.size() - 1);
  gene[place] = gene_letters[(gene_letters.find(gene[place]) + shift) % gene_letters.size()];
  return gene;
}

// So many different letters of a gene, in the alphabet's order.
std::string some_gene_letters(std::size_t count, Random& random) {
  std::string letters(gene_letters);
  if (count > letters.size()) throw Cramped();
  random.shuffle(letters);
  letters.resize(count);
  std::ranges::sort(letters);
  return letters;
}

}  // namespace

// Each place gets its own renaming of letters, which changes neither the steps nor the words' alphabetical order.
Case in_genes(Case made, Random& random) {
  const std::size_t length = made.begin.size();
  if (length > gene_length || made.words.size() > most_genes) throw Cramped();
  std::vector<std::string*> all{&made.begin, &made.target};
  for (std::string& word : made.words) all.push_back(&word);
  for (std::size_t place = 0; place < length; ++place) {
    std::set<char> used;
    for (const std::string* word : all) used.insert((*word)[place]);
    if (std::ranges::includes(gene_letters, used)) continue;
    const std::string letters = some_gene_letters(used.size(), random);
    for (std::string* word : all) (*word)[place] = letters[std::distance(used.begin(), used.find((*word)[place]))];
  }
  for (std::size_t size = length; size < gene_length; ++size) {
    const std::size_t place = random.below(size + 1);
    const char letter = random.pick(gene_letters);
    for (std::string* word : all) word->insert(place, 1, letter);
  }
  return made;
}

// It changes every place, and puts in every letter.
Case longest_gene_chain(Random& random) {
  Sketch sketch(random, random_gene(random));
  std::vector<std::size_t> places = sketch.places();
  places.insert(places.end(), {places[0], places[1]});
  Words rungs;
  std::set<char> put_in;
  for (const std::size_t place : places) {
    rungs.push_back(sketch.add(mutated(rungs.empty() ? sketch.begin() : rungs.back(), place, random), 1));
    put_in.insert(rungs.back()[place]);
  }
  if (put_in.size() < gene_letters.size()) throw Cramped();
  return shuffled({sketch.begin(), rungs.back(), rungs}, random);
}

// Changes at only a few places make cycles.
Case gene_tangle(Random& random) {
  Sketch sketch(random, random_gene(random));
  std::vector<std::size_t> places = sketch.places();
  places.resize(3);
  Words genes{sketch.begin()};
  while (genes.size() <= most_genes) {
    const std::string from = random.pick(genes);
    const std::string gene = mutated(from, random.pick(places), random);
    if (std::ranges::count(genes, gene) == 0) genes.push_back(gene);
  }
  genes.erase(genes.begin());
  random.shuffle(genes);
  Solver solver;
  const std::string begin = sketch.begin();
  const std::string list = joined(genes);
  const auto steps_to = [&](const std::string& gene) { return solver.solve({begin, gene, list}, Detail::steps).steps; };
  return {begin, std::ranges::max(genes, {}, steps_to), genes};
}

Case empty_bank(Random& random) {
  const std::string begin = random_gene(random);
  const std::size_t place = random.below(gene_length);
  return {begin, mutated(begin, place, random), {}};
}

}  // namespace wordladder::testset
