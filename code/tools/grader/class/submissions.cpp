#include "tools/grader/class/submissions.hpp"

#include "tools/grader/class/encoding.hpp"
#include "tools/grader/text.hpp"

#include <map>
#include <set>
#include <tuple>

namespace firenet::exercises {
namespace {

constexpr std::uintmax_t max_source = 1 << 20;

using Lines = std::vector<std::string>;

/// Only the letters, so that `Kuhn_Search (1)` resembles `kuhn-search`.
std::string letters_of(const std::string& name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char each) { return each < 'a' || each > 'z'; });
    return letters;
}

std::string file_name_of(const Upload& upload) {
    return lower_case(upload.name.substr(upload.name.rfind('/') + 1));
}

/// The least is the likeliest to be the student's answer: a file with no other
/// words in its name, then the latest, then one with the very name, then the
/// least deep in zip files.
using Rank = std::tuple<bool, std::uint64_t, bool, int>;

Rank rank_of(const Upload& file, const Exercise& exercise) {
    const std::string name = file_name_of(file);
    const std::string stem = fs::path(name).stem();
    return {letters_of(stem) != letters_of(exercise.name),
            UINT64_MAX - file.version, name != exercise.name + ".cpp",
            file.zips};
}

/// A whole copy of the course has files of its own with exercises' names.
void drop_course_files(Uploads& uploads) {
    std::set<std::string> code_folders;
    for (const Upload& upload : uploads) {
        const std::size_t at = ("/" + upload.name).find("/firenet/reduction/");
        if (at != std::string::npos)
            code_folders.insert(upload.name.substr(0, at));
    }
    std::set<std::string, std::less<>> ours;
    for (const std::string& code : code_folders) {
        for (const char* folder : {"chapters/", "checks/", "cli/", "contest/",
                                   "firenet/", "problems/", "tools/"})
            ours.insert(code + folder);
        if (code.ends_with("code/"))
            for (const char* folder : {"build/", "figures/", "tests/"})
                ours.insert(code.substr(0, code.size() - 5) + folder);
    }
    std::erase_if(uploads, [&](const Upload& upload) {
        const std::string_view name = upload.name;
        for (std::size_t end = 0; end < name.size(); ++end)
            if (name[end] == '/' && ours.contains(name.substr(0, end + 1)))
                return true;
        return false;
    });
}

std::string listed(const Lines& some) {
    std::string lines;
    for (std::size_t i = 0; i < some.size() && i < 6; ++i)
        lines += "  " + some[i] + "\n";
    return lines + (some.size() > 6 ? "  and more\n" : "");
}

/// A student's files, with those in their zip files.
class Folder {
public:
    explicit Folder(Uploads uploads) {
        while (!uploads.empty())
            uploads = take_in(std::move(uploads));
    }

    Work work_on(const Exercise& exercise) {
        std::map<Rank, Uploads> found;
        Lines similar;
        const std::string wanted = letters_of(exercise.name);
        for (const auto& [letters, file] : files_) {
            if (!contains(letters, wanted)) continue;
            if (file.is_source() && !file_name_of(file).starts_with('.'))
                found[rank_of(file, exercise)].push_back(file);
            else
                similar.push_back(file.shown());
        }
        if (found.empty()) return {{}, "", absence(exercise, similar)};
        Work work = one_of(found.begin()->second);
        Lines unused = unopened_;
        found.erase(found.begin());
        for (const auto& [rank, files] : found)
            for (const Upload& file : files)
                unused.push_back(file.shown());
        work.unused = listed(unused);
        return work;
    }

private:
    /// Returns what the zip files among them hold.
    Uploads take_in(Uploads uploads) {
        drop_course_files(uploads);
        std::stable_sort(uploads.begin(), uploads.end(),
                         [](const Upload& one, const Upload& other) {
                             return one.name < other.name;
                         });
        Uploads inside;
        for (Upload& upload : uploads) {
            const std::string name = file_name_of(upload);
            const std::string ending = fs::path(name).extension();
            if (upload.is_zip())
                open(upload, inside);
            else if (contains(" .tar .gz .tgz .bz2 .xz .rar .7z ",
                              " " + ending + " "))
                unopened_.push_back(upload.shown() + " is no zip file");
            else
                files_.emplace_back(letters_of(name), std::move(upload));
        }
        return inside;
    }

    void open(const Upload& zip, Uploads& inside) {
        try {
            for (Upload& upload : unpacker_.contents_of(zip))
                inside.push_back(std::move(upload));
        } catch (const Unreadable& why) {
            unopened_.push_back(zip.shown() + " " + why.what());
        }
    }

    Attempt absence(const Exercise& exercise, const Lines& similar) const {
        Attempt attempt{Verdict::missing, "no file",
                        "There is no file called " + exercise.name + ".cpp.\n"};
        if (!similar.empty()) {
            attempt.fault = "a link, or no C++ file";
            attempt.report += "\nThese are links, or are not C++ files:\n\n" +
                              listed(similar);
        }
        if (!unopened_.empty()) {
            attempt.fault = "an archive that cannot be opened";
            attempt.report +=
                "\nThese archives were not opened:\n\n" + listed(unopened_);
        }
        return attempt;
    }

    /// Files of one rank have to agree.
    Work one_of(const Uploads& files) {
        Work work{{}, files[0].shown(), {}};
        for (const Upload& file : files) {
            Work other = read(file);
            if (!other.source) return other;
            if (work.source && work.source != other.source)
                return {{}, "", ambiguity(files)};
            work.source = other.source;
        }
        return work;
    }

    Work read(const Upload& file) {
        if (file.size > max_source)
            return {{},
                    file.shown(),
                    {Verdict::does_not_compile, "too large a file",
                     "The file is over 1 MiB, and was not compiled.\n"}};
        try {
            return {unpacker_.text_of(file), file.shown(), {}};
        } catch (const Unreadable& why) {
            return {{},
                    file.shown(),
                    {Verdict::missing, "unreadable",
                     "The file " + std::string(why.what()) + ".\n"}};
        }
    }

    static Attempt ambiguity(const Uploads& files) {
        Lines names;
        for (const Upload& file : files)
            names.push_back(file.shown());
        return {
            Verdict::ambiguous, "files that differ",
            "These files differ, so none was graded. Hand in only one:\n\n" +
                listed(names)};
    }

    Unpacker unpacker_;
    /// Each with the letters of its name.
    std::vector<std::pair<std::string, Upload>> files_;
    Lines unopened_; ///< Archives, each with the reason.
};

} // namespace

std::vector<Work> find_work(Uploads uploads,
                            const std::vector<Exercise>& exercises) {
    Folder theirs(std::move(uploads));
    std::vector<Work> work;
    work.reserve(exercises.size());
    for (const Exercise& exercise : exercises)
        work.push_back(theirs.work_on(exercise));
    return work;
}

Student read_student(const fs::path& folder,
                     const std::vector<Exercise>& exercises) {
    return {folder.filename(), find_work(list_folder(folder), exercises)};
}

} // namespace firenet::exercises
