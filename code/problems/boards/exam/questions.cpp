#include "problems/boards/exam/questions.hpp"

#include "problems/boards/tasks.hpp"
#include "problems/exam/hints.hpp"

namespace firenet::problems::exam {

std::vector<Topic> boards_questions() {
    return {
        {"greedy", "Run two greedy rules", "01-rules", greedy_question},
        {"naive-dfs", "Run the naive search", "02-naive-dfs", naive_question},
        {"pruned-dfs", "Run the pruned search", "03-pruned-dfs",
         pruned_question},
        {"segment-graph", "Build a segment graph", "04-segment-graph",
         reduction_question},
        topic_of(tasks::augment(), augment_question),
        {"kuhn", "Run Kuhn's algorithm", "05-augmenting-paths", kuhn_question},
        topic_of(tasks::cover(), cover_question),
        topic_of(tasks::levels(), levels_question),
        {"hopcroft-karp", "Run the Hopcroft-Karp algorithm", "07-hopcroft-karp",
         phases_question},
        {"push-relabel", "Run push-relabel", "08-big-boards", pushing_question},
        {"forced", "Find the forced edges", "09-variations", forced_question}};
}

} // namespace firenet::problems::exam
