/// \file
/// The input as whole numbers, however they are spread over lines.
#pragma once

#include "firenet/text/decoder.hpp"

namespace firenet::detail {

/// Numbers are parted by blanks, line ends and a spreadsheet's commas,
/// semicolons and quotes.
class NumberStream {
public:
    explicit NumberStream(ByteSource source) : decoder_(std::move(source)) {}
    NumberStream(const NumberStream&) = delete;
    NumberStream& operator=(const NumberStream&) = delete;

    /// The next number; one too large to hold is the largest of its sign.
    /// Nothing at the end, or at a fault.
    std::optional<std::int64_t> next();
    /// Why next() returned nothing, unless the input simply ended.
    const std::optional<Diagnostic>& fault() const { return fault_; }

    /// The last number as it was written, cut short if it is long.
    std::string word() const;
    /// A complaint about the last number.
    Diagnostic complaint(std::string message, std::string advice) const;

private:
    bool find_word();

    text::Decoder decoder_;
    std::string line_;
    std::int64_t line_number_ = 0;
    std::string_view word_; ///< Within line_.
    std::string_view rest_; ///< Of line_, after word_.
    std::optional<Diagnostic> fault_;
};

} // namespace firenet::detail
