/// \file
/// A question for an exam, with its key. Its text is plain, but for a name from
/// the code, which stands between backquotes.
#pragma once

#include "firenet/draw/diagram.hpp"

#include <cstdint>
#include <functional>

namespace firenet::problems::exam {

using Row = std::vector<std::string>;

/// An entry of a Grid that stands for a wall. The paper shows it too.
inline constexpr const char* wall_entry = "■";

/// A table of words.
struct Grid {
    Row head;
    std::vector<Row> rows{};
    /// In an answer: how many entries of each row the paper shows.
    std::size_t given = 0;
    /// In an answer whose length is a secret: the empty rows that the paper has
    /// in place of these.
    std::size_t room = 0;
};

/// One thing to do. The paper has its marks, what it asks, and room.
struct Part {
    int marks;
    std::string asks;
    std::string answer{};
    Grid table{};          ///< The answer, if that is a table to fill in.
    int lines = 1;         ///< Of room: in all, or in each row of the table.
    std::string marking{}; ///< What earns each mark.
    /// Which other answers are right, and how to check one. Empty if none is.
    std::string others{};
};

struct Question {
    std::string text;
    std::vector<Panel> figure{};
    std::vector<Panel> spares{}; ///< To draw on. The key leaves them out.
    std::vector<Grid> data{};
    std::vector<Part> parts{};
    /// The solution, step by step. A caption has a line for each thing done.
    std::vector<Diagram> working{};
};

/// A kind of question.
struct Topic {
    std::string name;  ///< For a command line. No two are the same.
    std::string title; ///< Such as `Run Kuhn's algorithm`.
    std::string page;  ///< The chapter, such as `05-augmenting-paths`.
    /// Every seed gives the same parts and marks, on an input that contains the
    /// chapter's point, and the same one on every platform.
    std::function<Question(std::uint64_t seed)> set;

    int chapter() const { return std::stoi(page); }
};

/// Those of every problem, in the order of the chapters.
const std::vector<Topic>& topics();

} // namespace firenet::problems::exam
