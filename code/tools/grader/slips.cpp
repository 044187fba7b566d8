#include "tools/grader/slips.hpp"

#include "tools/grader/text.hpp"

#include <sstream>

namespace firenet::exercises {
namespace {

/// The first that fits is taken.
const std::vector<Slip> slips{
    {{"optional", "Left|Right"},
     "takes a std::optional for its vertex",
     "matching.partner() gives a std::optional, since there may be no partner. "
     "Test it with `if (owner)`, and get the vertex with `*owner`."},
    {{"Marks", "operator[]|subscript|member named|Marks()|constructor"},
     "misuses Marks",
     "Marks is made with a size, as in `Marks<Right> "
     "seen(graph.right_count())`, and has only has(), add() and clear()."},
    {{"Board", "operator[]|subscript"},
     "indexes the board",
     "A board has no [ ]. Ask it about a Cell: `board.is_open({row, "
     "column})`."},
    {{"operator+=|overloaded '+='"},
     "uses += on a type that lacks it",
     "A Cell, a vertex and a segment have no +=. To move a Cell, write `cell = "
     "cell + direction`."},
    {{"Cell", "no member named"},
     "names a part that a Cell lacks",
     "A Cell has two members, .row and .column."},
    {{"Cell", "unordered_set|unordered_map|hash"},
     "hashes a Cell",
     "A Cell has no hash. std::set and std::map accept it."},
    {{"Placement|vector", "Cell", "ostream"},
     "prints a vector",
     "std::cout accepts a Cell, but not a vector of them. Print each in a "
     "loop."},
    {{"Cell", "operator+|operator-|operator*|invalid operands|increment"},
     "does arithmetic on a Cell",
     "Cells can be compared, and added as in `cell = cell + direction`. For "
     "anything else use cell.row and cell.column."},
    {{"Cell|argument 'cell'|is_open|stops_fire|is_free|place",
      "'int'|(int)|(int&)|(int, int)|(int&, int&)|<int>|argument 'cell'"},
     "mixes a Cell and an int",
     "A Cell is one value, written `Cell{row, column}`, and not an int or two. "
     "board.cell(index) and board.index(cell) go from one to the other."},
    {{"RowSegment|ColumnSegment", "Left|Right"},
     "takes a segment for a vertex",
     "A segment is not a vertex. To make one from the other, write "
     "`Left{number(segment)}` or `Right{number(segment)}`."},
    {{"RowSegment|ColumnSegment", "int"},
     "mixes a segment and an int",
     "A segment is not an int. number(segment) gives its int, for an index or "
     "a sum, and `RowSegment{2}` or `ColumnSegment{2}` goes the other way."},
    {{"Left", "Right", "convert|initialize|no match|operands|known conversion"},
     "mixes Left and Right",
     "Left and Right are different types, so that the two sides cannot be "
     "mixed up. graph.neighbours() takes a Left and gives Rights, and "
     "matching.pair() takes the Left first."},
    {{"Left|Right|partner", "int|increment|operator++"},
     "mixes a vertex and an int",
     "A vertex is a Left or a Right, not an int. Loop with `for (Left left : "
     "graph.lefts())` and `for (Right right : graph.neighbours(left))`. "
     "number(vertex) gives its int, and `Left{2}` goes the other way."},
    {{"Edge", "brace-enclosed|initializer list"},
     "makes an Edge of something else",
     "An edge is made of a Left and a Right: `Edge{Left{2}, Right{0}}`."},
    {{"subscript is not an integer"},
     "an index that is no int",
     "An array's index is an int. For a vertex or a segment use number(x), and "
     "for a cell board.index(cell)."},
    {{"declared for postfix"},
     "counts with something that is no int",
     "A vertex, a segment or a Cell has no ++. Count with an int, or loop as "
     "in `for (Left left : graph.lefts())`."}};

bool has_word(const std::string& text, const std::string& word) {
    const auto in_name = [](char letter) {
        return std::isalnum(letter & 0xff) != 0 || letter == '_';
    };
    for (auto at = text.find(word); at != text.npos;
         at = text.find(word, at + 1))
        if (!(at > 0 && in_name(text[at - 1]) && in_name(word.front())) &&
            !(in_name(text[at + word.size()]) && in_name(word.back())))
            return true;
    return false;
}

/// The first error's words. For a call that fits nothing, clang names the types
/// only in a note.
std::string first_error(const std::vector<std::string>& lines) {
    std::string message;
    for (const std::string& line : lines) {
        const auto error = line.find(" error: ");
        if (error != line.npos && !message.empty()) break;
        if (error != line.npos) message = line.substr(error);
        const auto note = line.find("not viable: ");
        if (note != line.npos && (contains(message, "no matching") ||
                                  contains(message, "no viable overloaded")))
            return message + " " + line.substr(note);
    }
    return message;
}

} // namespace

const Slip* find_slip(const std::vector<std::string>& lines) {
    const std::string message = first_error(lines);
    const auto shows = [&](const std::string& sign) {
        std::istringstream words(sign);
        for (std::string word; std::getline(words, word, '|');)
            if (has_word(message, word)) return true;
        return false;
    };
    for (const Slip& slip : slips)
        if (std::all_of(slip.signs.begin(), slip.signs.end(), shows))
            return &slip;
    return nullptr;
}

} // namespace firenet::exercises
