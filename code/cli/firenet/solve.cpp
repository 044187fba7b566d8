#include "cli/firenet/commands.hpp"

#include "cli/chapter.hpp"
#include "cli/system/files.hpp"

namespace firenet::cli {
namespace {

void draw(const Drawing& run) {
    const Placement& best = run.solution.placement;
    if (run.solution.cover)
        run.gallery.add("cover",
                        frame_dot(run.board, cover_scene(run.board, best)));
    if (run.solution.forced)
        run.gallery.add(
            "forced",
            frame_dot(run.board, {"", best, {}, *run.solution.forced}));
}

struct Choices {
    std::optional<std::string> algorithm;
    bool cover = false;
    bool forced = false;
};

} // namespace

Program solve_command() {
    const auto choices = std::make_shared<Choices>();
    Chapter chapter{"solve",
                    "Prints the most blockhouses that each board holds",
                    {Method::tuned},
                    draw};
    std::string names;
    for (const MethodInfo& method : methods)
        names += (names.empty() ? "" : ", ") + std::string(method.name);
    chapter.options = {
        {"--algorithm", "NAME", names + " (the default)", &choices->algorithm},
        {"--cover", "", "Add the cover to --json, --show and figures",
         &choices->cover},
        {"--forced", "", "Add the cells that every best placement uses",
         &choices->forced}};
    chapter.configure = [choices](Settings& settings) {
        if (choices->algorithm)
            settings.method = method_named(*choices->algorithm);
        settings.cover = choices->cover;
        settings.forced = choices->forced;
        if ((settings.cover || settings.forced) && !info(settings.method).exact)
            throw Failure(bad_input,
                          "--cover and --forced need a best placement, "
                          "which a greedy method may not find");
    };
    return solving_program(chapter);
}

} // namespace firenet::cli
