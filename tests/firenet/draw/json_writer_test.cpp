#include "firenet/detail/json_writer.hpp"

#include <doctest/doctest.h>

namespace json = firenet::json;

TEST_CASE("a JSON string has the short escapes, and codes for other controls") {
    CHECK(json::plain_text("\"\\\b\f\n\r\t") == R"("\"\\\b\f\n\r\t")");
    CHECK(json::plain_text({"\0\x1F/", 3}) == R"("\u0000\u001f/")");
}

TEST_CASE("only the string for a page hides the end of a script element") {
    CHECK(json::plain_text("</script>") == R"("</script>")");
    CHECK(json::text("</script>") == R"("\u003c/script>")");
}

TEST_CASE("UTF-8 passes through a JSON string as it is") {
    CHECK(json::plain_text("é…🧱") == "\"é…🧱\"");
    CHECK(json::text("é\n") == R"("é\u000a")");
}

TEST_CASE("objects and arrays keep their order") {
    const std::string list = json::array(
        std::vector{2, 1}, [](int item) { return std::to_string(item); });
    CHECK(json::object({{"b", list}, {"a", json::object_of({})}}) ==
          R"({"b":[2,1],"a":{}})");
}
