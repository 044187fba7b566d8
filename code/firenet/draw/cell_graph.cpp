#include "firenet/draw/cell_graph.hpp"

#include "firenet/draw/canvas.hpp"
#include "firenet/text/write.hpp"

#include <algorithm>

namespace firenet {

std::string cell_graph_dot(const Board& board, const Placement& placement) {
    std::string dot =
        std::string(dot_signature) +
        "graph cells {\n"
        "  layout=neato; overlap=false; bgcolor=white; pad=0.12;\n"
        "  node [fontname=Helvetica fontsize=12 margin=0.02];\n";
    const Segments segments(board);
    const std::vector<Cell> cells = open_cells(board);
    for (const Cell cell : cells) {
        const std::string id = "  " + dot_string(name(cell));
        dot += id + (std::count(placement.begin(), placement.end(), cell) > 0
                         ? " [style=filled fillcolor=black fontcolor=white];\n"
                         : ";\n");
        for (const Cell other : cells) {
            const bool across = segments.at(cell).row == segments.at(other).row;
            const bool down =
                segments.at(cell).column == segments.at(other).column;
            if (other < cell && (across || down))
                dot += id + " -- " + dot_string(name(other)) + " [color=" +
                       dot_string(across ? colour::row : colour::column) +
                       "];\n";
        }
    }
    return dot + "}\n";
}

} // namespace firenet
