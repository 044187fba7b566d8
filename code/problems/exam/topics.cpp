#include "problems/exam/question.hpp"
#include "problems/rows.hpp"

#include <algorithm>

namespace firenet::problems::exam {

#define FIRENET_DECLARE_QUESTIONS(name) std::vector<Topic> name##_questions();
FIRENET_PROBLEMS(FIRENET_DECLARE_QUESTIONS)

const std::vector<Topic>& topics() {
    static const std::vector<Topic> sorted = [] {
#define FIRENET_QUESTIONS(name) name##_questions(),
        std::vector<Topic> all;
        for (const auto& some : {FIRENET_PROBLEMS(FIRENET_QUESTIONS)})
            all.insert(all.end(), some.begin(), some.end());
        std::stable_sort(all.begin(), all.end(),
                         [](const Topic& one, const Topic& other) {
                             return one.page < other.page;
                         });
        return all;
    }();
    return sorted;
}

} // namespace firenet::problems::exam
