int main() {
    while (const auto board = read_board()) {
        const CellGraph reduced = segment_graph(*board, Segments(*board));
        MatchingSearch search{reduced.graph};
        search.explore();
        std::cout << to_placement(reduced, search.best).size() << '\n';
    }
}
