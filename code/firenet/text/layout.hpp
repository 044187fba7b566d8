/// \file
/// How boards follow each other: case count, sizes, titles and the final 0.
#pragma once

#include "firenet/text/grid.hpp"
#include "firenet/text/opening.hpp"

namespace firenet::text {

/// Hands out each board as soon as no later line can change how it is read.
class Layout {
public:
    /// The alphabet must outlive this. Works out the opening unless given it.
    Layout(ByteSource source, const Alphabet& alphabet,
           std::optional<Opening> opening = std::nullopt)
        : lines_(std::move(source), alphabet), opening_(opening),
          error_(alphabet.error()) {}

    /// The next board, or nothing at the end or after an error.
    std::optional<Grid> next();
    /// Whether the final 0 has been read.
    bool saw_final_zero() const { return saw_final_zero_; }
    /// Why next() returned nothing, unless the input simply ended.
    const std::optional<Diagnostic>& error() const { return error_; }
    /// What was odd but did not stop the reading.
    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    void open();
    void read_after_lone_number();
    void read_count_without_sizes(const Diagnostic& otherwise);
    const Line* find_board();
    void finish();
    void read_sized();
    void read_unsized();
    void keep(std::optional<Grid> grid);
    bool must_wait() const;
    void suspect_a_count(Diagnostic& diagnostic) const;

    Lines lines_;
    std::optional<Opening> opening_;
    std::optional<Diagnostic> error_;
    std::vector<Diagnostic> warnings_;
    std::optional<Line> case_count_;
    Line size_;             ///< The last size line.
    std::deque<Grid> held_; ///< Read, and not yet handed out.
    std::int64_t held_rows_ = 0;
    std::int64_t boards_ = 0; ///< Read so far.
    int last_width_ = 0;
    bool opened_ = false;
    bool ended_ = false;
    bool saw_final_zero_ = false;
    bool warned_of_grid_ = false;
    bool size_may_be_count_ = false; ///< As far as the first board shows.
};

} // namespace firenet::text
