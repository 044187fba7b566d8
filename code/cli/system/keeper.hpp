/// \file
/// Writes files that a person may edit, and never loses an edit.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace firenet::cli {

/// The first of `paper.old-1.html`, `paper.old-2.html`, ... that is not taken.
/// A folder's name gets the number at its end.
std::filesystem::path name_for_old(const std::filesystem::path& path);

/// Copies a file to name_for_old(), and says so on standard error.
void keep_copy(const std::filesystem::path& path);

/// Tells a program's own files from those that someone has changed or made.
class Keeper {
public:
    /// `record` is a hidden file beside the others, in which this notes what it
    /// wrote when it goes. If the record is lost, more files are kept.
    explicit Keeper(const std::filesystem::path& record);
    Keeper(const Keeper&) = delete;
    ~Keeper();

    /// As write_file(). But a file that is there first goes through
    /// keep_copy(), unless it is empty, holds this text or is_own().
    void write(const std::filesystem::path& path, const std::string& text);

    /// Whether the file is, byte for byte, what was last written there.
    bool is_own(const std::filesystem::path& path) const;

    /// Has all that was written so far kept, as if someone had edited it.
    void disown_all() { written_.clear(); }

private:
    std::string key_of(const std::filesystem::path& path) const;

    std::filesystem::path record_;
    std::map<std::string, std::string> written_; ///< Fingerprints, by key_of().
};

} // namespace firenet::cli
