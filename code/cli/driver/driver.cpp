#include "cli/driver/driver.hpp"

#include "firenet/detail/json_writer.hpp"
#include "firenet/observer.hpp"

namespace firenet::cli {

void JsonLine::add(std::string_view name, const std::string& value) {
    print(std::exchange(before_, ',') + json::text(name) + ':' + value);
}

void Driver::check() const {
    if (show && json)
        throw Failure(bad_input, "--show and --json cannot go together");
    if (dot == "" || svg == "")
        throw Failure(bad_input, "--dot and --svg need a folder's name");
}

void Driver::give(const Answer& answer) {
    ++answered;
    if (json) {
        JsonLine line;
        answer.json(line);
        line.add("work",
                 json::object({{"steps", std::to_string(answer.steps)}}));
        print("}\n");
    } else {
        print(std::to_string(answer.number) + "\n");
    }
    if (show) {
        answer.show();
        print("\n");
    }
    if (answer.steps > 1'000'000) flush(); // The next may be slow too.

    const auto draw = [&](const std::filesystem::path& root, bool rendered) {
        const std::string prefix = problem + "-";
        if (answered == 1) remove_old_figures(root, prefix);
        answer.draw({root / (prefix + std::to_string(answered)), rendered,
                     answered == 1 ? scenes : ""});
    };
    if (dot) draw(*dot, false);
    if (svg) draw(*svg, true);
}

std::string cannot_finish(Method method, const std::string& what,
                          bool too_deep) {
    return std::string(info(method).title) + " cannot finish this " + what +
           (too_deep
                ? ": it would recurse more than " +
                      std::to_string(Budget::max_depth) + " calls deep.\n"
                : " within its limit of steps (--max-steps 0 lifts it).\n");
}

std::string method_names(MethodFilter accepts) {
    std::string names;
    for (const MethodInfo& method : methods)
        if (!accepts || accepts(method.method))
            names += (names.empty() ? "" : ", ") + std::string(method.name);
    return names;
}

Method method_named(const std::string& name, MethodFilter accepts) {
    for (const MethodInfo& method : methods)
        if (method.name == name && (!accepts || accepts(method.method)))
            return method.method;
    throw Failure(bad_input, "there is no method '" + name +
                                 "' here. Choose from " +
                                 method_names(accepts));
}

} // namespace firenet::cli
