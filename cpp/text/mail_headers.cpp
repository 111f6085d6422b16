#include "text/mail_headers.hpp"

#include <algorithm>
#include <array>

namespace spamlab {
namespace {

// Only these are read. A list of headers to avoid could never name every one in which some filter
// or mail program records its verdict or a folder.
constexpr auto kTellingNames = std::to_array<std::string_view>({
    "cc",
    "content-transfer-encoding",
    "content-type",
    "errors-to",
    "from",
    "importance",
    "in-reply-to",
    "list-id",
    "list-unsubscribe",
    "message-id",
    "mime-version",
    "organization",
    "precedence",
    "received",
    "references",
    "reply-to",
    "return-path",
    "sender",
    "to",
    "user-agent",
    "x-mailer",
    "x-mimeole",
    "x-msmail-priority",
    "x-priority",
});

constexpr std::size_t kMostLines = 200;

bool same_name(std::string_view written, std::string_view lower) {
  return std::ranges::equal(written, lower, [](char a, char b) { return (a | 0x20) == b; });
}

}  // namespace

std::vector<HeaderLine> telling_headers(std::string_view headers) {
  std::vector<HeaderLine> lines;
  for (std::size_t begin = 0; begin < headers.size() && lines.size() < kMostLines;) {
    const std::size_t end = std::min(headers.find('\n', begin), headers.size());
    const std::string_view line = headers.substr(begin, end - begin);
    const std::size_t colon = line.find(':');
    for (const std::string_view name : kTellingNames) {
      if (name.size() != colon || !same_name(line.substr(0, colon), name)) continue;
      const Range bytes{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
      lines.push_back({name, line.substr(colon + 1), bytes});
    }
    begin = end + 1;
  }
  return lines;
}

}  // namespace spamlab
