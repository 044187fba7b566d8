/// \file
/// Bricks have no question: that of the knights asks for the same method.
#include "problems/exam/question.hpp"

namespace firenet::problems::exam {

std::vector<Topic> bricks_questions() {
    return {};
}

} // namespace firenet::problems::exam
