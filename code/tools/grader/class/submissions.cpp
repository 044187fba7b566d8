#include "tools/grader/class/submissions.hpp"

#include "tools/grader/text.hpp"

#include <iconv.h>
#include <unistd.h>

namespace firenet::exercises {
namespace {

constexpr std::uintmax_t max_source = 1 << 20;

std::string lower_case(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(letter & 0xff));
    return text;
}

/// Only the letters, so that `Kuhn_Search (1).cpp` resembles `kuhn-search`.
std::string letters_of(const std::string& name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char each) { return each < 'a' || each > 'z'; });
    return letters;
}

/// Whatever cannot be converted is left for the compiler to complain of.
std::string from_utf16(std::string bytes) {
    std::string text(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t unused = text.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &in, &unread, &out, &unused);
    iconv_close(converter);
    return unread == 0 ? text.substr(0, text.size() - unused) : bytes;
}

/// The same text for the same program, however it was saved.
std::string normalised(std::string saved) {
    if (saved.starts_with("\xff\xfe") || saved.starts_with("\xfe\xff"))
        saved = from_utf16(saved);
    if (saved.starts_with("\xef\xbb\xbf")) saved.erase(0, 3);
    std::string text;
    for (std::size_t at = 0; at < saved.size(); ++at)
        if (saved.compare(at, 2, "\r\n") != 0)
            text += saved[at] == '\r' ? '\n' : saved[at];
    return text.erase(text.find_last_not_of('\n') + 1) + "\n";
}

/// Adds all but the folders, which it enters. It follows no link.
void gather(const fs::path& folder, std::vector<fs::path>& files) {
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        if (entry.is_symlink() || !entry.is_directory())
            files.push_back(entry.path());
        else if (entry.path().filename() != "__MACOSX")
            gather(entry.path(), files);
    }
}

/// A student's files, and how to name them in a report.
struct Folder {
    fs::path root;
    std::vector<fs::path> files{};

    std::string shown(const fs::path& file) const {
        return one_line(file.lexically_relative(root), 200);
    }

    std::string listed(const std::vector<fs::path>& some) const {
        std::string lines;
        for (std::size_t i = 0; i < some.size() && i < 6; ++i)
            lines += "  " + shown(some[i]) + "\n";
        return lines + (some.size() > 6 ? "  and more\n" : "");
    }

    Attempt absence(const Exercise& exercise) const {
        std::vector<fs::path> near = files;
        std::erase_if(near, [&](const fs::path& file) {
            return !contains(letters_of(file.filename()),
                             letters_of(exercise.name)) &&
                   !contains(".zip.tar.gz.tgz.rar.7z.",
                             "." + lower_case(file.extension()).erase(0, 1) +
                                 ".");
        });
        const std::string report =
            "There is no file called " + exercise.name + ".cpp.\n";
        if (near.empty()) return {Verdict::missing, "no file", report};
        return {Verdict::missing, "another name, an archive or a link",
                report + "Other names, archives and links are not opened:\n\n" +
                    listed(near)};
    }

    Work work_on(const Exercise& exercise) const {
        std::vector<fs::path> found = files;
        std::erase_if(found, [&](const fs::path& file) {
            return lower_case(file.filename()) != exercise.name + ".cpp" ||
                   !fs::is_regular_file(fs::symlink_status(file));
        });
        if (found.empty()) return {{}, "", absence(exercise)};
        Work work{{}, shown(found[0]), {}};
        for (const fs::path& file : found) {
            if (access(file.c_str(), R_OK) != 0)
                return {{},
                        shown(file),
                        {Verdict::missing, "unreadable",
                         "The file's permissions keep it from being read.\n"}};
            if (fs::file_size(file) > max_source)
                return {{},
                        shown(file),
                        {Verdict::does_not_compile, "too large a file",
                         "The file is over 1 MiB, and was not compiled.\n"}};
            const std::string source = normalised(cli::read_file(file));
            if (work.source && work.source != source)
                return {{},
                        "",
                        {Verdict::ambiguous, "files that differ",
                         "These files differ, so none was graded. Hand in only "
                         "one:\n\n" +
                             listed(found)}};
            work.source = source;
        }
        return work;
    }
};

} // namespace

Student read_student(const fs::path& folder,
                     const std::vector<Exercise>& exercises) {
    Folder theirs{folder};
    gather(folder, theirs.files);
    std::sort(theirs.files.begin(), theirs.files.end());
    Student student{folder.filename(), {}};
    for (const Exercise& exercise : exercises)
        student.work.push_back(theirs.work_on(exercise));
    return student;
}

} // namespace firenet::exercises
