int main() {
    while (const auto board = read_board()) {
        const CellGraph reduced = segment_graph(*board, Segments(*board));
        HopcroftKarp search{reduced.graph};
        search.run_phases();
        std::cout << search.matching.size() << '\n';
    }
}
