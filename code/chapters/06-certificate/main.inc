int main() {
    while (const auto board = read_board()) {
        const Segments segments(*board);
        const CellGraph reduced = segment_graph(*board, segments);
        Kuhn kuhn{reduced.graph};
        kuhn.try_every_vertex();
        const Placement best = to_placement(reduced, kuhn.matching);
        const Cover cover =
            to_cover(segments, minimum_cover(reduced.graph, kuhn.matching));
        expect(check_certificate(*board, best, cover) == Verdict::proved,
               "a certificate that holds");
        std::cout << cover.size() << '\n';
    }
}
