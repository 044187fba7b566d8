#include "cli/system/keeper.hpp"

#include "cli/system/files.hpp"
#include "cli/system/output.hpp"
#include "cli/system/text.hpp"

#include <sstream>

namespace firenet::cli {
namespace {

/// The size and the FNV-1a hash. Unlike std::hash, it is the same everywhere.
std::string fingerprint(const std::string& text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text)
        hash = (hash ^ byte) * 0x100000001b3;
    return std::to_string(text.size()) + "-" + std::to_string(hash);
}

} // namespace

std::filesystem::path name_for_old(const std::filesystem::path& path) {
    const std::string ending = is_directory(path) ? "" : path.extension();
    std::string start = path;
    start.resize(start.size() - ending.size());
    for (int number = 1;; ++number) {
        std::filesystem::path old = start + ".old-" + std::to_string(number);
        old += ending;
        if (!exists(symlink_status(old))) return old;
    }
}

void keep_copy(const std::filesystem::path& path) {
    const std::filesystem::path old = name_for_old(path);
    copy_file(path, old);
    complain("The earlier " + path.filename().string() + " is kept as " +
             old.string());
}

Keeper::Keeper(const std::filesystem::path& record)
    : record_(absolute(record).lexically_normal()) {
    if (!is_regular_file(record_)) return;
    std::istringstream lines(read_file(record_));
    for (std::string key, print; lines >> key >> print;)
        written_[key] = print;
}

Keeper::~Keeper() {
    if (written_.empty()) return;
    try {
        std::string lines;
        for (const auto& [key, print] : written_)
            lines.append(key).append(" ").append(print).append("\n");
        write_file(record_, lines);
    } catch (const std::exception& failure) {
        complain(failure.what());
    }
}

void Keeper::write(const std::filesystem::path& path, const std::string& text) {
    if (is_regular_file(path) && !is_empty(path) && !is_own(path) &&
        read_file(path) != text)
        keep_copy(path);
    write_file(path, text);
    written_[key_of(path)] = fingerprint(text);
}

bool Keeper::is_own(const std::filesystem::path& path) const {
    const auto entry = written_.find(key_of(path));
    return entry != written_.end() && is_regular_file(path) &&
           entry->second == fingerprint(read_file(path));
}

/// Relative, so that the folder can be moved, and one word.
std::string Keeper::key_of(const std::filesystem::path& path) const {
    return percent_encoded(absolute(path).lexically_normal().lexically_relative(
        record_.parent_path()));
}

} // namespace firenet::cli
