#include "tools/book/figure.hpp"

#include "cli/system/files.hpp"
#include "tools/book/wrapping.hpp"

#include <cmath>

namespace firenet::book {
namespace {

constexpr double least_label_pixels = 11;
constexpr double pixels_per_point = 4.0 / 3;
/// What chapters/theme/figures.css leaves beside a picture, on a phone and on a
/// wider screen, which may have a scroll bar.
constexpr double phone_margins = 12;
constexpr double desktop_margins = 48;
constexpr double widest_phone = 559;

std::string pixels(double length) {
    return std::to_string(static_cast<int>(std::ceil(length)));
}

/// The width in pixels below which the labels are too small.
double least_width(const Drawing& drawing) {
    if (drawing.smallest_font == 0) return 0;
    return std::ceil(drawing.width * least_label_pixels /
                     drawing.smallest_font);
}

/// The smallest label's size over the drawing's width, for the slides.
double label_share(const Drawing& drawing) {
    return drawing.width == 0 ? 0 : drawing.smallest_font / drawing.width;
}

/// With these the text does not move when the image arrives.
std::string size_attributes(const Drawing& drawing) {
    if (drawing.width == 0) return "";
    return " width=\"" + pixels(drawing.width * pixels_per_point) +
           "\" height=\"" + pixels(drawing.height * pixels_per_point) + "\"";
}

std::string image_tag(const Figure& figure, const std::string& alt) {
    return "<img src=\"" + figure.path.filename().string() + "\" alt=\"" + alt +
           "\"" + size_attributes(figure.drawing) + " data-label=\"" +
           std::to_string(label_share(figure.drawing)) + "\">";
}

std::string narrow_name(const Figure& figure) {
    return figure.path.stem().string() + ".narrow.svg";
}

std::string narrow_source(const Figure& figure) {
    if (!figure.narrow) return "";
    const double least = least_width(figure.drawing);
    const double margins =
        least + phone_margins <= widest_phone ? phone_margins : desktop_margins;
    return "<source media=\"screen and (max-width: " +
           pixels(least + margins - 1) + "px)\" srcset=\"" +
           narrow_name(figure) + "\"" + size_attributes(*figure.narrow) + ">";
}

/// A box that scrolls when it is narrower than `least`.
std::string scroller(double least, const std::string& html) {
    return R"(<div class="scroller" style="--least: )" + pixels(least) +
           "px\">" + html + "</div>";
}

} // namespace

Figure read_figure(const std::filesystem::path& root,
                   const std::filesystem::path& path) {
    const Drawing drawing = measured(cli::read_file(root / path));
    return {path, drawing, stacked(drawing)};
}

std::string picture_html(const Figure& figure, const std::string& alt) {
    return scroller(least_width(figure.narrow.value_or(figure.drawing)),
                    R"(<a class="picture" href=")" + full_size_name(figure) +
                        R"(.html" title="Open at full size"><picture>)" +
                        narrow_source(figure) + image_tag(figure, alt) +
                        "</picture></a>");
}

std::string full_size_name(const Figure& figure) {
    return "figure-" + figure.path.stem().string();
}

std::string full_size_article(const Figure& figure) {
    const double least = 1.35 * figure.drawing.width * pixels_per_point;
    return "<p><a href=\"" + figure.shown_at +
           R"(">Back to the text</a></p><figure class="full-size">)" +
           scroller(least, image_tag(figure, "The figure at full size")) +
           "<figcaption>" + with_whole_pairs(figure.alt) +
           "</figcaption></figure>\n<script src=\"back.js\"></script>";
}

std::map<std::string, std::string> images_of(const Figure& figure,
                                             const std::string& css) {
    std::map<std::string, std::string> images;
    images[figure.path.filename()] = with_style(figure.drawing.svg, css);
    if (figure.narrow)
        images[narrow_name(figure)] = with_style(figure.narrow->svg, css);
    return images;
}

} // namespace firenet::book
