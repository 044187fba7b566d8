/// \file
/// The observer with which a question follows a lesson's run.
#pragma once

#include "firenet/detail/trace.hpp"

#include <functional>
#include <map>
#include <typeindex>

namespace firenet::problems::exam {

/// Event: a function of the lesson is called with this one argument.
template <class Argument>
struct Called {
    Argument argument;
};

/// Hears asides too. Its type does not depend on what it does, so a handler may
/// look at the run that it listens to.
class Listener {
public:
    static constexpr bool traces = true;
    static constexpr bool halted() { return false; }

    template <class Event>
    void on(const std::function<void(const Event&)>& handle) {
        handlers_[typeid(Event)] = [handle](const void* event) {
            handle(*static_cast<const Event*>(event));
        };
    }

    template <class Event>
    void operator()(const Event& event,
                    detail::Where /*where*/ = detail::Where()) const {
        const auto found = handlers_.find(typeid(Event));
        if (found != handlers_.end()) found->second(&event);
    }

    template <class Argument>
    void enter(detail::Where /*where*/, Argument argument) const {
        (*this)(Called<Argument>{argument});
    }
    static void enter(detail::Where /*where*/) {}
    static void enter(detail::Where /*where*/, auto /*one*/, auto /*two*/) {}
    static void leave() {}

private:
    std::map<std::type_index, std::function<void(const void*)>> handlers_;
};

} // namespace firenet::problems::exam
