#include "support/support.hpp"

#include "cli/system/files.hpp"
#include "firenet/board/generators.hpp"
#include "firenet/graph/cover.hpp"
#include "firenet/text/reader.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <set>
#include <sstream>

namespace firenet::test {
namespace fs = std::filesystem;
namespace {

void add_file(const fs::path& path, std::vector<Sample>& found) {
    const fs::path answers = fs::path(path).replace_extension(".out");
    std::istringstream counts(cli::read_file(answers));
    BoardReader reader(bytes_of(cli::read_file(path)));
    int count = 0;
    while (const auto sketch = reader.next()) {
        if (!(counts >> count))
            throw std::runtime_error(answers.string() + " has too few counts");
        found.push_back({path.stem().string(), sketch->board, count});
    }
    if (reader.error())
        throw std::runtime_error(describe(*reader.error(), path.string()));
    if (counts >> count)
        throw std::runtime_error(answers.string() + " has too many counts");
}

void add_folder(const fs::path& folder, std::vector<Sample>& found) {
    std::set<fs::path> paths;
    for (const auto& entry : fs::directory_iterator(folder))
        if (entry.path().extension() == ".in") paths.insert(entry.path());
    if (paths.empty())
        throw std::runtime_error(folder.string() + " has no .in file");
    for (const fs::path& path : paths)
        add_file(path, found);
}

} // namespace

fs::path source_path(const std::string& relative) {
    return fs::path(FIRENET_SOURCE_DIR) / relative;
}

cli::Finished run_program(std::vector<std::string> words,
                          const std::string& input) {
    words.front() = fs::path(FIRENET_BIN_DIR) / words.front();
    return cli::run({words, input, FIRENET_SOURCE_DIR});
}

Board board_of(const std::string& sketch) {
    return from_sketch(sketch).value().board;
}

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        std::vector<Sample> found;
        add_folder(source_path("tests/boards"), found);
        const char* extra = std::getenv("FIRENET_EXTRA_BOARDS");
        if (extra && *extra) add_folder(source_path(extra), found);
        return found;
    }();
    return all;
}

std::vector<Board> seeded_boards(int count, int max_side) {
    std::mt19937 random(max_side);
    const auto below = [&](int end) {
        return static_cast<int>(random() % end);
    };
    std::vector<Board> boards;
    for (int seed = 0; seed < count; ++seed) {
        const int rows = 1 + below(max_side);
        const int columns = 1 + below(max_side);
        const Shares shares{below(5) * 0.1, below(4) * 0.15};
        boards.push_back(random_board(rows, columns, shares, seed));
    }
    return boards;
}

std::vector<BipartiteGraph> seeded_graphs(int count, int max_side) {
    std::mt19937 random(max_side);
    const auto below = [&](int end) {
        return static_cast<int>(random() % end);
    };
    std::vector<BipartiteGraph> graphs;
    while (std::ssize(graphs) < count) {
        const int lefts = below(max_side + 1);
        const int rights = below(max_side + 1);
        const int degree = 1 + below(4);
        std::vector<Edge> edges;
        for (const Left left : Ids<Left>{lefts})
            for (const Right right : Ids<Right>{rights})
                if (below(rights + 1) < degree) edges.push_back({left, right});
        for (int end = static_cast<int>(edges.size()); end > 1; --end)
            std::swap(edges[end - 1], edges[below(end)]);
        graphs.emplace_back(lefts, rights, edges);
    }
    return graphs;
}

bool is_proved_maximum(const BipartiteGraph& graph, const Matching& matching) {
    const VertexCover cover = minimum_cover(graph, matching);
    const std::set<Left> lefts(cover.lefts.begin(), cover.lefts.end());
    const std::set<Right> rights(cover.rights.begin(), cover.rights.end());
    std::set<Right> matched;
    for (const Left left : graph.lefts()) {
        for (const Right right : graph.neighbours(left)) {
            if (!lefts.contains(left) && !rights.contains(right)) return false;
            if (matching.contains({left, right})) matched.insert(right);
        }
    }
    return std::ssize(matched) == matching.size() &&
           lefts.size() + rights.size() == matched.size();
}

} // namespace firenet::test
