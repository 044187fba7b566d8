int main(int argc, char** argv) {
    const std::string wanted = argc > 1 ? argv[1] : "";
    expect(argc == 1 || wanted == "bishops" || wanted == "forced",
           "no argument, or bishops, or forced");
    while (auto board = read_board()) {
        if (wanted == "bishops") board = turned(*board);
        expect(board.has_value(), "a board that is small enough to turn");
        const CellGraph reduced = segment_graph(*board, Segments(*board));
        Kuhn kuhn{reduced.graph};
        kuhn.try_every_vertex();
        if (wanted == "forced")
            std::cout << forced_edges(kuhn.graph, kuhn.matching).size() << '\n';
        else
            std::cout << kuhn.matching.size() << '\n';
    }
}
