#include "firenet/text/layout.hpp"

#include "firenet/text/titles.hpp"

#include <utility>

namespace firenet::text {
namespace {

Diagnostic wrong_case_count(const Line& count, const std::string& found) {
    return complaint(count, count.numbers->column,
                     "wrong case count: this says " +
                         counted(count.numbers->rows, "board") + ", but " +
                         found,
                     "Correct it or remove it. If it is a size, put ROWS and "
                     "COLUMNS on one line.");
}

Diagnostic extra_row(const Line& line, const Line& size) {
    return complaint(line, line.row.spacing.first_column,
                     "extra row: the size on line " +
                         std::to_string(size.number) + " says " +
                         counted(size.numbers->rows, "row"),
                     "Remove the row, correct that size, or give the next "
                     "board a size of its own.");
}

} // namespace

std::optional<Grid> Layout::next() {
    if (error_) return std::nullopt;
    if (!opened_) open();
    while (!error_ && !ended_ && must_wait()) {
        if (opening_ == Opening::row)
            read_unsized();
        else
            read_sized();
    }
    if (error_ && !error_->over_limit) suspect_a_count(*error_);
    if (error_ || held_.empty()) return std::nullopt;
    std::optional<Grid> grid = std::move(held_.front());
    held_.pop_front();
    held_rows_ -= grid->sketch.board.rows();
    return grid;
}

// Boards with blockhouses often come from a solver, under their counts.
void Layout::suspect_a_count(Diagnostic& diagnostic) const {
    const bool lone_number =
        size_.numbers ? size_.numbers->single : saw_final_zero_;
    if (lone_number && lines_.alphabet().role('B') == Role::blockhouse)
        diagnostic.advice +=
            "\nIf this came from --show, its numbers are counts and not sizes. "
            "Drop them: pipe it through grep -v '[0-9]' first.";
}

// Without sizes, rows that fall short of a square may go on after a blank line.
bool Layout::must_wait() const {
    if (held_.empty()) return true;
    const int width = held_.front().sketch.board.columns();
    return opening_ == Opening::row && width == last_width_ &&
           held_rows_ < width;
}

void Layout::open() {
    opened_ = true;
    error_ = skip_titles(lines_, 0);
    if (error_) return;
    const Line* first = lines_.peek();
    if (!first) {
        error_ = Diagnostic{1, 1, "the input is empty: there is no board"};
        error_->advice = "Give a size such as 4, then that many rows.";
        return;
    }
    if (!first->numbers) {
        opening_ = Opening::row;
    } else if (lines_.alphabet().has_digits()) {
        if (!opening_) opening_ = opening_among_digits(lines_);
        if (!opening_)
            error_ = complaint(*first, first->numbers->column,
                               "with digits for symbols, this could be more "
                               "than one of a size, a case count and a row",
                               "Start with the number of boards, and put ROWS "
                               "COLUMNS above each.");
        if (opening_ == Opening::case_count) {
            case_count_ = *first;
            lines_.pop();
        }
    } else if (first->numbers->single && first->numbers->is_positive() &&
               first->numbers->rows < Numbers::huge) {
        read_after_lone_number();
    } else {
        opening_ = Opening::size;
    }
}

// One number at the top is a size if a row of that width follows, and a case
// count if a size does.
void Layout::read_after_lone_number() {
    size_ = *lines_.peek();
    lines_.pop();
    const Numbers size = *size_.numbers;
    error_ = skip_titles(lines_, size.rows);
    const Line* line = lines_.peek();
    if (!error_ && line && line->numbers && line->numbers->is_positive()) {
        opening_ = Opening::case_count;
        case_count_ = size_;
        return;
    }
    if (error_ && !size.is_over_limit()) return;
    opening_ = Opening::size;
    const bool other_width =
        line && line->is_row() && line->row.width() != size.columns;
    keep(read_sized_grid(lines_, size_, error_));
    if (!error_)
        size_may_be_count_ = !held_.front().has_blank_line && size.rows > 1;
    else if (other_width && !size.is_over_limit())
        read_count_without_sizes(*std::exchange(error_, std::nullopt));
}

// The number at the top does not work as a size. A slip in it is likelier than
// a case count over boards without sizes, so the boards must bear a count out.
void Layout::read_count_without_sizes(const Diagnostic& otherwise) {
    opening_ = Opening::row;
    case_count_ = size_;
    while (!error_ && !ended_ && boards_ < 2)
        read_unsized();
    const bool lone_row =
        !held_.empty() && held_.back().sketch.board.rows() == 1 &&
        (held_.back().sketch.board.columns() > 1 || boards_ == 1);
    if (error_ || lone_row) error_ = otherwise;
}

/// The first line of the next board; null at the end or after an error.
const Line* Layout::find_board() {
    error_ = skip_titles(lines_, last_width_);
    if (error_) return nullptr;
    const Line* line = lines_.peek();
    if (!line || (line->is_final_zero() &&
                  !(opening_ == Opening::row && line->is_row()))) {
        finish();
        return nullptr;
    }
    const bool is_board = opening_ == Opening::row || line->numbers;
    if (is_board && case_count_ && boards_ == case_count_->numbers->rows) {
        error_ =
            wrong_case_count(*case_count_, "another starts on line " +
                                               std::to_string(line->number));
        return nullptr;
    }
    return line;
}

void Layout::finish() {
    ended_ = true;
    if (case_count_ && boards_ != case_count_->numbers->rows) {
        error_ = wrong_case_count(*case_count_,
                                  "the input has " + std::to_string(boards_));
        return;
    }
    if (!lines_.peek()) return;
    const std::int64_t zero = lines_.peek()->number;
    saw_final_zero_ = true;
    lines_.pop();
    const Line* line = lines_.peek_past_blank();
    if (!line) return;
    warnings_.push_back(
        complaint(*line, 1,
                  "warning: ignored the text after the final 0 on line " +
                      std::to_string(zero),
                  "If more boards follow, remove that 0."));
    suspect_a_count(warnings_.back());
}

void Layout::read_sized() {
    const bool after_blank = lines_.peek() && lines_.peek()->is_blank();
    const Line* line = find_board();
    if (!line) return;
    if (line->numbers) {
        size_ = *line;
        lines_.pop();
        keep(read_sized_grid(lines_, size_, error_));
    } else if (!line->is_row()) {
        error_ = flaw_of(*line, lines_.alphabet());
    } else if (size_may_be_count_ && boards_ == 1 && after_blank) {
        read_count_without_sizes(extra_row(*line, size_));
    } else {
        error_ = extra_row(*line, size_);
    }
}

void Layout::read_unsized() {
    const Line* line = find_board();
    if (!line) return;
    const Line first = *line;
    std::optional<Grid> grid = read_unsized_grid(lines_, first, error_);
    if (grid && !held_.empty() && grid->sketch.board.columns() == last_width_) {
        const int rows = grid->sketch.board.rows();
        const bool two_lone_rows = rows == 1 && last_width_ > 1 &&
                                   held_.back().sketch.board.rows() == 1;
        if (two_lone_rows || held_rows_ + rows == last_width_) {
            error_ =
                complaint(first, first.row.spacing.first_column,
                          "without sizes, the blank line above could end "
                          "a board or lie inside one",
                          "Put a size line, ROWS COLUMNS, above each board, or "
                          "remove the blank lines inside boards.");
            return;
        }
    }
    keep(std::move(grid));
}

void Layout::keep(std::optional<Grid> grid) {
    if (!grid) return;
    if (grid->warning && !std::exchange(warned_of_grid_, true))
        warnings_.push_back(*grid->warning);
    ++boards_;
    last_width_ = grid->sketch.board.columns();
    held_rows_ += grid->sketch.board.rows();
    held_.push_back(std::move(*grid));
}

} // namespace firenet::text
