/// \file
/// The depth of a recursion, which only the observer wants to know.
#pragma once

namespace firenet::detail {

/// Adds to a depth for as long as it lives.
class Deeper {
public:
    explicit Deeper(int& depth, int calls = 1) : depth_(depth), calls_(calls) {
        depth_ += calls_;
    }
    Deeper(const Deeper&) = delete;
    ~Deeper() { depth_ -= calls_; }

private:
    int& depth_;
    int calls_;
};

} // namespace firenet::detail
