#include "firenet/detail/text/transcode.hpp"

#include "firenet/text/unicode.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <clocale>
#include <cstdint>
#include <iconv.h>

namespace firenet::detail {
namespace {

/// Opening a descriptor costs far more than converting a line, so each thread
/// keeps those that it has used.
class Descriptors {
public:
    Descriptors() = default;
    Descriptors(const Descriptors&) = delete;
    Descriptors& operator=(const Descriptors&) = delete;
    ~Descriptors() {
        for (iconv_t descriptor : open_)
            if (descriptor != nullptr) iconv_close(descriptor);
    }

    /// Null if the system lacks the conversion.
    iconv_t get(Conversion conversion) {
        constexpr const char* codes =
            std::endian::native == std::endian::big ? "UTF-32BE" : "UTF-32LE";
        // In the order of Conversion.
        constexpr std::array from{"UTF-8", codes, "UTF-16LE", "UTF-16BE"};
        const auto at = static_cast<std::size_t>(conversion);
        if (open_[at] != nullptr) return open_[at];
        iconv_t opened = iconv_open(at == 0 ? codes : "UTF-8", from[at]);
        if (reinterpret_cast<std::intptr_t>(opened) != -1) open_[at] = opened;
        return open_[at];
    }

private:
    std::array<iconv_t, 4> open_{};
};

} // namespace

Transcoded transcode(Conversion conversion, std::string_view& from,
                     std::span<std::byte> to) {
#ifdef __wasi__
    // WASI cannot destroy a thread's variables, and has one thread anyway. Its
    // iconv takes "UTF-8" to mean the encoding of the locale.
    static Descriptors descriptors;
    [[maybe_unused]] static const char* const locale =
        std::setlocale(LC_CTYPE, "C.UTF-8");
#else
    thread_local Descriptors descriptors;
#endif
    iconv_t descriptor = descriptors.get(conversion);
    if (descriptor == nullptr) return {0, !from.empty()};
    char* in = const_cast<char*>(from.data());
    char* out = reinterpret_cast<char*>(to.data());
    std::size_t unread = from.size();
    std::size_t room = to.size();
    const bool stopped =
        iconv(descriptor, &in, &unread, &out, &room) == SIZE_MAX;
    from = {in, unread};
    return {to.size() - room, stopped && errno == EILSEQ};
}

std::span<char32_t> take_characters(std::string_view& utf8,
                                    std::span<char32_t> to) {
    // iconv may work through all that it is given before it sees the room.
    std::string_view part = utf8.substr(0, to.size() + 3);
    const std::size_t offered = part.size();
    const std::size_t written =
        transcode(Conversion::utf8_to_codes, part, as_writable_bytes(to))
            .written;
    utf8.remove_prefix(offered - part.size());
    if (written > 0) return to.first(written / sizeof(char32_t));
    const char stray = utf8.front();
    utf8.remove_prefix(1);
    to[0] = stray == '\x85'   ? text::ellipsis
            : stray == '\xA0' ? U'\u00A0'
                              : text::no_character;
    return to.first(1);
}

} // namespace firenet::detail
