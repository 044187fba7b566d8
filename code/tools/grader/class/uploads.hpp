/// \file
/// The files that were handed in, alike whether a folder or a zip file has
/// them.
#pragma once

#include "tools/grader/class/zip.hpp"
#include "tools/grader/course.hpp"

namespace firenet::exercises {

/// One file, link or folder.
struct Upload {
    /// Its path, as the student named it. A folder's ends with `/`.
    std::string name;
    std::string stored; ///< Its path on our disk, or its zip file's.
    std::uint64_t size = 0;
    bool is_file = false;
    std::optional<ZipMember> member{};
    std::string site_prefix{}; ///< What a course site put before the name.
    std::uint64_t version = 0; ///< Greater if it was handed in later.
    int zips = 0;              ///< How many of the student's own it is inside.

    /// Its path for a report.
    std::string shown() const;
    bool is_zip() const;
    /// Whether it is a C++ file, perhaps with the `.txt` that an editor adds.
    bool is_source() const;
};

using Uploads = std::vector<Upload>;

/// All in a folder, at any depth, but for what macOS and Git add. It follows no
/// link, except one to a folder at the top if `follows_top` is set.
Uploads list_folder(const fs::path& folder, bool follows_top = false);

/// The same for a zip file. Throws as read_zip_index() does.
Uploads list_zip(const fs::path& zip, std::size_t most);

/// Takes one student's files out of zip files, into a scratch folder, within
/// limits on all of them together. Its functions throw Unreadable.
class Unpacker {
public:
    /// The file's text, normalised().
    std::string text_of(const Upload& file);

    /// What is in a zip file, with the zip file's name before each name.
    Uploads contents_of(const Upload& zip);

private:
    fs::path fetch(const Upload& file);

    static constexpr int max_depth = 3;
    cli::ScratchFolder scratch_;
    std::size_t names_left_ = 100'000;
    std::size_t files_left_ = 500;
    std::uint64_t bytes_left_ = 256 << 20;
};

} // namespace firenet::exercises
