#include "firenet/draw/json.hpp"

#include "firenet/text/write.hpp"

namespace firenet::json {
namespace {

using std::to_string;

template <class Id>
std::string numbers(const std::vector<Id>& ids) {
    return array(ids, [](Id id) { return to_string(number(id)); });
}

template <class Id>
std::string strips(const Board& board, const Table<Id, Strip>& table) {
    return array(table.ids(), [&](Id id) {
        return object({{"name", text(name(id))},
                       {"ends", cells(board, {table[id].from, table[id].to})}});
    });
}

std::string describe(const Board& board, const Segments& segments, Cell cell) {
    if (board.stops_fire(cell))
        return object({{"name", text(name(cell))}, {"tile", text("wall")}});
    const Crossing crossing = segments.at(cell);
    return object({{"name", text(name(cell))},
                   {"tile", text(board.is_open(cell) ? "open" : "pit")},
                   {"row", to_string(number(crossing.row))},
                   {"column", to_string(number(crossing.column))}});
}

} // namespace

std::optional<std::string> too_large(const Board& board) {
    if (board.rows() <= max_side && board.columns() <= max_side)
        return std::nullopt;
    return "this board has " + counted(board.rows(), "row") + " and " +
           counted(board.columns(), "column") + ", and a page draws at most " +
           to_string(max_side) + " of each";
}

std::string cells(const Board& board, const std::vector<Cell>& list) {
    return array(list, [&](Cell cell) { return to_string(board.index(cell)); });
}

std::string layout(const Board& board) {
    const Segments segments(board);
    const auto cell = [&](int index) {
        return describe(board, segments, board.cell(index));
    };
    return object({{"height", to_string(board.rows())},
                   {"width", to_string(board.columns())},
                   {"cells", array(Ids<int>{board.size()}, cell)},
                   {"rows", strips(board, segments.rows())},
                   {"columns", strips(board, segments.columns())}});
}

std::string scenes(const Board& board, const std::vector<Scene>& list) {
    const auto layer = [](const auto& entry) {
        return numbers<int>({number(entry.first), entry.second});
    };
    const auto label = [](const auto& entry) {
        return '[' + to_string(number(entry.first)) + ',' + text(entry.second) +
               ']';
    };
    return array(list, [&](const Scene& scene) {
        return object({{"caption", text(scene.caption)},
                       {"placement", cells(board, scene.placement)},
                       {"path", cells(board, scene.path)},
                       {"rows", numbers(scene.rows)},
                       {"columns", numbers(scene.columns)},
                       {"layers", array(scene.layers, layer)},
                       {"labels", array(scene.labels, label)},
                       {"steps", to_string(scene.steps)}});
    });
}

} // namespace firenet::json
