#include "bayes/tuned/sources.hpp"

#include "text/mail_headers.hpp"

namespace spamlab {
namespace {

constexpr std::uint32_t kMostExamined = 100;
// A part of a route belongs to one class if this share of the class has it, and the other class has
// it this many times less often.
constexpr double kCommonShare = 0.25;
constexpr double kRarer = 10;
// In one mailbox, mailing lists alone put up to about half of the ham on such routes.
constexpr double kMostShareApart = 0.8;

bool came_apart(const Experts& experts, std::string_view headers, bool is_spam, ClassCounts mail) {
  for (const HeaderLine& line : telling_headers(headers)) {
    if (line.name != "received" && line.name != "to") continue;
    const auto bytes = headers.substr(line.bytes.begin, line.bytes.end - line.bytes.begin);
    for (const Id feature : experts.space().look_up_features({"", bytes}).of(kHeaders)) {
      ClassCounts count = experts.count_of(feature);
      const double own = static_cast<double>(count.of(is_spam)) / mail.of(is_spam);
      const double other = static_cast<double>(count.of(!is_spam)) / mail.of(!is_spam);
      if (own >= kCommonShare && other * kRarer <= own) return true;
    }
  }
  return false;
}

}  // namespace

bool share_routes(const Experts& experts, const Dataset& data, std::span<const Example> examples) {
  ClassCounts mail;
  for (const Example& example : examples) {
    if (!data.message(example.row).headers.empty()) ++mail.of(example.is_spam);
  }
  if (!mail.has_both()) return false;

  ClassCounts examined;
  ClassCounts apart;
  for (const auto& [row, is_spam, _] : examples) {
    const std::string_view headers = data.message(row).headers;
    if (headers.empty() || examined.of(is_spam) == kMostExamined) continue;
    ++examined.of(is_spam);
    if (came_apart(experts, headers, is_spam, mail)) ++apart.of(is_spam);
  }
  return apart.spam < kMostShareApart * examined.spam && apart.ham < kMostShareApart * examined.ham;
}

}  // namespace spamlab
