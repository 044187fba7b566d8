int main() {
    while (const auto board = read_board()) {
        const CellGraph reduced = segment_graph(*board, Segments(*board));
        Kuhn kuhn{reduced.graph};
        kuhn.try_every_vertex();
        std::cout << to_placement(reduced, kuhn.matching).size() << '\n';
    }
}
