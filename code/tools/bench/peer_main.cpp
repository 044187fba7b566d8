/// \file
/// `bench-peer`: one trial of a matching library, from a board in memory.
#include "cli/system/output.hpp"
#include "cli/system/process.hpp"
#include "firenet/tuned/flat_graph.hpp"
#include "tools/bench/trial.hpp"

#include <btf.h>
#include <cs.h>
#include <igraph.h>

#include <algorithm>
#include <csignal>
#include <sstream>

using namespace firenet;
using bench::Answer;
using tuned::Buffer;
using tuned::FlatGraph;

/// The same graph as the tuned solver's, in one plain pass. The arrays have
/// room for any board, and the part that is never touched costs nothing.
static FlatGraph plain_build(const Board& board) {
    FlatGraph graph;
    graph.starts = Buffer<int>(board.size() + 1);
    graph.ends = Buffer<int>(board.size());
    std::vector<int> above(board.columns(), tuned::none);
    const Tile* next = board.tiles().data();
    int lefts = 0, rights = 0, edges = 0;
    for (int row = 0; row < board.rows(); ++row) {
        bool in_segment = false;
        for (int& right : above) {
            const Tile tile = *next++;
            if (tile == Tile::wall) {
                in_segment = false;
                right = tuned::none;
                continue;
            }
            if (!in_segment) graph.starts[lefts++] = edges;
            in_segment = true;
            if (right == tuned::none) right = rights++;
            if (tile == Tile::open) graph.ends[edges++] = right;
        }
    }
    graph.starts[lefts] = edges;
    graph.left_count = lefts;
    graph.right_count = rights;
    return graph;
}

// SuiteSparse stores a matrix by columns, so its columns are our left vertices.
static std::int64_t match_with_csparse(FlatGraph& graph) {
    const cs_di matrix{graph.edge_count(),
                       graph.right_count,
                       graph.left_count,
                       graph.starts.data(),
                       graph.ends.data(),
                       nullptr,
                       -1};
    int* const partners = cs_di_maxtrans(&matrix, 0);
    if (!partners) throw std::bad_alloc();
    const auto count = std::count_if(partners, partners + graph.right_count,
                                     [](int left) { return left >= 0; });
    cs_di_free(partners);
    return count;
}

static std::int64_t match_with_btf(FlatGraph& graph) {
    Buffer<int> partners(graph.right_count);
    Buffer<int> space(5 * graph.left_count);
    double work = 0;
    return btf_maxtrans(graph.right_count, graph.left_count,
                        graph.starts.data(), graph.ends.data(), 0, &work,
                        partners.data(), space.data());
}

// igraph ends the process on any error. Nothing is freed, which would only add
// to its time.
static std::int64_t match_with_igraph(const FlatGraph& graph) {
    const int vertices = graph.left_count + graph.right_count;
    igraph_vector_int_t ends;
    igraph_vector_int_init(&ends, 2 * graph.edge_count());
    auto* next = VECTOR(ends);
    for (int left = 0; left < graph.left_count; ++left) {
        for (const int right : graph.neighbours(left)) {
            *next++ = left;
            *next++ = graph.left_count + right;
        }
    }
    igraph_vector_bool_t is_right;
    igraph_vector_bool_init(&is_right, vertices);
    std::fill_n(VECTOR(is_right) + graph.left_count, graph.right_count, true);
    igraph_t theirs;
    igraph_create(&theirs, &ends, vertices, false);
    igraph_vector_int_t partners;
    igraph_vector_int_init(&partners, 0);
    igraph_integer_t count = 0;
    igraph_maximum_bipartite_matching(&theirs, &is_right, &count, nullptr,
                                      &partners, nullptr, 0);
    return count;
}

/// Runs our script with the first Python that has SciPy. A system package is
/// seen only by the system's Python, which may not be first on the PATH.
static cli::Finished run_script(const std::string& argument,
                                const std::string& input = "") {
    constexpr int no_scipy = 3;
    for (const char* python : {"/usr/bin/python3", "python3"}) {
        cli::Finished finished = cli::run(
            {{python, FIRENET_BENCH_DIR "/scipy_peer.py", argument}, input});
        if (finished.ending == cli::Ending::signalled &&
            finished.code == SIGPROF)
            std::raise(SIGPROF);
        if (finished.succeeded()) return finished;
        if (finished.ending != cli::Ending::not_started &&
            finished.code != no_scipy)
            throw cli::Failure(cli::bad_input, finished.errors);
    }
    throw cli::Failure(cli::bad_input, "no python3 here has SciPy");
}

/// Python's start and the copying of the graph to it are not timed.
static Answer match_with_scipy(const FlatGraph& graph, int limit) {
    std::string bytes;
    const auto send = [&](const int* numbers, int count) {
        bytes.append(reinterpret_cast<const char*>(numbers),
                     count * sizeof(int));
    };
    send(&graph.left_count, 1);
    send(&graph.right_count, 1);
    send(graph.starts.data(), graph.left_count + 1);
    send(graph.ends.data(), graph.edge_count());
    Answer answer;
    std::istringstream(run_script(std::to_string(limit), bytes).output) >>
        answer.count >> answer.milliseconds;
    return answer;
}

static Answer trial(const std::string& name, const Board& board, int limit) {
    const bench::Stopwatch watch(limit);
    FlatGraph graph = plain_build(board);
    if (name == "csparse") return {match_with_csparse(graph), watch.stop()};
    if (name == "btf") return {match_with_btf(graph), watch.stop()};
    if (name == "igraph") return {match_with_igraph(graph), watch.stop()};
    const double building = watch.stop();
    if (name == "plain-build") return {Answer::no_count, building};
    if (name != "scipy")
        throw cli::Failure(cli::bad_input, "there is no peer '" + name + "'");
    const Answer answer = match_with_scipy(graph, limit);
    return {answer.count, building + answer.milliseconds};
}

int main(int argc, char** argv) {
    return cli::exit_status("bench-peer", [&] {
        if (argc != 2 || std::string(argv[1]) != "--peers")
            return bench::run_trial(trial, {argv + 1, argv + argc});
        cli::print("SuiteSparse " + std::to_string(SUITESPARSE_MAIN_VERSION) +
                   "." + std::to_string(SUITESPARSE_SUB_VERSION) +
                   ", igraph " IGRAPH_VERSION ", SciPy " +
                   run_script("--version").output);
    });
}
