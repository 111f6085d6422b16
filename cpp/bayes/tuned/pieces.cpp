#include "bayes/tuned/pieces.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>

namespace spamlab {
namespace {

// One character can fold to several tokens, as ½ does. They make one piece.
void add_piece(std::vector<Piece>& pieces, const Piece& piece) {
  if (pieces.empty() || pieces.back().field != piece.field ||
      pieces.back().bytes.end <= piece.bytes.begin) {
    pieces.push_back(piece);
    return;
  }
  pieces.back().bytes.end = std::max(pieces.back().bytes.end, piece.bytes.end);
  pieces.back().share += piece.share;
}

void spread_over_visible(std::span<const Character> text, Range place, double share,
                         std::vector<double>& by_character) {
  const auto is_visible = [](Character character) { return character.kind() != Kind::kSpace; };
  const auto visible =
      std::ranges::count_if(text.subspan(place.begin, place.end - place.begin), is_visible);
  for (std::uint32_t at = place.begin; at < place.end; ++at) {
    if (is_visible(text[at])) by_character[at] += share / static_cast<double>(visible);
  }
}

// Pieces come in this order.
auto place_of(const Piece& piece) {
  return std::tuple(piece.field != Field::kHeaders, piece.field, piece.bytes.begin);
}

}  // namespace

void FeatureShares::add(Id feature, double share) {
  places_.add(feature);
  shares_.push_back(share);
}

Explanation FeatureShares::spread_over(Message message, FeatureSpace& space) const {
  FeatureReader& reader = space.reader();
  reader.read_with_places(message);
  const auto features = reader.features();
  const auto text = reader.text().characters();

  // A repeated feature counts once, so its appearances split its share.
  std::vector<Id> places(features.size());
  std::vector<std::uint32_t> appearances(shares_.size());
  for (std::size_t at = 0; at < features.size(); ++at) {
    places[at] = places_.find(space.index().find(features[at]));
    if (places[at] != kNoId) ++appearances[places[at]];
  }

  Explanation explanation;
  std::vector<double> by_character(text.size());
  for (std::size_t at = 0; at < features.size(); ++at) {
    if (places[at] == kNoId) continue;
    const double share = shares_[places[at]] / appearances[places[at]];
    const std::size_t expert = expert_of(features[at]);
    if (expert == kLength) {
      explanation.base += share;
    } else if (expert == kHeaders) {
      add_piece(explanation.pieces, {reader.place(at), share, Field::kHeaders});
    } else {
      spread_over_visible(text, reader.place(at), share, by_character);
    }
  }
  for (const Token& token : reader.tokens()) {
    const auto [begin, end] = token.characters;
    const double share = std::accumulate(&by_character[begin], &by_character[end], 0.0);
    add_piece(explanation.pieces, {reader.text().source_of(token.characters), share});
  }
  return explanation;
}

void place_in(Explanation& explanation, Field field, std::uint32_t begin, std::uint32_t length) {
  Piece passage{{begin, begin + length}, 0, field};
  for (Piece& piece : explanation.pieces) {
    if (piece.field == Field::kHeaders) continue;
    piece = {{begin + piece.bytes.begin, begin + piece.bytes.end}, piece.share, field};
    passage.share += piece.share;
  }
  explanation.passage = passage;
}

Explanation weighted_sum(Explanation one, double one_weight, Explanation other,
                         double other_weight) {
  Explanation sum{one_weight * one.log_odds + other_weight * other.log_odds,
                  one_weight * one.base + other_weight * other.base,
                  {}};
  for (Piece& piece : one.pieces) piece.share *= one_weight;
  for (Piece& piece : other.pieces) piece.share *= other_weight;
  std::vector<Piece> both;
  std::ranges::merge(one.pieces, other.pieces, std::back_inserter(both), {}, place_of, place_of);
  for (const Piece& piece : both) add_piece(sum.pieces, piece);

  if (one.passage && other.passage && one.passage->field == other.passage->field) {
    const auto [first, second] = std::pair(one.passage->bytes, other.passage->bytes);
    sum.passage = {{std::min(first.begin, second.begin), std::max(first.end, second.end)},
                   one_weight * one.passage->share + other_weight * other.passage->share,
                   one.passage->field};
  }
  return sum;
}

}  // namespace spamlab
