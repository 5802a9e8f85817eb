// Mustache, which escapes all the text that it is given for HTML, and base64 for what is no text.
#pragma once

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <kainjow/mustache.hpp>
#include <stdexcept>

#include "publish/phrases.hpp"

namespace wordladder {

using Fields = kainjow::mustache::data;

inline Fields fields(const kainjow::mustache::object& members) { return {members}; }

template <class Items, class Make>
Fields list_of(const Items& items, const Make& make) {
  Fields all = Fields::type::list;
  for (const auto& item : items) all.push_back(make(item));
  return all;
}

// In a template, each is {{.}}.
template <class Texts>
Fields list_of(const Texts& texts) {
  return list_of(texts, [](std::string_view text) { return Fields(std::string(text)); });
}

inline Fields phrase_fields(const Phrases& phrases) {
  Fields all;
  for (const auto& [name, text] : phrases.all()) all.set(name, text);
  return all;
}

class Template {
 public:
  explicit Template(std::string_view html) : parsed_(std::string(html)) {
    if (!parsed_.is_valid()) throw std::logic_error(parsed_.error_message());
  }

  std::string operator()(const Fields& values) { return parsed_.render(values); }

 private:
  kainjow::mustache::mustache parsed_;
};

inline std::string as_html(const std::string& text) { return kainjow::mustache::html_escape(text); }

inline std::string as_base64(std::string_view bytes) {
  using namespace boost::archive::iterators;
  using Encoder = base64_from_binary<transform_width<std::string_view::const_iterator, 6, 8>>;
  return std::string(Encoder(bytes.begin()), Encoder(bytes.end())).append((3 - bytes.size() % 3) % 3, '=');
}

}  // namespace wordladder
