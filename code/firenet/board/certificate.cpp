#include "firenet/board/certificate.hpp"

namespace firenet {
namespace {

/// Whether a cell has been painted across, down, and as a strip by itself.
using Coats = std::array<bool, 3>;

/// Paints a strip's cells, or returns false if it is no proper strip.
bool paint(const Board& board, Cell from, Cell to, std::vector<Coats>& coats) {
    if (!board.contains(from) || !board.contains(to)) return false;
    const bool across = from.row == to.row && from.column < to.column;
    const bool down = from.column == to.column && from.row < to.row;
    if (!across && !down && from != to) return false;
    const Cell direction = across ? Cell{0, 1} : Cell{1, 0};
    for (Cell cell = from; cell != to + direction; cell = cell + direction) {
        bool& coat = coats[board.index(cell)][across ? 0 : down ? 1 : 2];
        if (coat || board.stops_fire(cell)) return false;
        coat = true;
    }
    return true;
}

} // namespace

Verdict check_certificate(const Board& board, const Placement& placement,
                          const Cover& cover) {
    if (!is_legal(board, placement)) return Verdict::illegal_placement;
    if (placement.size() != cover.size()) return Verdict::sizes_differ;
    std::vector<Coats> coats(board.size());
    for (const Strip strip : cover)
        if (!paint(board, strip.from, strip.to, coats))
            return Verdict::bad_strip;
    for (int index = 0; index < board.size(); ++index)
        if (coats[index] == Coats{} && board.is_open(board.cell(index)))
            return Verdict::uncovered_cell;
    return Verdict::proved;
}

} // namespace firenet
