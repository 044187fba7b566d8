#include "tools/grader/class/uploads.hpp"

#include "tools/grader/class/encoding.hpp"
#include "tools/grader/text.hpp"

#include <unistd.h>

namespace firenet::exercises {
namespace {

/// No system has longer paths.
constexpr std::size_t max_name = 4096;

bool is_clutter(const std::string& name) {
    const std::string path = "/" + name;
    return contains(path, "/__MACOSX/") || contains(path, "/._") ||
           contains(path, "/.git/");
}

void gather(const fs::path& folder, const std::string& above, bool follows,
            Uploads& uploads) {
    cli::stop_if_interrupted();
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        const fs::file_status status = entry.symlink_status(unreadable);
        const bool is_folder =
            follows ? entry.is_directory(unreadable) : is_directory(status);
        const bool is_file = is_regular_file(status);
        const std::string name =
            above + entry.path().filename().string() + (is_folder ? "/" : "");
        if (is_clutter(name)) continue;
        uploads.push_back({name, entry.path(),
                           is_file ? entry.file_size(unreadable) : 0, is_file});
        if (is_folder) gather(entry.path(), name, false, uploads);
    }
}

} // namespace

std::string Upload::shown() const {
    return one_line(site_prefix + name, 200);
}

bool Upload::is_zip() const {
    return is_file && lower_case(name).ends_with(".zip");
}

bool Upload::is_source() const {
    std::string lower = lower_case(name);
    if (lower.ends_with(".txt")) lower.resize(lower.size() - 4);
    return is_file && (lower.ends_with(".cpp") || lower.ends_with(".cc") ||
                       lower.ends_with(".cxx"));
}

Uploads list_folder(const fs::path& folder, bool follows_top) {
    Uploads uploads;
    gather(folder, "", follows_top, uploads);
    return uploads;
}

Uploads list_zip(const fs::path& zip, std::size_t most) {
    Uploads uploads;
    for (const ZipMember& member : read_zip_index(zip, most)) {
        if (member.name.size() > max_name) continue;
        const std::string name =
            fs::path(member.name).lexically_normal().relative_path();
        if (name.empty() || name == "." || is_clutter(name)) continue;
        const bool is_file = !member.is_link && !name.ends_with('/');
        uploads.push_back({name, zip, member.size, is_file, member});
    }
    return uploads;
}

std::string Unpacker::text_of(const Upload& file) {
    return normalised(cli::read_file(fetch(file)));
}

Uploads Unpacker::contents_of(const Upload& zip) {
    if (zip.zips == max_depth) throw Unreadable("is inside too many zip files");
    Uploads contents = list_zip(fetch(zip), names_left_);
    names_left_ -= contents.size();
    for (Upload& upload : contents) {
        upload.name.insert(0, zip.name + "/");
        upload.site_prefix = zip.site_prefix;
        upload.version = zip.version;
        upload.zips = zip.zips + 1;
    }
    return contents;
}

fs::path Unpacker::fetch(const Upload& file) {
    if (access(file.stored.c_str(), R_OK) != 0)
        throw Unreadable("has permissions that keep it from being read");
    if (!file.member) return file.stored;
    const std::uint64_t size = std::max(file.size, file.member->packed_size);
    if (size > bytes_left_) throw Unreadable("is too large to unpack");
    if (files_left_ == 0) throw Unreadable("is one of too many to unpack");
    bytes_left_ -= size;
    const fs::path folder = scratch_.path() / std::to_string(files_left_--);
    return unzip(file.stored, *file.member, folder);
}

} // namespace firenet::exercises
