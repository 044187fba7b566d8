#include "tools/grader/class/layouts.hpp"

#include "cli/system/output.hpp"
#include "cli/system/text.hpp"
#include "tools/grader/class/submitters.hpp"
#include "tools/grader/text.hpp"

#include <regex>
#include <utility>

namespace firenet::exercises {
namespace {

constexpr std::size_t max_class_names = 1'000'000;
constexpr const char* metadata_name = "submission_metadata.yml";

/// What is in a folder, by its name there. A folder's name ends with `/`.
using Level = std::map<std::string, Uploads>;

/// What a site's name for a file or a folder says.
struct Label {
    std::string student;
    std::string full_name;
    std::size_t length = 0; ///< Of what comes before the student's own name.
    std::uint64_t version = 0;
};

std::uint64_t version_in(std::string text) {
    std::erase(text, '-');
    std::int64_t number = 0;
    return cli::read_number(text, number) ? 0 : number;
}

/// `NAME_101_assignsubmission_file_/`, or with no folder `..._file_FILE`.
std::optional<Label> moodle_label(const std::string& name) {
    static const std::regex form("^((.*?)_\\d+_assignsubmission_[a-z]+_?)/?");
    std::smatch parts;
    if (!std::regex_search(name, parts, form)) return {};
    std::string student = parts[1];
    if (!parts.str(0).ends_with('/') && student.ends_with('_'))
        student.pop_back();
    return Label{student, parts[2], parts.str(0).size()};
}

/// `TITLE_USER_attempt_TIME_FILE`, and the receipt
/// `TITLE_USER_attempt_TIME.txt`.
std::optional<Label> blackboard_label(const std::string& name) {
    static const std::regex form("^(.+?)_attempt_(\\d{4}(-\\d\\d){5})_?");
    std::smatch parts;
    if (!std::regex_search(name, parts, form)) return {};
    return Label{parts[1], "", parts.str(0).size(), version_in(parts[2])};
}

/// `lastfirst_USER_UPLOAD_FILE`, perhaps with `LATE` after the name, or
/// `lastfirst_USER_text.html`. Canvas numbers the uploads as they arrive.
std::optional<Label> canvas_label(const std::string& name) {
    static const std::regex form(
        "^(.*?)(_LATE|_late)?_(\\d+)_((\\d+)_|(?=(text|link)\\.html$))");
    std::smatch parts;
    if (!std::regex_search(name, parts, form)) return {};
    return Label{parts.str(1) + "_" + parts.str(3), parts[1],
                 parts.str(0).size(), version_in(parts[5])};
}

bool is_work(const Upload& upload) {
    return upload.is_source() || upload.is_zip();
}

using Labeller = std::optional<Label> (*)(const std::string&);

/// By how much the names speak for a site. Any file may have numbers in its
/// name, so Blackboard's and Canvas's must outnumber the students' folders, and
/// for Canvas only a student's work counts.
int votes_for(Labeller site, const Level& level) {
    int votes = 0;
    for (const auto& [name, uploads] : level) {
        const bool is_labelled = site(name).has_value();
        if (site == moodle_label)
            votes += is_labelled ? 1 : 0;
        else if (name.ends_with('/'))
            votes -= is_labelled ? 0 : 1;
        else if (is_labelled && (site != canvas_label || is_work(uploads[0])))
            ++votes;
    }
    return votes;
}

/// How the site that made these names labels them, or null.
Labeller site_of(const Level& level) {
    Labeller best = nullptr;
    int most = 0;
    for (const Labeller site : {moodle_label, blackboard_label, canvas_label})
        if (const int votes = votes_for(site, level); votes > most) {
            best = site;
            most = votes;
        }
    return best;
}

/// Whether grading wrote this folder, perhaps for a sheet of another name.
bool holds_reports(const std::string& name, const Level& level) {
    static const std::regex form("(.*)-reports(\\.old-\\d+)?/");
    std::smatch parts;
    return std::regex_match(name, parts, form) &&
           level.contains(parts.str(1) + "-summary.txt");
}

/// Sorts what is in a folder, whose name takes so many letters of each path.
Level level_of(Uploads uploads, std::size_t folder_length = 0) {
    Level level;
    for (Upload& upload : uploads) {
        upload.name.erase(0, folder_length);
        const std::size_t slash = upload.name.find('/');
        const std::string top = upload.name.substr(
            0, slash == std::string::npos ? slash : slash + 1);
        if (!top.empty() && top[0] != '.' && top.size() < 1024)
            level[top].push_back(std::move(upload));
    }
    std::erase_if(level, [&](const auto& entry) {
        return holds_reports(entry.first, level);
    });
    return level;
}

std::vector<std::string> folders_in(const Level& level) {
    std::vector<std::string> folders;
    for (const auto& [name, uploads] : level)
        if (name.ends_with('/')) folders.push_back(name);
    return folders;
}

bool is_export(const Level& level) {
    return site_of(level) || level.contains(metadata_name);
}

/// Whether it looks like several students' work, and not like one's.
bool is_class(const Level& level) {
    const auto zips = std::count_if(level.begin(), level.end(), [](auto& each) {
        return !each.first.ends_with('/') && each.second[0].is_zip();
    });
    return folders_in(level).size() + zips > 1 && !level.contains("code/");
}

/// Goes into a folder that only wraps the class. On disk, a lone folder is one
/// student's unless an export is in it.
Level unwrapped(Level level, bool is_zipped, int depth = 0) {
    const std::vector<std::string> folders = folders_in(level);
    if (folders.size() != 1 || is_export(level) || depth == 3) return level;
    Level inner = unwrapped(level_of(level[folders[0]], folders[0].size()),
                            is_zipped, depth + 1);
    return is_export(inner) || (is_zipped && is_class(inner)) ? inner : level;
}

/// A file that a site wrote. Without it, the work can still be graded.
std::string site_text(const Upload& file) {
    try {
        return Unpacker().text_of(file);
    } catch (const Unreadable& why) {
        cli::complain(file.shown() + " " + why.what() + ".");
        return "";
    }
}

void add_uploads(Uploads uploads, const Label& label, HandIn& hand_in) {
    for (Upload& upload : uploads) {
        const std::string prefix = upload.name.substr(0, label.length);
        if (!prefix.ends_with('/')) upload.site_prefix = prefix;
        upload.name.erase(0, label.length);
        upload.version = label.version;
        hand_in.uploads.push_back(std::move(upload));
    }
}

void merge(HandIn from, HandIn& into) {
    into.full_names = std::move(from.full_names);
    for (Upload& upload : from.uploads)
        into.uploads.push_back(std::move(upload));
}

/// Moodle has a folder for each kind of thing that a student hands in. The one
/// for files names them all.
HandIns joined_for_moodle(HandIns apart) {
    const auto person = [](const std::string& student) {
        return student.substr(0, student.find("_assignsubmission_"));
    };
    std::map<std::string, std::string> students;
    for (const auto& [student, hand_in] : apart)
        if (contains(student, "_assignsubmission_file") ||
            !students.contains(person(student)))
            students[person(student)] = student;
    HandIns joined;
    for (auto& [student, hand_in] : apart)
        merge(std::move(hand_in), joined[students[person(student)]]);
    return joined;
}

/// The title and the user may both have a `_`, so a receipt tells them apart:
/// it begins `Name: FULL NAME (USER)`. Failing that, the title is what all
/// share.
HandIns named_for_blackboard(HandIns titled) {
    static const std::regex receipt("[^:]*: *(.*) \\((.+)\\) *");
    const std::string first = titled.begin()->first;
    std::string title = first.substr(0, first.rfind('_') + 1);
    while (!titled.rbegin()->first.starts_with(title) ||
           !(title.empty() || title.ends_with('_')))
        title.pop_back();
    HandIns named;
    for (auto& [label, hand_in] : titled) {
        std::string user = label.substr(title.size());
        for (const Upload& upload : hand_in.uploads) {
            if (upload.name != ".txt" || !upload.is_file) continue;
            const std::string text = site_text(upload).substr(0, 500);
            const std::string line = text.substr(0, text.find('\n'));
            std::smatch parts;
            if (!std::regex_match(line, parts, receipt) ||
                !label.ends_with("_" + parts.str(2)))
                continue;
            user = parts[2];
            hand_in.full_names = {parts[1]};
        }
        merge(std::move(hand_in), named[user]);
    }
    return named;
}

/// Takes from the level all that the site has labelled.
HandIns take_labelled(Level& level, Labeller site) {
    HandIns hand_ins;
    for (auto& [name, uploads] : level)
        if (const auto label = site(name)) {
            HandIn& hand_in = hand_ins[label->student];
            hand_in.full_names = {label->full_name};
            add_uploads(std::exchange(uploads, {}), *label, hand_in);
        }
    std::erase_if(level, [](const auto& each) { return each.second.empty(); });
    if (site == moodle_label) return joined_for_moodle(std::move(hand_ins));
    if (site == canvas_label) return hand_ins;
    return named_for_blackboard(std::move(hand_ins));
}

void name_for_gradescope(const Upload& metadata, HandIns& hand_ins) {
    auto submitters = read_submitters(site_text(metadata));
    for (auto& [student, hand_in] : hand_ins) {
        hand_in.full_names = submitters[student];
        if (!hand_in.full_names.empty()) continue;
        hand_in.full_names = {""};
        cli::complain(std::string(metadata_name) + " gives no name for " +
                      one_line(student, 200) + ".");
    }
}

HandIns hand_ins_of(Level level) {
    const Labeller site = site_of(level);
    HandIns hand_ins = site ? take_labelled(level, site) : HandIns{};
    const bool is_zip_each = !site && folders_in(level).empty();
    for (auto& [name, uploads] : level) {
        if (name.ends_with('/'))
            add_uploads(std::move(uploads), {"", "", name.size()},
                        hand_ins[name.substr(0, name.size() - 1)]);
        else if (is_zip_each && uploads[0].is_zip())
            add_uploads(std::move(uploads), {},
                        hand_ins[name.substr(0, name.size() - 4)]);
        else if (is_work(uploads[0]))
            cli::complain("Not graded, since it is in no student's folder: " +
                          uploads[0].shown());
    }
    if (level.contains(metadata_name))
        name_for_gradescope(level[metadata_name][0], hand_ins);
    return hand_ins;
}

} // namespace

HandIns read_class(const fs::path& path) {
    const bool is_zipped = fs::is_regular_file(path);
    if (!is_zipped && !fs::is_directory(path))
        throw bad_path(path,
                       "is not a folder or a zip file. Name a course site's "
                       "export, or a folder with a folder for each student.");
    Uploads uploads;
    try {
        uploads = is_zipped ? list_zip(path, max_class_names)
                            : list_folder(path, true);
    } catch (const Unreadable& why) {
        throw bad_path(path, why.what() +
                                 std::string(". Download it again, or unpack "
                                             "it and name the folder."));
    }
    HandIns hand_ins =
        hand_ins_of(unwrapped(level_of(std::move(uploads)), is_zipped));
    if (hand_ins.empty())
        throw bad_path(path,
                       "has no folders in it, and no file that is named as by "
                       "Moodle, Canvas or Blackboard. It needs a folder or a "
                       "zip file for each student.");
    return hand_ins;
}

} // namespace firenet::exercises
